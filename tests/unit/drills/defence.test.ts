import { describe, expect, test, vi } from 'vitest'
import { gradeAnswer, makeQuestion, readQuestion, varyQuestion } from '@main/drills'
import { extraWaits, rankedRows } from '@main/drills/defence/rows'
import { countNeighbours } from '@main/drills/kit/features'
import { readDecision } from '@main/drills/tables/read'
import { analyse } from '@main/engine/analyse'
import { dangersOf } from '@main/players/coach'
import { answerRequest } from '@main/requests'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { defenceSpec, riskOf } from '@shared/drills/defence'
import { LEVELS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, formatTile, isHonour, isTerminal, kindOf, WINDS } from '@shared/mahjong/tiles'
import { parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { expectTrickToFail, samplesByLevel } from '../../oracle/tricks'
import { plainWaitsOn } from '../../oracle/waiting-hands'
import { drillPlan, startBackend } from '../support/backend'
import { describedOf } from '../support/questions'
import { RELEASED_QUESTIONS } from '../support/released-questions'

// These tests need thousands of rounds, so they play some and deal them again. With fewer, the shares are too noisy.
vi.mock('@main/drills/tables/deal', async (original) => {
  const { coachedDecisions } = await original()
  const rounds = []
  const kept = ({ view, table }) => ({
    view,
    table: { ...table, seats: table.seats.map((seat) => ({ ...seat })) },
  })
  const { seededRandom } = await import('@main/engine/random')
  return {
    coachedDecisions(options) {
      const at = options.random.int(1, 300)
      return (rounds[at] ??= Array.from(coachedDecisions({ ...options, random: seededRandom(at) }), kept))
    },
  }
})

const tiles = (text) => unwrap(parseTiles(text))
const grade = (body, discard) => unwrap(gradeAnswer({ kind: 'defence', body }, { discard }))

const samples = samplesByLevel('defence', 150)

/** One opponent, straight from the text of the table. */
function threatIn({ table }, wind) {
  const seat = (table.dealer + WINDS.indexOf(wind)) % 4
  const ponds = table.seats.map(({ pond }) => tiles(pond))
  const made = [0, 0, 0, 0]
  const turns = [...table.order].map(Number).map((by) => ({ by, at: made[by], tile: ponds[by][made[by]++] }))
  const since = turns.findIndex(
    ({ by, at }) => by === seat && at === (table.seats[seat].riichi ?? made[seat] - 1),
  )
  return {
    discards: ponds[seat].map(kindOf),
    passed: turns.slice(since + 1).map(({ tile }) => kindOf(tile)),
    melds: table.seats[seat].sets ?? [],
    visible: [
      ...tiles(table.hand),
      ...tiles(table.indicators),
      ...table.seats.flatMap(({ sets = [] }) => sets.flatMap((set) => tiles(set.tiles))),
      ...turns.filter(({ by, at }) => !table.seats[by].called?.includes(at)).map(({ tile }) => tile),
    ],
  }
}

describe.each(LEVELS)('level %i', (level) => {
  const bodies = samples[level - 1].slice(0, 10).map(({ body }) => body)

  test('the hand in riichi is ready and not furiten, and its waits are shown', () => {
    for (const body of bodies) {
      const { discards, passed, visible } = threatIn(body, body.riichi)
      expect(Math.max(...countKinds([...visible, ...body.secret.hands.flatMap(tiles)]))).toBeLessThanOrEqual(
        4,
      )

      const { shanten, accepts } = answerRequest({ op: 'analyze', hand: body.secret.hand })
      const { threats, revealed } = grade(body, formatTile(kindOf(tiles(body.hand)[0]))).explanation
      const waits = threats[0].wins.map(({ wait }) => wait)
      expect(shanten).toBe(0)
      expect(waits.map(formatTile)).toEqual(Object.keys(accepts))
      expect(waits.filter((wait) => [...discards, ...passed].includes(wait))).toEqual([])
      expect(revealed).toHaveLength(3)
    }
  })

  test("by a plain search, the answer's kinds of wait are a strict subset of every rival's", () => {
    for (const body of bodies) {
      const threats = [body.riichi, body.second ?? []].flat().map((wind) => threatIn(body, wind))
      const rows = [...new Set(tiles(body.table.hand).map(kindOf))].map((kind) => ({
        kinds: new Set(
          threats.flatMap((threat, at) =>
            plainWaitsOn(kind, threat).map((wait) => `${at} ${wait.split(':')[0]}`),
          ),
        ),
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

  test('the coach finds every rival riskier than the answer, counting all three opponents', () => {
    for (const { body, rows } of samples[level - 1]) {
      const dangers = dangersOf(unwrap(readDecision(body.table)).view)
      const total = ({ tile }) => dangers.reduce((sum, { risks }) => sum + risks[tile], 0)
      for (const rival of rows.filter(({ best }) => !best)) {
        expect(total(rival)).toBeGreaterThan(total(rows[0]))
        expect(riskOf(rival)).toBeGreaterThan(1.2 * riskOf(rows[0]))
      }
    }
  })

  test('tables have calls, and a second threat comes only from level 4', () => {
    const all = samples[level - 1].map(({ body }) => body)
    expect(all.filter(({ table }) => table.seats.some(({ sets }) => sets)).length).toBeGreaterThan(
      all.length / 10,
    )
    const share = all.filter(({ second }) => second).length / all.length
    expect(level < 4 ? share === 0 : share > 0.1 && share < 0.8).toBe(true)
  })
})

describe('tricks', () => {
  const mostVisible = (isOfSort) => (row) => (isOfSort(row.tile) ? -row.hidden : -Infinity)

  test.each([
    ['the most visible terminal', mostVisible(isTerminal)],
    ['the most visible honour', mostVisible(isHonour)],
    ['the most visible tile', mostVisible(() => true)],
    ['the most isolated tile', ({ tile }, hand) => -countNeighbours(hand.tiles, tile)],
  ])('%s', (_, appealOf) => {
    const trick = ({ rows, position }) =>
      rows.map((row) => ({ right: row.best, appeal: appealOf(row, position.hand) }))
    expectTrickToFail(trick, samples)
  })
})

test('no rival is worse than the answer by thirteen orphans alone', () => {
  for (const { rows } of samples.flat())
    for (const rival of rows.filter(({ best }) => !best))
      expect(
        extraWaits(rows[0], rival)
          .flat()
          .filter((kind) => kind !== 'thirteen-orphans'),
      ).not.toEqual([])
})

test('no hand has won already', () => {
  for (const { position } of samples.flat()) expect(analyse(position).shanten).toBeGreaterThanOrEqual(0)
})

describe.each([4, 5])('honours against one threat at level %i', (level) => {
  const tables = samples[level - 1].filter(({ body }) => !body.second).map(({ rows }) => rows)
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
  ['two-riichi', 5],
  ...defenceSpec.themes
    .filter((theme) => !['own-discard', 'passed', 'two-riichi'].includes(theme))
    .flatMap((theme) => [4, 5].map((level) => [theme, level])),
])('the theme %s is found at level %i', (theme, level) => {
  const { themes } = makeQuestion({ kind: 'defence', level, seed: 0, theme, settings: DEFAULT_SETTINGS })
  expect(themes).toContain(theme)
})

test('a tile that the estimate finds no riskier is not marked wrong, whatever the proofs say', () => {
  const [answer, rival] = samples[2][0].rows
  const bestWith = (risk) => rankedRows([answer, { ...rival, risks: [risk] }]).map(({ best }) => best)
  expect(bestWith(riskOf(answer))).toEqual([true, true])
  expect(bestWith(2 * riskOf(answer))).toEqual([true, false])
})

test('a choice that adds under one point of risk is only close', () => {
  const slight = samples
    .flat()
    .flatMap(({ body, rows }) =>
      rows
        .filter((row) => !row.best && riskOf(row) - riskOf(rows[0]) < 0.01)
        .map(({ tile }) => [body, formatTile(tile)]),
    )
  expect(new Set(slight.slice(0, 100).map((answer) => grade(...answer).verdict))).toEqual(new Set(['close']))
})

test('a tile on which a threat could have won is never called safe against them', () => {
  for (const { body, rows } of samples[4]) {
    const { threats } = grade(body, formatTile(rows[0].tile)).explanation
    for (const [at, { wins }] of threats.entries())
      for (const row of rows.filter(({ tile }) => wins.some(({ wait }) => wait === tile)))
        expect(row.against[at].open).not.toEqual([])
  }
})

describe('a body with a table', () => {
  const { body } = samples[4].find((problem) => problem.body.second)
  const released = RELEASED_QUESTIONS.find(({ kind }) => kind === 'defence')

  test('keeps the fields of the first release', () => {
    expect(Object.keys(body)).toEqual(expect.arrayContaining(Object.keys(released.body)))
    expect(describedOf('defence', body).solution).toMatchObject({
      discards: [expect.any(String)],
      openTo: expect.any(Array),
      opponent: body.secret.hand,
    })
  })

  test('varies with its table, and a released one without', () => {
    const vary = (body) => unwrap(varyQuestion({ kind: 'defence', level: 5, themes: [], body }, 1)).body
    expect(vary(body)).toMatchObject({ second: body.second, table: { order: body.table.order } })
    expect(vary(body).table).not.toEqual(body.table)
    expect(Object.keys(vary(released.body))).toEqual(Object.keys(released.body))
    expect(vary(released.body)).not.toEqual(released.body)
  })

  test.each(
    [
      [{ hand: '123m' }, 'The field “hand” does not agree'],
      [{ secret: { ...body.secret, hand: '123m' } }, 'The field “secret” does not agree'],
      [{ second: body.riichi }, 'must be in riichi'],
      [{ riichi: body.seat }, 'must be in riichi'],
      [{ table: undefined }, 'only with a table'],
    ].map(([change, cause]) => [Object.keys(change)[0], change, cause]),
  )('is refused with the wrong %s', (_, change, cause) =>
    expect(say(readQuestion({ kind: 'defence', body: { ...body, ...change } }).error)).toContain(cause),
  )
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
  expect(asked.body).not.toHaveProperty('secret')

  const answer = { discard: solution.discards[0] }
  const attempt = await value('session.answer', { questionId: asked.id, answer, durationMs: 1 })
  expect(attempt.verdict).toBe('best')
  expect(attempt.explanation.revealed).toHaveLength(3)
})
