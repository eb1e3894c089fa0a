import { describe, expect, test } from 'vitest'
import { gradeAnswer, makeQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { itemIdOf } from '@main/storage/review-items'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { specOf } from '@shared/drills'
import { unwrap } from '@shared/result'
import { discardsBeatingTheAnswer } from '../../oracle/beaten-answers'
import { RELEASED_QUESTIONS } from '../support/released-questions'

/** These find a hand's themes by the cause that their explanation names, which the first release did not. */
const RETHEMED = ['discard', 'play-out', 'outlook']
/** A seed may give another question in a later release, and the generators of these have changed. */
const REDEALT = [...RETHEMED, 'joker-discard', 'joker-strength', 'defence', 'shanten', 'fu']

describe.each(RELEASED_QUESTIONS)('$kind, level $level', (released) => {
  const { kind, level, seed, themes, body } = released

  test('is still the same review item, and its stored themes can still be practised', () => {
    const question = unwrap(checkQuestion({ kind, level, body }))
    expect(question).toEqual({
      kind,
      level,
      themes: RETHEMED.includes(kind) ? question.themes : themes,
      body,
    })
    expect(specOf(kind).themes).toEqual(expect.arrayContaining([...themes, ...question.themes]))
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

  if (REDEALT.includes(kind)) return
  test('still comes from its seed', () => {
    expect(makeQuestion({ kind, level, seed, settings: DEFAULT_SETTINGS }).body).toEqual(body)
  })
})
