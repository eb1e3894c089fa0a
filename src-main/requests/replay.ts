import { z } from 'zod'
import { rowsOf } from '@main/drills/decisions/lapse'
import { discardThemes } from '@main/drills/discard/themes'
import { withAllSeen } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { Game } from '@main/logs/game'
import { readLog, type Log } from '@main/logs/read'
import { reviewDecisions, type ReviewedDecision } from '@main/logs/review'
import { isClearLoss } from '@main/players/coach/verdict'
import { isCoached, type LoggedWin } from '@shared/app/games'
import { isDiscard, type Option } from '@shared/mahjong/coach'
import { seatsIn, type Seat } from '@shared/mahjong/game'
import { formatTile } from '@shared/mahjong/tiles'
import { fail, ok, type Result } from '@shared/result'
import { say } from '@shared/text'
import { message } from '@shared/text/message'
import { roundTitle, seatName } from '@shared/text/names'
import { defineOperation, type Files } from './operation'

export interface Replay extends Log {
  /** Of all the games in the log that the player was in. */
  review?: { discards: number; mistakes: DiscardMistake[] }
}

export type DiscardMistake = ReturnType<typeof mistakeOf>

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
  seatsIn(games[0]!.game.names).map((seat) => say(seatName(games[0]!.game.names, seat)))

const folded = (name: string): string => name.normalize('NFKC').trim().toLowerCase()

/** The exact name, or else the same in another case or width, or else a place from 1 to 4. */
function seatsNamed({ names }: Game, player: string): Seat[] {
  const tests = [
    (seat: Seat) => say(seatName(names, seat)) === player,
    (seat: Seat) => folded(say(seatName(names, seat))) === folded(player),
    (seat: Seat) => String(seat + 1) === player,
  ]
  return tests.map((test) => seatsIn(names).filter(test)).find((seats) => seats.length) ?? []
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

function mistakeOf({ rounds }: Game, { round, turn, decision, advice, played, loss }: ReviewedDecision) {
  const { position } = decision.view
  const choiceOf = (option: Option) => ({
    discard: formatTile(option.discard!),
    shanten: option.shanten,
    left: rowsOf(decision.view)(option).left,
    risk: option.risk,
    win: option.win,
    expectedPoints: option.worth,
  })
  const [own, better] = [choiceOf(played), choiceOf(advice.options[0]!)]
  const isSlower = (own.shanten - better.shanten || better.left - own.left) > 0
  return {
    round: say(roundTitle(rounds[round]!)),
    turn,
    position: { op: 'analyze', ...writeHand(position) },
    played: own,
    better,
    tilesLost: isSlower ? better.left - (own.shanten === better.shanten ? own.left : 0) : 0,
    pointsLost: Math.round(loss),
    themes: isSlower ? discardThemes(withAllSeen(position), played.discard!) : [],
  }
}

/** The released fields can only tell of one tile that was discarded in place of another. */
const isWrongTile = ({
  verdict,
  played,
  advice: {
    options: [best],
  },
}: ReviewedDecision): boolean =>
  isClearLoss(verdict) && isDiscard(played) && isDiscard(best!) && played.discard !== best!.discard

function withReview(log: Log, player: string): Result<Replay> {
  const found = gamesOf(log, player)
  if (!found.ok) return found
  const own = found.value
    .filter(({ game }) => isCoached(game))
    .flatMap(({ game, seat }) =>
      game.rounds
        .flatMap(({ moves }) => moves)
        .filter((move) => move.type === 'discard' && move.seat === seat),
    )
  const mistakes = found.value.flatMap(({ game, seat }) =>
    reviewDecisions(game, seat)
      .filter(isWrongTile)
      .sort((a, b) => b.loss - a.loss)
      .map((reviewed) => mistakeOf(game, reviewed)),
  )
  const uncoached = found.value.filter(({ game }) => !isCoached(game))
  const warnings = uncoached.length ? [...log.warnings, message('replayFaults.noCoach')] : log.warnings
  // With no game judged, an empty list would say that the player made no mistake.
  return ok({
    ...log,
    warnings,
    ...(uncoached.length < found.value.length && { review: { discards: own.length, mistakes } }),
  })
}

export const replayOperation = defineOperation({
  schema: z.strictObject({ file: z.string().min(1), player: z.string().optional() }),
  solve({ file, player }, files): Result<Replay> {
    const log = readLogAt(file, files)
    return log.ok && player !== undefined ? withReview(log.value, player) : log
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
      mistakes: found.review.mistakes,
    }),
  }),
})
