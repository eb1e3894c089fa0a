import { describe, expect, test } from 'vitest'
import { gradeAnswer, makeQuestion } from '@main/drills'
import { countNeighbours } from '@main/drills/kit/features'
import { analyse } from '@main/engine/analyse'
import { answerRequest } from '@main/requests'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { defenceSpec } from '@shared/drills/defence'
import { LEVELS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, formatTile, isHonour, isTerminal, kindOf, WINDS } from '@shared/mahjong/tiles'
import { parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { expectTrickToFail, samplesByLevel } from '../../oracle/tricks'
import { plainWaitsOn } from '../../oracle/waiting-hands'
import { drillPlan, startBackend } from '../support/backend'

const tiles = (text) => unwrap(parseTiles(text))
const grade = (body, discard) => unwrap(gradeAnswer({ kind: 'defence', body }, { discard }))

/** Replays the ponds in turn order, without the stored counts. */
function tableOf({ hand, ponds, riichi, indicator }) {
  const own = ponds[WINDS.indexOf(riichi)]
  const turns = ponds.flatMap((pond, seat) =>
    tiles(pond.tiles).map((tile, row) => ({ tile, at: 4 * row + seat })),
  )
  const declaredAt = 4 * (tiles(own.tiles).length - own.sinceRiichi - 1) + WINDS.indexOf(riichi)
  return {
    order: turns.map(({ at }) => at).sort((a, b) => a - b),
    discards: tiles(own.tiles).map(kindOf),
    passed: turns.filter(({ at }) => at > declaredAt).map(({ tile }) => kindOf(tile)),
    melds: [],
    visible: [...tiles(hand), ...turns.map(({ tile }) => tile), ...tiles(indicator)],
  }
}

describe.each(LEVELS)('level %i', (level) => {
  const bodies = Array.from(
    { length: 10 },
    (_, seed) => makeQuestion({ kind: 'defence', level, seed, settings: DEFAULT_SETTINGS }).body,
  )

  test('the table could arise in play, and the revealed hand is ready and not furiten', () => {
    for (const body of bodies) {
      const { order, discards, passed, visible } = tableOf(body)
      expect(order).toEqual(order.map((_, turn) => turn))
      expect(WINDS[order.length % 4]).toBe(body.seat)
      expect(Math.max(...countKinds([...visible, ...tiles(body.secret.hand)]))).toBeLessThanOrEqual(4)

      const { shanten, accepts } = answerRequest({ op: 'analyze', hand: body.secret.hand })
      const waits = grade(body, formatTile(kindOf(tiles(body.hand)[0]))).explanation.revealed.map(
        ({ wait }) => wait,
      )
      expect(shanten).toBe(0)
      expect(waits.map(formatTile)).toEqual(Object.keys(accepts))
      expect(waits.filter((wait) => [...discards, ...passed].includes(wait))).toEqual([])
    }
  })

  test("by a plain search, the answer's kinds of wait are a strict subset of every rival's", () => {
    for (const body of bodies) {
      const table = tableOf(body)
      const rows = [...new Set(tiles(body.hand).map(kindOf))].map((kind) => ({
        kinds: new Set(plainWaitsOn(kind, table).map((wait) => wait.split(':')[0])),
        isBest: grade(body, formatTile(kind)).verdict === 'best',
      }))
      const best = rows.filter((row) => row.isBest)
      expect(best.length).toBeGreaterThan(0)
      for (const { kinds } of best) {
        expect(kinds.size === 0).toBe(level < 3)
        for (const rival of rows.filter((row) => !row.isBest)) {
          expect([...rival.kinds]).toEqual(expect.arrayContaining([...kinds]))
          expect(rival.kinds.size).toBeGreaterThan(kinds.size)
        }
      }
    }
  })
})

const samples = samplesByLevel('defence', 150)

describe('tricks', () => {
  const mostVisible = (isOfSort) => (row) => (isOfSort(row.tile) ? -row.hidden : -Infinity)

  test.each([
    ['the most visible terminal', mostVisible(isTerminal)],
    ['the most visible honour', mostVisible(isHonour)],
    ['the most visible tile', mostVisible(() => true)],
    ['the most isolated tile', ({ tile }, hand) => -countNeighbours(hand.tiles, tile)],
  ])('%s', (_, appealOf) => {
    const trick = ({ table, position }) =>
      table.map((row) => ({ right: row.best, appeal: appealOf(row, position.hand) }))
    expectTrickToFail(trick, samples)
  })
})

test('no rival is worse than the answer by thirteen orphans alone', () => {
  for (const { table } of samples.flat())
    for (const rival of table.filter(({ best }) => !best))
      expect(rival.open.filter((kind) => !table[0].open.includes(kind))).not.toEqual(['thirteen-orphans'])
})

test('no hand has won already', () => {
  for (const { position } of samples.flat()) expect(analyse(position).shanten).toBeGreaterThanOrEqual(0)
})

describe.each([4, 5])('honours at level %i', (level) => {
  const tables = samples[level - 1].map(({ table }) => table)
  const holding = tables.filter((table) => table.some(({ tile }) => isHonour(tile)))
  const answering = holding.filter((table) => isHonour(table[0].tile))

  test('many hands hold one, and it is seldom the answer', () => {
    expect(holding.length).toBeGreaterThan(tables.length / 4)
    expect(answering.length).toBeGreaterThan(0)
    expect(answering.length / holding.length).toBeLessThan(1 / 3)
  })

  test('where one is the answer, a rival is safe from two-sided waits too', () => {
    for (const [, ...rivals] of answering)
      expect(rivals.some(({ open }) => !open.includes('two-sided'))).toBe(true)
  })
})

test.each([
  ['own-discard', 1],
  ['passed', 2],
  ['suji', 3],
  ...defenceSpec.themes
    .filter((theme) => !['own-discard', 'passed'].includes(theme))
    .flatMap((theme) => [4, 5].map((level) => [theme, level])),
])('the theme %s is found at level %i', (theme, level) => {
  const { themes } = makeQuestion({ kind: 'defence', level, seed: 0, theme, settings: DEFAULT_SETTINGS })
  expect(themes).toContain(theme)
})

describe('verdicts', () => {
  const bodyWith = (hand) => ({
    hand,
    seat: 'S',
    riichi: 'E',
    ponds: WINDS.map((seat) => ({ seat, tiles: seat === 'E' ? '1z9s5m6p' : '234z', sinceRiichi: 0 })),
    indicator: '7z',
    rules: resolveRules(),
  })

  test.each([
    ['2358m345p345678s2z', '5m', 'best'],
    ['2358m345p345678s2z', '2z', 'close'],
    ['2358m345p345678s2z', '2m', 'mistake'],
    ['2358m345p345678s2z', '4s', 'blunder'],
    ['23467m345p345678s', '2m', 'best'],
    ['23467m345p345678s', '3p', 'close'],
    ['23467m345p345678s', '4s', 'mistake'],
  ])('from %s, %s is %s', (hand, discard, verdict) => {
    expect(grade(bodyWith(hand), discard).verdict).toBe(verdict)
  })

  test('a tile that is not in the hand is refused', () => {
    const question = { kind: 'defence', body: bodyWith('23467m345p345678s') }
    expect(gradeAnswer(question, { discard: '9m' })).toMatchObject({ error: { code: 'bad-answer' } })
  })
})

test("the opponent's hand is sent only with the verdict", async () => {
  const { value } = startBackend()
  const { id: sessionId } = await value('session.start', drillPlan('defence', 1, { seed: 3 }))
  const asked = await value('session.next', { sessionId })
  const { solution } = answerRequest({ op: 'drill', kind: 'defence', level: 2, seed: 3 })
  expect(JSON.stringify(asked)).not.toContain(solution.opponent)

  const answer = { discard: solution.discards[0] }
  const attempt = await value('session.answer', { questionId: asked.id, answer, durationMs: 1 })
  expect(attempt.verdict).toBe('best')
  expect(attempt.explanation.revealed).not.toEqual([])
})
