/** What both sides know of a drill. */
import { z } from 'zod'
import type { VariantId } from '../mahjong/variant'

export const LEVELS = [1, 2, 3, 4, 5] as const
export const levelSchema = z.literal(LEVELS)
export type Level = z.infer<typeof levelSchema>

export const SUBJECTS = ['discards', 'waits', 'scoring', 'defence', 'decisions'] as const
export type Subject = (typeof SUBJECTS)[number]

export const GAMES = ['riichi', 'jokers', 'fuzhou', 'taiwan', 'flowers'] as const
export type Game = (typeof GAMES)[number]

/** From no loss to the greatest. */
export const VERDICTS = ['best', 'close', 'mistake', 'blunder'] as const
export type Verdict = (typeof VERDICTS)[number]

export interface Grade {
  verdict: Verdict
  /** How much was lost, from 0 to 1, which ranks the answers that have the same verdict. */
  cost: number
}

export interface DrillSpec {
  subject: Subject
  /** The one game that it is about. Without it, the drill serves every game. */
  game?: Game
  /** The variants whose hands it deals. Without them, it keeps to four-player riichi. */
  variants?: readonly VariantId[]
  /** It compares jokers, so a game whose only joker is the gold tile has no use for it. */
  comparesJokers?: true
  /** Its questions come only from the player's own games, so it is not among the drills of Practice. */
  fromGames?: true
  /** Ids are stored, so they never change. */
  themes: readonly string[]
  /** For a drill whose questions follow on in a chain, as the turns of a hand do: how many questions a chain counts as. */
  chainCountsAs?: number
  /** For a drill that is for every game, but deals jokers above this level. */
  plainUpTo?: Level
  /**
   * All that the answer depends on. It is stored as it was asked. Whatever would give the answer away goes in an
   * optional `secret` field, which the renderer does not get.
   */
  question: z.ZodType
  answer: z.ZodType
  /** Only a type: explanations are worked out afresh, never stored. */
  explanation: z.ZodType
}
