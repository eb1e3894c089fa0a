import { z } from 'zod'
import type { Game } from '@main/logs/game'
import { reviewGame } from '@main/logs/judge'
import { readLog, type Log } from '@main/logs/read'
import type { Choice, GameMistake, LoggedWin } from '@shared/app/games'
import { SEATS, type Seat } from '@shared/mahjong/game'
import { formatTile } from '@shared/mahjong/tiles'
import { fail, ok, type Result } from '@shared/result'
import { say } from '@shared/text'
import { roundTitle, seatName } from '@shared/text/names'
import { defineOperation, type Files } from './operation'

export interface Replay extends Log {
  /** Of all the games in the log that the player was in. */
  review?: { discards: number; mistakes: NamedMistake[] }
}

type NamedMistake = GameMistake & { roundName: string }

export interface NamedWin extends LoggedWin {
  roundName: string
  player: string
  /** Null on self-draw. */
  discarder: string | null
}

export const winsIn = ({ games }: Log): NamedWin[] =>
  games.flatMap(({ game: { names, rounds }, endings }) =>
    endings.flatMap(({ wins }, round) =>
      wins.map((win) => ({
        ...win,
        roundName: say(roundTitle(rounds[round]!)),
        player: say(seatName(names, win.seat)),
        discarder: win.seat === win.from ? null : say(seatName(names, win.from)),
      })),
    ),
  )

export function countsIn({ games }: Log): { rounds: number; discards: number } {
  const rounds = games.flatMap(({ game }) => game.rounds)
  return {
    rounds: rounds.length,
    discards: rounds.flatMap(({ moves }) => moves).filter(({ type }) => type === 'discard').length,
  }
}

export const playersIn = ({ games }: Log): string[] =>
  SEATS.map((seat) => say(seatName(games[0]!.game.names, seat)))

const folded = (name: string): string => name.normalize('NFKC').trim().toLowerCase()

/** The exact name, or else the same in another case or width, or else a place from 1 to 4. */
function seatsNamed({ names }: Game, player: string): Seat[] {
  const tests = [
    (seat: Seat) => say(seatName(names, seat)) === player,
    (seat: Seat) => folded(say(seatName(names, seat))) === folded(player),
    (seat: Seat) => String(seat + 1) === player,
  ]
  return tests.map((test) => SEATS.filter(test)).find((seats) => seats.length) ?? []
}

/** The games that the player was in, each with their seat. There is at least one. */
export function gamesOf(log: Log, player: string): Result<{ game: Game; seat: Seat }[]> {
  const found = log.games
    .map(({ game }) => ({ game, seats: seatsNamed(game, player) }))
    .filter(({ seats }) => seats.length)
  const listed = playersIn(log)
    .map((name, seat) => `${seat + 1} ${JSON.stringify(name)}`)
    .join(', ')
  if (!found.length) return fail('not-found', 'replayFaults.noSuchPlayer', { players: listed })
  if (found.some(({ seats }) => seats.length > 1))
    return fail('bad-request', 'replayFaults.severalPlayers', { players: listed })
  return ok(found.map(({ game, seats }) => ({ game, seat: seats[0]! })))
}

export function readLogAt(file: string, files: Files): Result<Log> {
  const bytes = files.readLog(file)
  return bytes.ok ? readLog(bytes.value) : bytes
}

function reviewOf(log: Log, player: string): Result<Replay['review']> {
  const found = gamesOf(log, player)
  if (!found.ok) return found
  const reviews = found.value.map(({ game, seat }) => ({ game, ...reviewGame(game, seat) }))
  return ok({
    discards: reviews.reduce((sum, { discards }) => sum + discards, 0),
    mistakes: reviews.flatMap(({ game, mistakes }) =>
      mistakes.map((mistake) => ({ ...mistake, roundName: say(roundTitle(game.rounds[mistake.round]!)) })),
    ),
  })
}

const choiceAnswer = ({ tile, shanten, left, outlook }: Choice) => ({
  discard: formatTile(tile),
  shanten,
  left,
  ...outlook,
})

const mistakeAnswer = ({
  roundName,
  turn,
  position,
  played,
  better,
  tilesLost,
  pointsLost,
  themes,
}: NamedMistake) => ({
  round: roundName,
  turn,
  position: { op: 'analyze', ...position },
  played: choiceAnswer(played),
  better: choiceAnswer(better),
  tilesLost,
  pointsLost,
  themes,
})

export const replayOperation = defineOperation({
  schema: z.strictObject({ file: z.string().min(1), player: z.string().optional() }),
  solve({ file, player }, files): Result<Replay> {
    const log = readLogAt(file, files)
    if (!log.ok || player === undefined) return log
    const review = reviewOf(log.value, player)
    return review.ok ? ok({ ...log.value, review: review.value }) : review
  },
  toAnswer: (found) => ({
    players: playersIn(found),
    ...countsIn(found),
    wins: winsIn(found).map(({ roundName, player, discarder, request, score, disputed }) => ({
      round: roundName,
      player,
      discarder,
      points: score.payout.points,
      disputed,
      position: { op: 'score', ...request },
    })),
    changes: found.games.flatMap(({ endings }) => endings.map(({ changes }) => changes)),
    final: found.games.at(-1)!.final,
    warnings: found.warnings.map(say),
    ...(found.review && {
      playerDiscards: found.review.discards,
      mistakes: found.review.mistakes.map(mistakeAnswer),
    }),
  }),
})
