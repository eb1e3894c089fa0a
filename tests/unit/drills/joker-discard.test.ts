import { expect, test } from 'vitest'
import { gradeAnswer } from '@main/drills'
import { readPosition } from '@main/engine/read-position'
import { answerRequest } from '@main/requests'
import { discardReason } from '@renderer/drills/discard/reason'
import { LEVELS } from '@shared/drills/spec'
import { pieceKey, piecesOf } from '@shared/mahjong/hand'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { expectTrickToFail, mostIsolatedTile, samplesByLevel } from '../../oracle/tricks'
import { graded, questionsOf, solutionOf } from '../support/questions'

const QUESTIONS = LEVELS.flatMap((level) => questionsOf('joker-discard', level, 20))
const explain = (question) =>
  unwrap(gradeAnswer(question, solutionOf('joker-discard', question.body))).explanation
const countOf = (theme) => QUESTIONS.filter(({ themes }) => themes.includes(theme)).length

test('the jokers decide most questions, and are sometimes the discard', () => {
  expect(countOf('joker-changes-discard')).toBeGreaterThan(QUESTIONS.length / 2)
  expect(countOf('discard-the-joker')).toBeGreaterThan(2)
})

test('no hand is complete, and each has at most two answers and a rival at the same shanten', () => {
  for (const question of QUESTIONS) {
    const { table, best, rival } = explain(question)
    expect(answerRequest({ op: 'analyze', ...question.body }).shanten).toBe(best.shanten)
    expect(table.filter((row) => row.best).length).toBeLessThanOrEqual(2)
    expect(rival.shanten).toBe(best.shanten)
  }
})

test('the plan holds what the best discard leaves, and lacks no more than it must', () => {
  for (const question of QUESTIONS) {
    const { plan, best } = explain(question)
    const slots = plan.groups.flatMap((group) => group.slots)
    const kept = slots.filter(({ role }) => !role).map(({ tile, joker }) => (joker ? { joker } : { tile }))
    expect(slots.length - kept.length).toBe(best.shanten + 1)
    expect([...kept, ...plan.loose, best.piece].map(pieceKey).sort()).toEqual(
      piecesOf(unwrap(readPosition(question.body)).hand)
        .map(pieceKey)
        .sort(),
    )
  }
})

test('a joker that fits nowhere is the discard', () => {
  const body = { hand: '11m45p{dragons}' }
  expect(graded('joker-discard', body, { discard: '{dragons}' }).verdict).toBe('best')
  expect(graded('joker-discard', body, { discard: '4p' }).verdict).toBe('blunder')
})

test('the explanation names the discard that the ordinary tiles alone would suggest', () => {
  const { explanation } = graded('joker-discard', { hand: '11m5p1s{bamboo}' }, { discard: '5p' })
  expect(explanation.chosen.best).toBe(true)
  expect(explanation.bestWithoutJokers.map(pieceKey)).toEqual(['1s'])
})

test('a gold tile is discarded as a joker, and explained as the tile that it is', () => {
  const explained = (hand, discard) => graded('joker-discard', { hand, wild: '4p' }, { discard }).explanation
  expect(explained('11m459p', '4p').chosen.key).toBe('{any}')
  expect(say(discardReason(explained('11m459p', '4p')))).toContain('gold 4 circles')
  expect(JSON.stringify(explained('11m459p', '9p').table)).not.toContain('"joker"')
  expect(say(explained('1m459p{any}', '4p').chosen.piece)).toBe('gold 4 circles')
  expect(explained('1m459p{any}', '{any}').chosen.piece).toEqual({ joker: 'any' })
})

test('the trick of the most isolated tile fails', () =>
  expectTrickToFail(mostIsolatedTile('joker-discard'), samplesByLevel('joker-discard', 50)))
