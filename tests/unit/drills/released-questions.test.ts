import { describe, expect, test } from 'vitest'
import { gradeAnswer, makeQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { itemIdOf } from '@main/storage/review-items'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { unwrap } from '@shared/result'
import { discardsBeatingTheAnswer } from '../../oracle/beaten-answers'
import { RELEASED_QUESTIONS } from '../support/released-questions'

describe.each(RELEASED_QUESTIONS)('$kind, level $level', (released) => {
  const { kind, level, seed, themes, body } = released

  test('is still the same review item, with the same themes', () => {
    const question = unwrap(checkQuestion({ kind, level, body }))
    expect(question).toEqual({ kind, level, themes, body })
    expect(itemIdOf(question)).toBe(released.id)
  })

  test('gives its answers the same verdicts, but for a discard that beats the widest', () => {
    const { solution, wrong, verdict, cost } = released
    expect(unwrap(gradeAnswer(released, solution))).toMatchObject({ verdict: 'best', cost: 0 })
    const isSound = kind === 'discard' && discardsBeatingTheAnswer(body)!.includes(wrong.discard)
    expect(unwrap(gradeAnswer(released, wrong))).toMatchObject(
      isSound ? { verdict: 'best' } : { verdict, cost },
    )
  })

  // The generators of these differ from the first release's.
  if (['discard', 'joker-discard', 'play-out', 'defence'].includes(kind)) return
  test('still comes from its seed', () => {
    expect(makeQuestion({ kind, level, seed, settings: DEFAULT_SETTINGS }).body).toEqual(body)
  })
})
