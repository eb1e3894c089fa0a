/** What the Analyse screen shows of one position. */
import { z } from 'zod'
import type { Accepted, Analysis, Arrangement } from '../mahjong/analysis'
import type { Advice } from '../mahjong/coach'
import type { Piece } from '../mahjong/hand'
import { positionRequestSchema } from '../mahjong/position'
import { scoreRequestSchema } from '../mahjong/riichi/request'
import { WINDS, type Kind, type Wind } from '../mahjong/tiles'

/** The indicators and the player's own discards lie apart from the other seen tiles. */
export const studiedPositionSchema = positionRequestSchema.extend({
  round: z.enum(WINDS).optional(),
  dora: z.string().optional(),
  ownDiscards: z.string().optional(),
})
export type StudiedPosition = z.infer<typeof studiedPositionSchema>

export const studiedWinSchema = scoreRequestSchema.extend({ ownDiscards: z.string().optional() })
export type StudiedWin = z.infer<typeof studiedWinSchema>

export interface FinishedWait extends Accepted {
  finished: Arrangement
}

/** A wait that completes the hand but has no yaku, even on self-draw. */
export interface YakulessWait extends Accepted {
  /** The other round winds, if any, that would give it one. */
  unlessRound: Wind[]
}

export interface Study {
  analysis: Analysis
  /** How many ordinary tiles the player has not seen. */
  unseen: number
  /** For a ready hand of 3k+1 tiles. */
  waits: FinishedWait[]
  /** Among those waits. */
  yakuless: YakulessWait[]
  /** Among the waits after each discard that leaves the hand ready, by its key. */
  yakulessAfter: Record<string, YakulessWait[]>
  /** Machi scores this game, and the hand has no set left out. */
  canBeScored: boolean
  /** The waits that the player has discarded, now and after each such discard. */
  furiten: Kind[]
  furitenAfter: Record<string, Kind[]>
  /** What leaves the hand, by the key of a piece in it or of a row of its tables. */
  thrown: Record<string, Piece>
  /** Null for a hand with jokers. */
  nearest: Arrangement | null
}

/** The coach's view of a table. A win is not among its options. */
export interface TableStudy extends Advice {
  canWin: boolean
  /** The player's place in the game so far, from 1. */
  place: number
}

/** Such a win is still scored, since the rules of scoring do not list it as impossible. */
export interface WinDoubts {
  /** For a win claimed by robbing a quad, the winning tiles with another copy in the hand or the indicators. */
  unrobbable?: Kind[]
  /** The waits that the player has discarded, unless the win is by self-draw. */
  furiten?: Kind[]
}

/** The chance of at least one of `useful` tiles in `draws` draws from `unseen`, without replacement. */
export function chanceWithin(draws: number, useful: number, unseen: number): number {
  let allMiss = 1
  for (let drawn = 0; drawn < Math.min(draws, unseen); drawn++)
    allMiss *= Math.max(0, unseen - useful - drawn) / (unseen - drawn)
  return 1 - allMiss
}
