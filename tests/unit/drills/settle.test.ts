import { expect, test } from 'vitest'
import { explainSolution, gradeAnswer, readQuestion, varyQuestion } from '@main/drills'
import { specOf } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { GAME_RULES } from '@shared/mahjong/game'
import { PRESET_IDS, resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { questionsOf } from '../support/questions'

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

const sample = PRESET_IDS.flatMap((preset) =>
  LEVELS.flatMap((level) => questionsOf('settle', level, 10, { rules: { preset } })),
)

test('no point is made or lost, the parts make up the changes, and only the top level asks for results', () => {
  for (const question of sample) {
    const { body, level } = question
    const { parts, changes, next, results } = unwrap(explainSolution(question)).explanation
    expect(sum(changes)).toBe('ready' in body.ending ? 0 : 1000 * body.sticks)
    expect(changes.map((_, seat) => sum(Object.values(parts).map((part) => part[seat])))).toEqual(changes)
    expect([!!results, !!next]).toEqual([level === 5, level < 5])
    if (results && body.game.leftoverSticks !== 'nobody')
      expect(sum(results.map(({ points }) => points))).toBe(0)
  }
  expect(new Set(sample.flatMap(({ themes }) => themes))).toEqual(new Set(specOf('settle').themes))
})

test('every question has a variant', () => {
  expect(sample.filter((question) => unwrap(varyQuestion(question, 1)) === question)).toEqual([])
})

test.each(['settle', 'needs', 'push-fold'])('%s follows a club’s own rules of the game', (kind) => {
  const gameRules = { winds: 1, startingScore: 35_000, uma: [10_000, 0, 0, -10_000] }
  const [{ body }] = questionsOf(kind, kind === 'push-fold' ? 1 : 5, 1, { gameRules })
  expect((body.table ?? body).game).toEqual({ ...GAME_RULES.tenhou, ...gameRules, countedFrom: 35_000 })
  expect((body.table ?? body).number).toBeLessThan(4)
})

function questionOf(preset, ending, more = {}) {
  const game = GAME_RULES[preset]
  const { sticks = 0, gaps = [0, 0, 0, 0], ...rest } = more
  const scores = gaps.map((gap, seat) => game.startingScore + gap - (seat === 3 ? 1000 * sticks : 0))
  const body = {
    number: 1,
    honba: 0,
    sticks,
    scores,
    rules: resolveRules({ preset }),
    game,
    riichi: [],
    isLast: false,
  }
  return { kind: 'settle', body: { ...body, ending, ...rest } }
}

const win = (seat, han = 3, fu = 30) => ({ seat, han, fu })
const RON = { from: 2, claims: [win(1)] }
const TSUMO = { from: 1, claims: [win(1)] }
const DOUBLE = { from: 0, claims: [win(3, 2), win(1)] }
const LIABLE = { from: 2, claims: [{ seat: 1, yakuman: 'daisangen', fedBy: 3 }] }
const COUNTERS = { honba: 1, sticks: 2, riichi: [3] }
const LAST = { number: 7, isLast: true, gaps: [-3000, 6100, 8900, -12_000] }
const TIED = { number: 7, isLast: true, gaps: [-3000, 1100, 8900, -7000] }

// prettier-ignore
test.each([
  ['tenhou', RON, COUNTERS, '|+6,200|-4200||S|0', 'best', null],
  ['tenhou', RON, COUNTERS, '0|takes 6.2k|pays 4 200|-|south|0 honba', 'best', null],
  ['tenhou', RON, COUNTERS, '|4200|-4200||S|0', 'close', 'no-sticks'],
  ['tenhou', RON, COUNTERS, '|5900|-3900||S|0', 'close', 'no-honba'],
  ['tenhou', RON, COUNTERS, '|6200|-4200||S|2', 'close', null],
  ['tenhou', RON, {}, '|5800|-5800||S|0', 'mistake', 'other-seat'],
  ['tenhou', TSUMO, COUNTERS, '-2100|6300|-1100|-1100|S|0', 'best', null],
  ['tenhou', TSUMO, COUNTERS, '-2300|6900|-1300|-1300|S|0', 'close', 'honba-each'],
  ['tenhou', { ready: [0, 3] }, COUNTERS, '1500|-1500|-1500|1500|E|2', 'best', null],
  ['tenhou', { ready: [3] }, COUNTERS, '-1000|-1000|-1000|5000|S|2', 'mistake', 'sticks-at-draw'],
  ['tenhou', { ready: [0, 3] }, {}, '1000|-1000|-1000|1000|E|1', 'mistake', 'thousand-each'],
  ['tenhou', DOUBLE, COUNTERS, '-6200|6200||2000|S|0', 'best', null],
  ['ema-2016', DOUBLE, COUNTERS, '-6500|5200||3300|S|0', 'best', null],
  ['wrc-2025', DOUBLE, COUNTERS, '-4200|6200|||S|0', 'best', null],
  ['ema-2016', DOUBLE, COUNTERS, '-6200|6200||2000|S|0', 'mistake', 'other-winners'],
  ['tenhou', LIABLE, { honba: 1 }, '|32300|-16000|-16300|S|0', 'best', null],
  ['ema-2016', LIABLE, { honba: 1 }, '|32300|-16300|-16000|S|0', 'best', null],
  ['tenhou', LIABLE, {}, '|32000|-32000||S|0', 'mistake', 'no-liability'],
  ['tenhou', RON, LAST, '-18|+45.0|10,000|▲37', 'best', null],
  ['tenhou', RON, LAST, '-18|25|10|-37', 'mistake', 'no-oka'],
  ['tenhou', RON, TIED, '-18|40|10|-32', 'best', null],
  ['ema-2016', RON, TIED, '-8|15|15|-22', 'best', null],
  ['ema-2016', RON, TIED, '-8|20|10|-22', 'mistake', 'other-tie'],
])('%s, %j, %j: %s is %s, with the slip %s', (preset, ending, more, typed, verdict, slip) => {
  const parts = typed.split('|')
  const answer = { sums: parts.slice(0, 4), dealer: parts[4], honba: parts[5] }
  const graded = unwrap(gradeAnswer(questionOf(preset, ending, more), answer))
  expect([graded.verdict, graded.explanation.slip]).toEqual([verdict, slip])
})

test.each([
  [{ sums: ['', '3900', '3900', ''] }, 'Type a minus'],
  [{ sums: ['', '39', '-39', ''] }, 'in full'],
  [{ sums: ['', 'lots', '', ''] }, '"lots" is not a number'],
  [{ dealer: '' }, 'next dealer'],
  [{ honba: '' }, 'number of honba'],
])('%j gets a message, and no verdict', (more, cause) => {
  const answer = { sums: ['', '3900', '-3900', ''], dealer: 'S', honba: '0', ...more }
  expect(say(gradeAnswer(questionOf('tenhou', RON), answer).error)).toContain(cause)
})

test.each([
  [{ from: 1, claims: [win(1), win(2)] }, {}, 'Only one player'],
  [{ ready: [1] }, COUNTERS, 'in riichi is ready'],
  [RON, { riichi: [1] }, 'fewer sticks'],
  [{ from: 2, claims: [win(1, 1, 20)] }, {}, '20 fu'],
  [RON, { isLast: true }, 'whether the game ends'],
])('%j with %j cannot be asked', (ending, more, cause) => {
  expect(say(readQuestion(questionOf('tenhou', ending, more)).error)).toContain(cause)
})
