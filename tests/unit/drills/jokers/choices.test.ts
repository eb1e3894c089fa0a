import { describe, expect, test } from 'vitest'
import { gradeAnswer, varyQuestion } from '@main/drills'
import { jokerChoiceSchema, READY_MADE_CHOICES } from '@shared/app/joker-choice'
import { LEVELS } from '@shared/drills/spec'
import { JOKER_FAMILIES, jokerById, JOKERS } from '@shared/mahjong/jokers'
import { formatTile } from '@shared/mahjong/tiles'
import { parseHand } from '@shared/notation'
import { unwrap } from '@shared/result'
import { questionsOf, solutionOf } from '../../support/questions'

const handIn = (body) => unwrap(parseHand(body.hand))
const jokersIn = (body) => [...handIn(body).jokers, ...(body.jokers ?? [])]
const [, , VIETNAMESE] = READY_MADE_CHOICES.map(({ choice }) => choice)
const GOLD = { ids: [], gold: true }

describe.each(['joker-waits', 'joker-discard', 'joker-strength'])('%s', (kind) => {
  const atEveryLevel = (count, settings?) =>
    LEVELS.flatMap((level) => questionsOf(kind, level, count, settings))

  test.each([...JOKERS.map(({ id }) => id), '28', '1z'])(
    'every level has a question for {%s} alone',
    (id) => {
      const rules = { jokerFifthCopy: id.length % 2 === 0 }
      for (const question of atEveryLevel(1, { jokers: { ids: [id], gold: false }, rules })) {
        expect(jokersIn(question.body)).toContain(id)
        expect(handIn(question.body).jokers.filter((held) => held !== id)).toEqual([])
        expect(unwrap(gradeAnswer(question, solutionOf(kind, question.body))).verdict).toBe('best')
      }
    },
  )

  test('the default choice reaches every family, and says just what each rule needs', () => {
    const questions = atEveryLevel(16)
    expect(questions.flatMap(({ themes }) => themes)).toEqual(expect.arrayContaining([...JOKER_FAMILIES]))
    for (const { body, themes } of questions) {
      const ids = jokersIn(body)
      expect(themes).toEqual(expect.arrayContaining(ids.map((id) => jokerById(id).family)))
      expect('seat' in body).toBe(ids.includes('horse'))
      expect('dice' in body).toBe(ids.includes('divisors'))
      expect('pocchiDrawnInRiichi' in body).toBe(ids.includes('pocchi'))
      expect('seen' in body).toBe(ids.includes('shown') || ids.includes('live-or-dead'))
    }
  })

  test('the Vietnamese set keeps to its seven jokers', () => {
    const used = new Set(atEveryLevel(8, { jokers: VIETNAMESE }).flatMap(({ body }) => jokersIn(body)))
    expect([...used].sort()).toEqual(VIETNAMESE.ids.toSorted())
  })

  test('a gold hand holds one or two copies of its wild kind as ordinary tiles', () => {
    for (const { body, themes } of atEveryLevel(4, { jokers: GOLD })) {
      expect(handIn(body).jokers).toEqual([])
      expect([1, 2]).toContain(handIn(body).tiles.filter((tile) => formatTile(tile) === body.wild).length)
      expect(themes).toContain('gold')
    }
  })

  test('most questions have a variant', () => {
    const questions = [...atEveryLevel(6), ...atEveryLevel(1, { jokers: GOLD })]
    const varied = questions.filter((question, seed) => unwrap(varyQuestion(question, seed)) !== question)
    expect(varied.length / questions.length).toBeGreaterThan(0.9)
  })
})

test.each([
  { ids: [], gold: false },
  { ids: ['nonsense'], gold: false },
  { ids: ['筒'], gold: true },
])('%j is no choice', (choice) => {
  expect(jokerChoiceSchema.safeParse(choice).success).toBe(false)
})
