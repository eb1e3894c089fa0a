import { describe, expect, test } from 'vitest'
import { explainSolution, gradeAnswer, readQuestion, varyQuestion } from '@main/drills'
import { answerRequest } from '@main/requests'
import { specOf } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { GAME_RULES, SEATS } from '@shared/mahjong/game'
import { resolveRules } from '@shared/mahjong/rules'
import { formatTile, WINDS } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { placeOn, wonOn } from '../../oracle/games/last-round'
import { describedOf, questionsOf } from '../support/questions'

const sample = ['tenhou', 'ema-2025'].flatMap((preset) =>
  LEVELS.flatMap((level) => questionsOf('needs', level, 20, { rules: { preset } })),
)
const explained = sample.map((question) => ({
  ...question,
  ...unwrap(explainSolution(question)).explanation,
}))

const payersIn = ({ seat, rival }, way) =>
  ({ anyone: SEATS.filter((each) => each !== seat), rival: [rival], 'self-draw': [seat] })[way]
const gains = (body, way, payout) =>
  payersIn(body, way).every((from) => placeOn(wonOn(body, from, payout), body.seat) <= body.place)

test('on a real table each answer is enough and the next smaller win is not, as the table method says', () => {
  for (const { body, method } of explained.filter(({ method }) => method)) {
    const { smallest, smaller, left } = method
    expect([gains(body, body.asks.way, smallest.payout), gains(body, body.asks.way, smaller.payout)]).toEqual(
      [true, false],
    )
    expect([smallest.moves >= left, smaller.moves >= left]).toEqual([true, false])
    const { tsumo, ron } = answerRequest(describedOf('needs', body).position)
    const points = payersIn(body, body.asks.way).map((from) =>
      from === body.seat ? tsumo : ron[WINDS[from]],
    )
    expect(Math.max(...points)).toBe(smallest.payout.points)
  }
})

test('each win of a ready hand is scored as the command scores it, and played on a real table', () => {
  for (const { body, cells } of explained.filter(({ cells }) => cells))
    for (const { wait, way, enough, quiet, declared } of cells) {
      const { hand, dora } = body.asks
      const request = {
        op: 'score',
        hand,
        dora,
        win: formatTile(wait),
        tsumo: way === 'self-draw',
        rules: body.rules,
      }
      const pointsWith = (flags) =>
        answerRequest({ ...request, seat: WINDS[body.seat], round: 'S', flags }).points
      expect([quiet?.points, declared?.points]).toEqual([pointsWith([]), pointsWith(['riichi'])])
      const isEnough = (payout) => !!payout && gains(body, way, payout)
      expect(enough).toBe(isEnough(quiet) ? 'yes' : isEnough(declared) ? 'riichi' : 'no')
    }
})

test('the levels bring in one thing at a time, and between them ask every theme', () => {
  const themesAt = (level) =>
    new Set(sample.filter((each) => each.level === level).flatMap(({ themes }) => themes))
  expect(themesAt(1)).toEqual(new Set(['from-anyone', 'direct-hit']))
  expect(themesAt(2)).toEqual(new Set(['self-draw', 'dealer-share', 'direct-hit']))
  expect(new Set(sample.flatMap(({ themes }) => themes))).toEqual(new Set(specOf('needs').themes))
})

test('nearly every question has a variant with other scores', () => {
  const same = sample.filter((question) => unwrap(varyQuestion(question, 1)) === question)
  expect(same.length).toBeLessThan(sample.length / 10)
})

describe('an answer', () => {
  /** West is second, 5,600 behind South, who wins a tie. */
  const bodyOf = (way, more = {}) => ({
    number: 7,
    honba: 0,
    sticks: 0,
    scores: [18_300, 33_900, 28_300, 19_500],
    seat: 2,
    place: 1,
    rival: 1,
    rules: resolveRules(),
    game: GAME_RULES.tenhou,
    asks: { way },
    ...more,
  })
  const counters = { honba: 2, sticks: 1, scores: [17_300, 33_900, 28_300, 19_500] }
  const tied = { scores: [18_700, 33_500, 28_300, 19_500] }
  const dealer = { scores: [33_900, 18_300, 28_300, 19_500], rival: 0 }
  const between = { scores: [30_000, 33_900, 24_300, 11_800] }

  test.each([
    ['anyone', {}, '5800', 'best', null],
    ['anyone', {}, '2 han 90 fu', 'best', null],
    ['anyone', {}, '5,700', 'close', 'no-such-win'],
    ['anyone', {}, '6400', 'close', 'more'],
    ['anyone', {}, 'haneman', 'mistake', 'more'],
    ['anyone', {}, '2900', 'mistake', 'halved'],
    ['anyone', {}, '3900', 'mistake', 'short'],
    ['anyone', tied, '5200', 'mistake', 'tie'],
    [
      'anyone',
      { ...tied, seat: 1, rival: 2, scores: [18_700, 28_300, 33_500, 19_500] },
      '5200',
      'best',
      null,
    ],
    ['rival', {}, '5800', 'mistake', 'not-halved'],
    ['rival', counters, '2000', 'best', null],
    ['rival', counters, '2300', 'close', 'no-sticks'],
    ['rival', { ...counters, honba: 3, scores: [17_300, 36_900, 25_300, 19_500] }, '5400', 'best', null],
    ['rival', between, '5200', 'mistake', 'third-player'],
    ['self-draw', {}, '1200/2300', 'best', null],
    ['self-draw', {}, '1500/2900', 'close', 'own-gain'],
    ['self-draw', dealer, '1000/2000', 'best', null],
    ['self-draw', dealer, '1200/2300', 'close', 'dealer-share'],
  ])('%s %j: %s is %s, with the slip %s', (way, more, payment, verdict, slip) => {
    const graded = unwrap(gradeAnswer({ kind: 'needs', body: bodyOf(way, more) }, { payment }))
    expect([graded.verdict, graded.explanation.slip]).toEqual([verdict, slip])
  })

  test('for a ready hand is typed in words, and a win without a yaku is named', () => {
    const asks = { hand: '123m789p23s99s444z', dora: '1m', waits: '14s' }
    const question = { kind: 'needs', body: bodyOf('', { asks, scores: [22_000, 30_000, 28_500, 19_500] }) }
    const answer = (text) => gradeAnswer(question, { enough: text.split(' ') })
    expect(unwrap(answer('Y y yes R riichi Ｙ')).verdict).toBe('best')
    expect(unwrap(answer('y y y y y y'))).toMatchObject({
      verdict: 'mistake',
      explanation: { slip: 'no-yaku' },
    })
    expect(say(answer('y y y maybe r y').error)).toContain('"maybe" is not an answer')
  })

  test.each([
    [{ place: 2 }, 'holds that place already'],
    [{ rival: 0 }, 'The rival must be'],
    [{ number: 3 }, 'last one'],
    [{ sticks: 1 }, 'add up to 101,000'],
    [{ scores: [1000, 97_000, 1000, 1000] }, 'Not even a yakuman'],
  ])('is not asked for with %j', (more, cause) => {
    expect(say(readQuestion({ kind: 'needs', body: bodyOf('anyone', more) }).error)).toContain(cause)
  })
})
