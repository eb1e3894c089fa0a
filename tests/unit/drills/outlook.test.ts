import { beforeAll, describe, expect, test } from 'vitest'
import { drillOf, explainSolution, gradeAnswer, makeQuestion } from '@main/drills'
import { restsOnSelfDraw, wantsCalls } from '@main/drills/outlook/fairness'
import { rankDiscards } from '@main/drills/outlook/problem'
import { causeLines, productLines } from '@renderer/drills/outlook/trade'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { specOf } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'
import { expectTrickToFail, mostIsolatedTile, samplesByLevel } from '../../oracle/tricks'
import { positionFor } from '../engine/outlook/study'
import { problemOf } from '../support/questions'

const rules = resolveRules()
const make = (level, seed, theme?) =>
  makeQuestion({ kind: 'outlook', level, seed, theme, settings: DEFAULT_SETTINGS })

function graded(hand, dora, discard) {
  const body = { hand, dora, seat: 'S', round: 'E', draws: 10, exchanges: 1, rules }
  return unwrap(gradeAnswer({ kind: 'outlook', body }, { discard }))
}

describe('questions', () => {
  let samples
  beforeAll(() => void (samples = samplesByLevel('outlook', 30)), 300_000)

  test('the trick of the most isolated tile fails', () =>
    expectTrickToFail(mostIsolatedTile('outlook'), samples))

  test.each(LEVELS)(
    'at level %i the best discard leads clearly, and is not the widest unless themed so',
    (level) => {
      for (const problem of samples[level - 1].slice(0, 3)) {
        const { table } = rankDiscards(problem)
        const [best, second] = table
        expect(second.expectedPoints).toBeLessThanOrEqual(0.95 * best.expectedPoints)
        expect(best.shanten).toBe(Math.min(...table.map(({ shanten }) => shanten)))
        const isWidest = table.every((row) => row.shanten > best.shanten || row.left <= best.left)
        expect(isWidest).toBe(drillOf('outlook').themes(problem).includes('speed-first'))
        expect(wantsCalls(problem.position)).toBe(false)
      }
    },
  )
})

test.each(specOf('outlook').themes)('a wish for %s is met, even at level 1', (theme) =>
  expect(make(1, 1, theme).themes).toContain(theme),
)

test.each([
  ['a pair of dragons', '2356m346p57899s55z', true],
  ['a pair of the seat wind', '2356m346p57899s22z', true],
  ['a pair of another wind', '2356m346p57899s33z', false],
  ['a closed hand with a value triplet', '2356m346p5789s555z', true],
  ['a likely flush', '1235679m46p57s334z', true],
  ['an open hand with no yaku', '2356m346p5799s[123s]', true],
  ['an open hand with a yaku', '2356m346p5799s[777z]', false],
])('%s', (_, hand, keptOut) => expect(wantsCalls(positionFor({ hand }))).toBe(keptOut))

test('no answer plays for concealed triplets, whichever rival it is set against', () => {
  const question = make(2, 14)
  for (const { key } of rankDiscards(problemOf('outlook', question.body)).table) {
    const { gains } = unwrap(gradeAnswer(question, { discard: key })).explanation.trade
    expect(gains.filter(({ id }) => ['sanankou', 'suuankou', 'toitoi'].includes(id))).toEqual([])
  }
  expect(restsOnSelfDraw(graded('133345m33p677888s', '3z', '1m').explanation.trade)).toBe(true)
})

describe('a trade', () => {
  test('names the yaku that the narrower discard keeps', () => {
    const { verdict, explanation } = graded('567m223457799p34s', '4m', '7p')
    const { better, worse, gains } = explanation.trade
    expect([verdict, better.row.key, better.row.left - worse.row.left]).toEqual(['mistake', '9p', -4])
    expect(gains).toMatchObject([{ on: 'yaku', id: 'tanyao' }, { on: 'growth' }])
    expect(better.wins.chance * better.wins.average).toBeCloseTo(better.row.expectedPoints, 6)
  })

  test('sets the best discard against the widest when the player finds it', () => {
    const { trade } = graded('237m2234p6677889s', '6m', '9s').explanation
    expect(trade).toMatchObject({
      worse: { row: { key: '7m' } },
      gains: [{ on: 'dora', id: 'dora' }, { on: 'growth' }],
    })
  })

  test.each([
    ['567m223457799p34s', '4m', '7p'],
    ['237m2234p6677889s', '6m', '9s'],
    ['567m223457799p34s', '4m', '6m'],
  ])('from %s with the indicator %s, the figures shown for %s multiply out', (hand, dora, discard) => {
    const { trade } = graded(hand, dora, discard).explanation
    const [chances, averages, products] = productLines(trade).map(({ figures }) =>
      figures.map((figure) => Number(figure.replace(/[,%]/g, ''))),
    )
    expect(chances.map((chance, side) => Math.round((chance * averages[side]) / 100))).toEqual(products)
    for (const [side, { wins }] of [trade.better, trade.worse].entries())
      expect(Math.abs(averages[side] / wins.average - 1)).toBeLessThan(0.02)
  })

  test('that turns on room to grow counts the tiles that widen each hand', () => {
    const { trade } = unwrap(explainSolution(make(1, 1, 'room-to-grow'))).explanation
    const [own, other] = causeLines(trade)
      .find(({ label }) => label.includes('widen'))
      .figures.map(Number)
    expect(own).toBe(trade.better.row.widening.reduce((sum, { left }) => sum + left, 0))
    expect(own).toBeGreaterThan(other)
  })

  test('tells a red five from a plain one', () => {
    const [red, plain] = ['0p', '5p'].map((key) => graded('123m05678p23s3344z', '9m', key))
    expect(red.cost).toBeGreaterThan(plain.cost)
  })

  test('a step back is a blunder', () =>
    expect(graded('567m223457799p34s', '4m', '6m').verdict).toBe('blunder'))
})
