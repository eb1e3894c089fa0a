import { expect, test } from 'vitest'
import { readLog } from '@main/logs/read'
import { stepsOf } from '@main/logs/steps'
import { fingerprintOf, packGame, unpackGame } from '@main/logs/stored'
import { replayOperation } from '@main/requests/replay'
import { reviewOperation } from '@main/requests/review'
import { ok } from '@shared/result'
import { say } from '@shared/text'
import { NAMES } from '../../oracle/games/play'
import { playThree } from '../../oracle/games/three'
import { jsonLines, mjaiEvents, tenhou6Log, toMjlog, WRITERS } from '../../oracle/games/write'
import { firstGame } from '../support/logs'

const game = playThree(1)
const fingerprints = (source) => firstGame(source).game.rounds.map(fingerprintOf)

const tenhou6With = (change) => {
  const log = tenhou6Log(game)
  return JSON.stringify({ ...log, log: log.log.map(change) })
}
const byThrees = ([[number, ...counters], ...rest]) => [
  [3 * (number >> 2) + (number % 4), ...counters],
  ...rest,
]
const mjaiWith = (change) => jsonLines(mjaiEvents(game).map((event) => ({ ...event, ...change(event) })))
const three = (list) => list?.slice(0, 3)

test('the game holds what these tests are about', () => {
  const types = game.rounds.flatMap(({ events }) => events.map(({ type }) => type))
  expect(types).toEqual(expect.arrayContaining(['north', 'call']))
  expect(game.rounds.map(({ number }) => number)).toEqual(expect.arrayContaining([2, 4, 5]))
})

test.each([
  ...Object.entries(WRITERS).map(([format, write]) => [format, write(game)]),
  ['tenhou6 with three rounds to a wind', tenhou6With(byThrees)],
  [
    'tenhou6 without the fourth player',
    tenhou6With((round) => round.toSpliced(13, 3).with(1, three(round[1]))),
  ],
  [
    'one link for each round, with three rounds to a wind',
    tenhou6Log(game)
      .log.map(
        (round) =>
          `https://tenhou.net/6/#json=${JSON.stringify({ ...tenhou6Log(game), log: [byThrees(round)] })}`,
      )
      .join('\n'),
  ],
  [
    'mjai with three of everything',
    mjaiWith(({ names, tehais, scores, deltas }) => ({
      names: three(names),
      tehais: three(tehais),
      scores: three(scores),
      deltas: three(deltas),
    })),
  ],
  [
    'mjai with unknown tiles for the empty seat',
    mjaiWith(({ tehais }) => tehais && { tehais: tehais.with(3, Array(13).fill('?')) }),
  ],
  ['mjai with kita', mjaiWith(({ type }) => type === 'nukidora' && { type: 'kita', pai: undefined })],
  ['mjai without scores', mjaiWith(() => ({ scores: undefined }))],
])('%s gives the same game', (_, text) => {
  const { game: read, endings, finished } = firstGame(text)
  expect(readLog(text).value.warnings).toEqual([])
  expect([read.names, finished]).toEqual([three(NAMES), true])
  expect(read.rounds.map(({ number, dealer }) => [number, dealer])).toEqual(
    game.rounds.map(({ number, dealer }) => [number, dealer]),
  )
  expect(read.rounds[0].scores).toEqual([35_000, 35_000, 35_000])
  expect(fingerprints(text)).toEqual(fingerprints(toMjlog(game)))
  expect(endings.map(({ changes }) => changes)).toEqual(
    game.rounds.map(({ wins, draw }) => three((wins[0] ?? draw).changes)),
  )
})

test('it is stored as version 2, and opens the same', () => {
  const replayed = firstGame(toMjlog(game))
  const stored = packGame(replayed)
  expect(stored.header.version).toBe(2)
  expect(unpackGame(stored).rounds.map(fingerprintOf)).toEqual(replayed.game.rounds.map(fingerprintOf))
})

test('a room that shares the missing payment is found by its results', () => {
  const { value } = readLog(toMjlog(playThree(1, { sharedSelfDraw: true })))
  expect([value.games[0].game.houseRules, value.warnings]).toEqual([{ sharedSelfDraw: true }, []])
})

test('its steps show three seats and the Norths, and offer no decision', () => {
  const { game: read } = firstGame(toMjlog(game))
  const round = read.rounds.find(({ moves }) => moves.some(({ type }) => type === 'north'))
  const steps = stepsOf(read, round, 0)
  const { seats } = steps.at(-1)
  expect(seats.map(({ hand }) => hand.norths ?? 0)).toEqual(
    [0, 1, 2].map((seat) => round.moves.filter((move) => move.type === 'north' && move.seat === seat).length),
  )
  expect(steps.flatMap(({ choices }) => choices)).toEqual([])
})

test.each([
  [
    'a tile that the game lacks',
    (round) => round.with(2, [15]),
    /5m, but Three-player riichi is played without/,
  ],
  ['a fourth player in one round', (round) => round.with(13, round[4]), /A round was left out/],
])('%s costs only its round', (_, spoil, cause) => {
  const { value } = readLog(tenhou6With((round, at) => (at === 1 ? spoil(round) : round)))
  expect(value.games[0].game.rounds).toHaveLength(game.rounds.length - 1)
  expect(value.warnings.map(say)).toEqual([expect.stringMatching(cause)])
})

test('the review says that the coach is for four players', () => {
  const [request, files] = [{ file: 'game', player: 'Ann' }, { readLog: () => ok(toMjlog(game)) }]
  expect(say(reviewOperation.run(request, files).error)).toMatch(/coach is for four players/)
  const { review, warnings } = replayOperation.run(request, files).value
  expect([review, warnings.map(say)]).toEqual([
    undefined,
    [expect.stringMatching(/coach is for four players/)],
  ])
})
