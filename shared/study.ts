/** What the Analyse screen shows of one position. */
import type { Accepted, Analysis, Arrangement } from './analysis'

export interface FinishedWait extends Accepted {
  finished: Arrangement
}

export interface Study {
  analysis: Analysis
  /** How many ordinary tiles the player has not seen. */
  unseen: number
  /** For a ready hand of 3k+1 tiles. */
  waits: FinishedWait[]
  /** Null for a hand with jokers. */
  nearest: Arrangement | null
}

/** The chance of at least one of `useful` tiles in `draws` draws from `unseen`, without replacement. */
export function chanceWithin(draws: number, useful: number, unseen: number): number {
  let allMiss = 1
  for (let drawn = 0; drawn < Math.min(draws, unseen); drawn++)
    allMiss *= Math.max(0, unseen - useful - drawn) / (unseen - drawn)
  return 1 - allMiss
}
