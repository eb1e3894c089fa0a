/** Each answer is played on a real table, whose own final results must bear it out. */
import { expect, test } from 'vitest'
import { playedScores } from '@main/drills/kit/scores'
import { studyLastRound, valuesFrom } from '@main/engine/game/needs'
import { finalResults } from '@main/engine/game/settle'
import { rulesetOf } from '@main/engine/game/table'
import { seededRandom } from '@main/engine/random'
import { payoutFor } from '@main/engine/riichi/payout'
import { answerRequest } from '@main/requests'
import { lastRoundOf, seatsIn } from '@shared/mahjong/game'
import { PRESET_IDS } from '@shared/mahjong/rules'
import { WINDS } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { placeOn, tableAt, wonOn } from '../../../oracle/games/last-round'

const random = seededRandom('needs')

function randomStanding(preset) {
  const { rules, game } = rulesetOf({ preset })
  const [honba, sticks] = [random.int(0, 3), random.int(0, 2)]
  const scores = playedScores(game, random.int(0, 9), sticks, random)
  return { number: lastRoundOf(game), honba, sticks, scores, seat: random.pick(seatsIn(scores)), rules, game }
}

/** Every han and fu that the `points` request takes, and a yakuman. */
function everyPayout({ seat, rules }, from) {
  const how = { dealer: seat === 0, tsumo: seat === from, honba: 0 }
  const counts = [20, 25, 30, 40, 50, 60, 70, 80, 90, 100, 110].flatMap((fu) =>
    Array.from({ length: 13 }, (_, below) => [below + 1, fu]),
  )
  return counts
    .filter(([han, fu]) => !(han === 1 && fu === 110 && how.tsumo))
    .flatMap(([han, fu]) => payoutFor(han, fu, how, { ...rules, countedYakuman: true }).value ?? [])
    .sort((a, b) => a.points - b.points)
}

test.each(PRESET_IDS)('under %s, each smallest win is enough, and every smaller one is not', (preset) => {
  const met = new Set()
  for (let count = 0; count < 40; count++) {
    const standing = randomStanding(preset)
    for (const [above, wins] of unwrap(studyLastRound(standing)).needs.entries())
      for (const [from, win] of wins.entries()) {
        const gains = (payout) => placeOn(wonOn(standing, from, payout), standing.seat) <= above + 1
        const smaller = everyPayout(standing, from).filter(
          ({ points }) => points < (win?.payout.points ?? Infinity),
        )
        expect(smaller.filter(gains)).toEqual([])
        if (win) expect(gains(win.payout)).toBe(true)
        if (win) expect(win.results).toEqual(finalResults(wonOn(standing, from, win.payout)))
        met.add(smaller.length > 0)
      }
  }
  expect(met).toEqual(new Set([true, false]))
})

test('a draw gives the place that a real table gives', () => {
  const standing = {
    ...randomStanding('tenhou'),
    sticks: 0,
    scores: [26_000, 24_500, 22_500, 27_000],
    seat: 1,
  }
  const { draws } = unwrap(studyLastRound(standing))
  expect(draws).toHaveLength(8)
  for (const { others, ready } of draws) {
    const table = tableAt(standing)
    for (const [seat, state] of table.seats.entries()) {
      state.waits = [...others, 1].includes(seat) ? [0] : []
      state.pond = [{ tile: 4, called: false }]
    }
    table.phase = { name: 'over', winners: [], draw: 'exhausted' }
    expect(ready.place).toBe(placeOn(table, 1))
  }
  expect(draws.map(({ ready }) => ready.place)).toEqual([1, 2, 1, 2, 2, 3, 2, 3])
})

test('a payment is named by its commonest count', () => {
  const names = valuesFrom({ ...randomStanding('m-league'), seat: 1 }, 2).map(({ han, fu, payout }) => [
    payout.points,
    han,
    fu,
  ])
  expect(names).toEqual(
    expect.arrayContaining([
      [2000, 2, 30],
      [3200, 3, 25],
      [5200, 3, 40],
      [8000, 5, 30],
    ]),
  )
})

test.each([
  [
    [25_000, 25_000, 25_000, 24_000],
    'add up to 99,000. With 25,000 each at the start, they should add up to 100,000',
  ],
  [[25_050, 24_950, 25_000, 25_000], '25,050 is not'],
])('the calculator refuses the scores %j, and the request warns of them', (scores, cause) => {
  expect(say(studyLastRound({ ...randomStanding('tenhou'), sticks: 0, scores }).error)).toContain(cause)
  const byWind = Object.fromEntries(WINDS.map((wind, seat) => [wind, scores[seat]]))
  expect(answerRequest({ op: 'needs', scores: byWind, seat: 'N', place: 1 }).warnings[0]).toContain(cause)
})

test('the request says when the place is held, and needs every score', () => {
  const scores = { E: 20_000, S: 40_000, W: 20_000, N: 20_000 }
  expect(answerRequest({ op: 'needs', scores, seat: 'S', place: 1 })).toMatchObject({
    held: true,
    tsumo: 1100,
  })
  expect(answerRequest({ op: 'needs', scores: { E: 1 }, seat: 'S', place: 1 }).error.code).toBe('bad-request')
})
