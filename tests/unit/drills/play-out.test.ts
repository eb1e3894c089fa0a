import { describe, expect, test } from 'vitest'
import { followQuestion, gradeAnswer, makeQuestion, varyQuestion } from '@main/drills'
import { countNeighbours } from '@main/drills/kit/features'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { LEVELS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, isOrphan, sortTiles } from '@shared/mahjong/tiles'
import { formatPiecesInOrder, parseHand, parsePieces, parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { expectTrickToFail, mostIsolatedTile, samplesByLevel } from '../../oracle/tricks'
import { drillPlan, startBackend } from '../support/backend'
import { questionsOf, solutionOf } from '../support/questions'

const tiles = (text = '') => unwrap(parseTiles(text))
const pieces = (text) => unwrap(parsePieces(text))
const deal = (level, seed) => makeQuestion({ kind: 'play-out', level, seed, settings: DEFAULT_SETTINGS })
const best = ({ body }) => solutionOf('play-out', body)

const turnWith = (hand, drawn, wall, turn = 1) => ({
  kind: 'play-out',
  level: 1,
  body: { hand, drawn, turn, rules: resolveRules(), secret: { wall } },
})

function playThrough(first, choose) {
  const turns = []
  for (let question = first; question; question = unwrap(followQuestion(question, choose(question))))
    turns.push({ ...question, ...unwrap(gradeAnswer(question, choose(question))) })
  return turns
}

describe.each(LEVELS)('level %i', (level) => {
  test('a hand takes its wall in order, loses no tile, and ends when it is ready', () => {
    const everyTile = ({ hand, seen, secret }) =>
      sortTiles([
        ...unwrap(parseHand(hand)).tiles,
        ...tiles(seen),
        ...pieces(secret.wall).flatMap(({ tile }) => tile ?? []),
      ])
    let ready = 0
    for (let seed = 0; seed < 16; seed++) {
      const [first, ...later] = playThrough(deal(level, seed), best)
      // One more may lie in the wall, or have come on a plain turn.
      const jokers = (first.body.hand + first.body.secret.wall).split('{').length - 1
      expect(level < 4 ? [0] : [level - 3, level - 2]).toContain(jokers)
      expect(Math.max(...countKinds(everyTile(first.body)))).toBeLessThanOrEqual(4)
      for (const { body, themes, explanation } of later) {
        expect(everyTile(body)).toEqual(everyTile(first.body))
        expect(body.drawn).toBe(
          formatPiecesInOrder([pieces(first.body.secret.wall)[body.turn - first.body.turn - 1]]),
        )
        expect(themes).not.toEqual([])
        expect(explanation.ending !== null).toBe(body === later.at(-1).body)
      }
      if ((later.at(-1) ?? first).explanation.ending.shanten === 0) ready++
    }
    expect(ready).toBeGreaterThan(8)
  })
})

test('a hand that never improves ends with the wall, on turn 18', () => {
  const last = turnWith('1345m2499p24688s1z', '1z', '2z3z', 16)
  expect(unwrap(gradeAnswer(last, { discard: '1z' })).explanation.ending).toEqual({ turn: 18, shanten: 2 })
})

const TWO_FIVES = turnWith('13405m2499p24688s', '8s', '7p1z')

test("the next turn follows the player's own discard, which then counts as seen", () => {
  const next = unwrap(followQuestion(TWO_FIVES, { discard: '5m' }))
  expect(next.body).toMatchObject({ hand: '1340m24799p24688s', seen: '5m', drawn: '7p', turn: 2 })
})

test('of two fives, the one that was chosen goes', () => {
  const next = unwrap(followQuestion(TWO_FIVES, { discard: '5m', red: true }))
  expect(next.body).toMatchObject({ hand: '1345m24799p24688s', seen: '0m' })
})

test('a discarded joker leaves the game', () => {
  const next = unwrap(followQuestion(turnWith('1345m2499p24688s{any}', '8s', '7p1z'), { discard: '{any}' }))
  expect(next.body.hand).toBe('1345m24799p24688s')
  expect(next.body).not.toHaveProperty('seen')
})

describe('plain turns', () => {
  const after = (hand, discard, wall) =>
    unwrap(followQuestion(turnWith(hand, discard, wall), { discard })).body

  test('lone honours and terminals go unasked, the least worth first', () =>
    expect(after('34459m2499p246s37z', '6s', '5p3p6m2s')).toMatchObject({
      unasked: 3,
      seen: '6s37z9m',
      turn: 5,
    }))

  test('a useless draw goes unasked, unless it is a red five', () => {
    const hand = '12389m1289p1199s1z'
    expect(after(hand, '1z', '5s7m')).toMatchObject({ unasked: 1, seen: '1z5s', drawn: '7m' })
    expect(after(hand, '1z', '0s7m')).toMatchObject({ turn: 2, drawn: '0s' })
  })

  test('a hand four steps from ready plays itself', () =>
    expect(after('2589m258p258s1234z', '9m', '5z3m4m3p4p3s4s5s6s').unasked).toBeGreaterThan(3))

  test('the discard that makes the hand ready is always asked', () =>
    expect(after('123456m2499p46s12z', '1z', '3p5s')).toMatchObject({ turn: 2, hand: '123456m23499p46s2z' }))

  test.each(LEVELS)('the first question at level %i is none', (level) => {
    for (const { body } of questionsOf('play-out', level, 10)) {
      const held = unwrap(parseHand(body.hand)).tiles
      expect(held.filter((tile) => isOrphan(tile) && !countNeighbours(held, tile))).toEqual([])
      expect([tiles(body.seen).length, body.unasked ?? 0]).toEqual([body.turn - 1, body.turn - 1])
    }
  })
})

test('the trick of the most isolated tile fails on the first turn', () =>
  expectTrickToFail(mostIsolatedTile('play-out'), samplesByLevel('play-out', 60)))

test('a variant is a single position', () => {
  const variant = unwrap(varyQuestion(playThrough(deal(2, 1), best)[1], 1))
  expect(tiles(variant.body.hand)).toContain(tiles(variant.body.drawn)[0])
  expect(unwrap(followQuestion(variant, best(variant)))).toBeNull()
})

describe('in a session', () => {
  test('ten questions are two whole hands, and the wall is never sent', async () => {
    const { play, value } = startBackend()
    const plan = drillPlan('play-out', 10, { seed: 5 })
    expect(await value('session.start', plan)).toMatchObject({ length: { count: 2 }, inChains: true })
    const attempts = await play(plan, () => true)
    const expected = [5, 6].flatMap((seed) => playThrough(deal(2, seed), best))
    expect(attempts.map(({ body }) => body.hand)).toEqual(expected.map(({ body }) => body.hand))
    expect(JSON.stringify([attempts, await value('attempt.explain', attempts[0].id)])).not.toContain('wall')
  })

  test('asking or answering twice skips no turn', async () => {
    const { value } = startBackend()
    const { id: sessionId } = await value('session.start', drillPlan('play-out', 10, { seed: 5 }))
    const first = await value('session.next', { sessionId })
    const given = { questionId: first.id, answer: best(first), durationMs: 1 }
    await Promise.all([value('session.answer', given), value('session.answer', given)])
    const [one, other] = await Promise.all(
      [1, 2].map(() => value('session.next', { sessionId, after: first.id })),
    )
    expect(one).toMatchObject({ follows: true, body: { turn: playThrough(deal(2, 5), best)[1].body.turn } })
    expect(other).toEqual(one)
    expect(JSON.stringify([first, one])).not.toContain('wall')
  })

  test('a bad turn comes back in Review as a single position', async () => {
    const { play, clock } = startBackend()
    const attempts = await play(drillPlan('play-out', 5, { seed: 5 }), (index) => index !== 1)
    clock.now += 24 * 3600 * 1000
    const reviewed = await play({ source: 'review' }, () => true)
    expect(reviewed.map(({ body }) => body)).toEqual([attempts[1].body])
  })
})
