/** From a log to games that have been replayed to their end. A round with a fault is left out, with a warning. */
import { decodeText } from '@shared/encoding'
import { isRed } from '@shared/mahjong/tiles'
import { fail, ok, orRefusal, type Failure, type Result } from '@shared/result'
import { message, type Message } from '@shared/text/message'
import { roundTitle } from '@shared/text/names'
import { orBadLog } from './fault'
import type { Game, ReadGame, Round } from './game'
import { gamesIn } from './readers'
import { withoutEmptySeat } from './readers/seats'
import { wasStopped } from './replay'
import { disputeWarnings, reachesAnEnd, replayGame, tryRound, type ReplayedGame } from './replay-game'

export interface Replayed extends Omit<ReplayedGame, 'final'> {
  /** The scores at the end, with the leftover sticks. Null if the log is cut short. */
  final: number[] | null
  /** False also for a sound log that holds only some rounds of a game. */
  finished: boolean
  /** How many rounds were left out for a fault. */
  skipped: number
}

export interface Log {
  /** Never empty. */
  games: Replayed[]
  warnings: Message[]
}

const showsRedFive = ({ hands, dora, ura, moves }: Round): boolean =>
  [...hands, dora, ura].some((tiles) => tiles.some(isRed)) ||
  moves.some((move) => move.type === 'draw' && isRed(move.tile))

interface Checked {
  /** Missing if no round is left. */
  replayed?: Replayed
  faults: Failure[]
  warnings: Message[]
}

function check({ cutShort, saysOver, rounds: read, ...header }: ReadGame): Checked {
  // The tiles are trusted over the header: red fives that show are red.
  const redFives = header.redFives || read.some((round) => round.ok && showsRedFive(round.value))
  const game: Game = { ...header, redFives, rounds: [] }
  const tried = read.map((round) =>
    round.ok ? orBadLog(() => ({ round: round.value, table: tryRound(game, round.value) })) : round,
  )
  const played = tried.flatMap((each) => (each.ok ? each.value : []))
  game.rounds = played.map(({ round }) => round)

  const faults = tried.flatMap((each) => (each.ok ? [] : each.error))
  const lacksLast = tried.at(-1)?.ok === false
  const isStopped = lacksLast && wasStopped(faults.at(-1)!)
  const skipped = isStopped ? faults.slice(0, -1) : faults
  const warnings = skipped.map((fault) => message('replayWarnings.skipped', { fault }))
  if (cutShort || isStopped) warnings.push(cutWarning(game))
  if (!played.length) return { faults, warnings }

  const replayed = replayGame(
    game,
    played.map(({ table }) => table),
  )
  const isWhole = !cutShort && !lacksLast
  return {
    replayed: {
      ...replayed,
      final: isWhole ? replayed.final : null,
      finished: isWhole && (saysOver || reachesAnEnd(game, played.at(-1)!.table)),
      skipped: skipped.length,
    },
    faults,
    warnings: [...warnings, ...disputeWarnings(replayed)],
  }
}

function cutWarning({ rounds }: Game): Message {
  const last = rounds.at(-1)
  return last
    ? message('replayWarnings.cutShort', { round: roundTitle(last) })
    : message('replayWarnings.gameLeftOut')
}

/** Takes the bytes of a file, once unzipped, or pasted text. A log with no sound round fails with its first fault. */
export function readLog(source: Uint8Array | string): Result<Log> {
  const checked = orRefusal(() =>
    gamesIn(typeof source === 'string' ? source : decodeText(source))
      .map(withoutEmptySeat)
      .map(check),
  )
  if (!checked.ok) return checked
  const games = checked.value.flatMap(({ replayed }) => replayed ?? [])
  if (!games.length) {
    const error = checked.value.find(({ faults }) => faults.length)?.faults[0]
    return error ? { ok: false, error } : fail('bad-log', 'replayFaults.noWholeRound')
  }
  const warnings = checked.value.flatMap((each) => each.warnings)
  return ok({ games, warnings: [...new Map(warnings.map((each) => [JSON.stringify(each), each])).values()] })
}
