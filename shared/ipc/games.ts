import { z } from 'zod'
import {
  MAX_LOG_BYTES,
  type GameReview,
  type GamesOverview,
  type ImportReport,
  type OpenGame,
  type Step,
  type StudiedDecision,
} from '../app/games'
import { seatSchema } from '../mahjong/game'
import { issueText } from '../result'
import type { CallTable } from './call'

/** A dialog for files or for a folder, or what was last dropped on the window. No path comes from the page. */
const LOG_PICKS = ['files', 'folder', 'dropped'] as const
export type LogPick = (typeof LOG_PICKS)[number]

const id = z.string()
const player = z.strictObject({ id, seat: seatSchema })
const inRound = player.extend({ round: z.int().min(0) })

export const GAMES_CALLS = {
  /** Null if nothing was picked. It reports `progress` as the job `import`. */
  'games.import': {
    input: z.union([
      z.strictObject({ pick: z.enum(LOG_PICKS) }),
      z.strictObject({ text: z.string().max(MAX_LOG_BYTES, issueText('replayFaults.pastedTooLarge')) }),
    ]),
    output: z.custom<ImportReport | null>(),
  },
  /** The games read so far are kept. */
  'games.cancelImport': { input: z.undefined(), output: z.null() },
  'games.list': { input: z.strictObject({ limit: z.int().min(1) }), output: z.custom<GamesOverview>() },
  'games.open': { input: id, output: z.custom<OpenGame>() },
  /** Says who "me" is in this game, and remembers the name for others. */
  'games.chooseSeat': { input: player, output: z.null() },
  /** This and the next two take any seat, and change nothing about "me". */
  'games.round': { input: inRound, output: z.custom<Step[]>() },
  /** `guess` is the exact key of another action than the one played. */
  'games.decision': {
    input: inRound.extend({ move: z.int().min(0), guess: z.string().optional() }),
    output: z.custom<StudiedDecision>(),
  },
  /** It cancels the one before it, and reports `progress` as the job `game-review`. */
  'games.review': { input: player, output: z.custom<GameReview>() },
  'games.cancelReview': { input: z.undefined(), output: z.null() },
  /** Reviews the player's games, the latest first, until none awaits. It reports `progress` as the job `all-reviews`. */
  'games.reviewAll': { input: z.undefined(), output: z.null() },
  'games.cancelReviewAll': { input: z.undefined(), output: z.null() },
  'games.remove': { input: id, output: z.null() },
} satisfies CallTable
