/** Where each kind of session gets its questions. */
import { randomInt } from 'node:crypto'
import { DRILLS } from '@shared/drills'
import type { Question } from '@shared/question'
import { fail, ok, type Result } from '@shared/result'
import type { SessionLength, SessionPlan } from '@shared/session'
import { DEFAULT_SETTINGS } from '@shared/settings'
import type { Context } from './context'

export interface Posed {
  question: Question
  retryOf?: string
}

export interface QuestionSource {
  title: string
  length: SessionLength
  /** Asked for each index in turn, one ahead of the player, and again if it failed. */
  pose(index: number): Promise<Result<Posed>>
}

type PlanFor<Source> = Extract<SessionPlan, { source: Source }>

/** Some levels hold few questions, so a repeat is avoided only for so long. */
const TRIES_FOR_A_NEW_QUESTION = 5

function drillSource({ storage, questions }: Context, plan: PlanFor<'drill'>): QuestionSource {
  const { kind, level, theme } = plan
  const settings = plan.seed === undefined ? storage.settings.read() : DEFAULT_SETTINGS
  const asked = new Set<string>()
  let seed = plan.seed ?? randomInt(2 ** 47)
  return {
    title: DRILLS[kind].title,
    length: plan.length,
    async pose() {
      for (let tries = 1; ; tries++) {
        const question = await questions.run('question', { kind, level, theme, settings, seed: seed++ })
        if (!question.ok) return question
        const text = JSON.stringify(question.value.body)
        if (asked.has(text) && tries < TRIES_FOR_A_NEW_QUESTION) continue
        asked.add(text)
        return ok({ question: question.value })
      }
    },
  }
}

function retrySource({ storage }: Context, { attemptIds }: PlanFor<'retry'>): QuestionSource {
  function pose(index: number): Result<Posed> {
    const attempt = storage.attempts.find(attemptIds[index]!)
    if (!attempt) return fail('not-found', 'That mistake is no longer saved.')
    const { kind, level, themes, body } = attempt
    return ok({ question: { kind, level, themes, body }, retryOf: attempt.retryOf ?? attempt.id })
  }
  return {
    title: 'Retry',
    length: { type: 'count', count: attemptIds.length },
    pose: (index) => Promise.resolve(index).then(pose),
  }
}

export function sourceFor(context: Context, plan: SessionPlan): QuestionSource {
  switch (plan.source) {
    case 'drill':
      return drillSource(context, plan)
    case 'retry':
      return retrySource(context, plan)
  }
}
