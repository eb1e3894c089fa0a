import { describe, expect, test } from 'vitest'
import { readLog } from '@main/logs/read'
import { replayGame } from '@main/logs/replay-game'
import { packGame, unpackGame } from '@main/logs/stored'
import { say } from '@shared/text'
import { playGame } from '../../oracle/games/play'
import { pinfuRound, scriptGame, scriptRound } from '../../oracle/games/script'
import { toMjlog, WRITERS } from '../../oracle/games/write'
import { firstGame, pointsIn, warningsOf } from '../support/logs'

const PINFU = '234678m34588p34s'
/** Seat 1 wins from seat 2, and takes back its own stick if it declared riichi. */
const ron = (paid, script) =>
  scriptRound({
    ...script,
    wins: [[1, 2, [0, paid + (script.moves.includes('!') ? 1000 : 0), -paid, 0]]],
  })
const LATE_RIICHI = '0=1z 1=2z 2=3z 3=4z 0=1z 1!2z'
const riichiWin = (paid, ura = '') =>
  ron(paid, { hands: { 1: PINFU }, ura, moves: `${LATE_RIICHI} 2=3z 3=4z 0=1z 1=2z 2=2s` })

const CASES = [
  // 4 han 30 fu.
  [{ kiriage: true }, 7700, 8000, (paid) => pinfuRound({ dora: '7p', paid })],
  // The dealer's one han: 30 fu for a closed win, 8 for the concealed dragons, and 4 or 2 for the pair.
  [
    { doubleWindFu: 2 },
    2400,
    2000,
    (paid) => ron(paid, { number: 1, hands: { 1: '234m678p34s11777z' }, moves: '1=2z 2=2s' }),
  ],
  // Full flush, twice pure double sequence, pinfu, all simples and two dora.
  [
    { countedYakuman: false },
    32_000,
    24_000,
    (paid) => ron(paid, { hands: { 1: '2233445566778p' }, dora: '1p', moves: '0=1z 1=2z 2=8p' }),
  ],
  [
    { ippatsu: false },
    7700,
    3900,
    (paid) => ron(paid, { hands: { 1: PINFU }, moves: `${LATE_RIICHI} 2=2s` }),
  ],
  [{ uraDora: false }, 8000, 3900, (paid) => riichiWin(paid, '7p')],
  // All simples and 16 fu for the quad, with two dora from its indicator.
  [
    { quadDora: false },
    6400,
    1600,
    (paid) => ron(paid, { hands: { 1: '222678m34588p34s' }, moves: '0=1z 1+2m 1q2222m 1d7p 1=2z 2=2s' }),
  ],
]

describe.each(Object.entries(WRITERS))('%s', (_format, write) => {
  test.each(CASES)('finds %j where %i was paid as %i', (rules, usual, paid, roundPaid) => {
    for (const [points, houseRules] of [
      [usual, {}],
      [paid, rules],
    ]) {
      const text = write(scriptGame(roundPaid(points)))
      const read = firstGame(text)
      expect([pointsIn(read), read.game.houseRules, warningsOf(text)]).toEqual([[points], houseRules, []])
      expect(replayGame(unpackGame(packGame(read))).endings).toEqual(read.endings)
    }
  })

  test("keeps the engine's points, and warns, where no rules explain a win", () => {
    const text = write(scriptGame(pinfuRound({ paid: 2000 }), pinfuRound({ number: 2, paid: 2600 })))
    const read = firstGame(text)
    expect(pointsIn(read)).toEqual([2000, 2000])
    expect(read.endings.map(({ wins }) => wins[0].disputed)).toEqual([false, true])
    expect(read.endings[1]).toMatchObject({ changes: [0, 2000, -2000, 0], recorded: [0, 2600, -2600, 0] })
    expect(warningsOf(text)).toEqual([expect.stringMatching(/^East 3: .* 2,600, but the tiles give 2,000/)])
  })
})

test('says that a log lacks the ura indicators of a win that was paid more', () => {
  expect(warningsOf(WRITERS.mjai(scriptGame(riichiWin(8000))))).toEqual([
    expect.stringContaining('The log shows no ura indicators.'),
  ])
})

test('one game has one set of rules, so a win that goes against the others is disputed', () => {
  const rounds = [8000, 7700, 8000].map((paid, at) => pinfuRound({ number: [0, 2, 3][at], dora: '7p', paid }))
  const read = firstGame(toMjlog(scriptGame(...rounds)))
  expect(pointsIn(read)).toEqual([8000, 8000, 8000])
  expect(read.endings.map(({ wins }) => wins[0].disputed)).toEqual([false, true, false])
})

test('a log may leave the sticks out of its changes, or count those that were put down', () => {
  for (const gain of [3900, 4900]) {
    const round = riichiWin(3900)
    round.wins[0].changes[1] = gain
    expect(warningsOf(WRITERS.tenhou6(scriptGame(round)))).toEqual([])
  }
})

test('warns of a draw that was paid otherwise', () => {
  const game = playGame(0, { rounds: 4, redFives: false, calls: 0.03 })
  game.rounds.find(({ draw }) => draw).draw.changes = [500, -500, 0, 0]
  expect(warningsOf(toMjlog(game))).toEqual([expect.stringContaining('the payments in the log differ')])
})

test("reads Tenhou's rooms with chips, which round up to mangan even where the log gives no payment", () => {
  const xml = toMjlog(scriptGame(pinfuRound({ dora: '7p', paid: 8000 }))).replace('type="9"', 'type="521"')
  const withChips = xml.replace(/sc="[^"]*/, '$&,0,0,0,2,0,-2,0,0')
  expect(firstGame(withChips).endings[0]).toMatchObject({ changes: [0, 8000, -8000, 0], recorded: null })
  const unpaid = firstGame(xml.replace(/ sc="[^"]*"/, ''))
  expect(pointsIn(replayGame(unpackGame(packGame(unpaid))))).toEqual([8000])
  expect(say(readLog(xml.replace(/sc="[^"]*/, '$&,0,0')).error)).toContain('sc')
})

test.each([1, 2, 3])("pays every win as the referee does under a league's rules, in game %i", (seed) => {
  const house = {
    切り上げ満貫あり: true,
    一発あり: false,
    裏ドラあり: false,
    カンドラあり: false,
    連風牌は2符: true,
  }
  const game = playGame(seed, { rounds: 6, house })
  const text = WRITERS.tenhou6(game)
  expect(pointsIn(firstGame(text))).toEqual(
    game.rounds.flatMap(({ wins }) => wins.map(({ points }) => points)),
  )
  expect(warningsOf(text)).toEqual([])
})
