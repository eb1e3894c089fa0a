/** Where a game stands, without any tiles, and what a player needs from its last round. */
import { z } from 'zod'
import { bySeatSchema, gameRulesSchema, seatSchema, type FinalResult, type Seat } from './game'
import type { Payout } from './points'
import { MAX_COUNTERS } from './riichi/request'
import { rulesSchema } from './rules'

/** No score comes near this. */
export const MAX_SCORE = 100_000_000
export const scoreSchema = z.int().min(-MAX_SCORE).max(MAX_SCORE)
const counterSchema = z.int().min(0).max(MAX_COUNTERS)

/** Seats go by the winds of this round, so seat 0 is the dealer. Questions store it, so it can only grow. */
export const standingSchema = z.strictObject({
  /** 0 is East 1. */
  number: z.int().min(0).max(15),
  honba: counterSchema,
  sticks: counterSchema,
  /** With the sticks already off them. */
  scores: bySeatSchema(scoreSchema),
  rules: rulesSchema,
  game: gameRulesSchema,
})
export type Standing = z.infer<typeof standingSchema>

export const DEALER: Seat = 0

export const ownStandingSchema = standingSchema.extend({ seat: seatSchema })
export type OwnStanding = z.infer<typeof ownStandingSchema>

/** A value that a hand can have. Its payout is without honba. From a mangan up, `han` is the first of its limit. */
export interface HandValue {
  han: number
  fu: number
  payout: Payout
}

/** What one ending of the round leads to. */
export interface Aftermath {
  changes: number[]
  scores: number[]
  /** The player's. A tie that is shared counts as the lower place. */
  place: number
  /** By seat, were the game to end here. */
  results: FinalResult[]
  goesOn: boolean
}

export type Need = HandValue & Aftermath

export interface LastRoundStudy {
  standing: OwnStanding
  /** As the scores stand. */
  now: Aftermath
  /** From first place to the one above the player's. By the seat that pays, which is the player's own for a self-draw. */
  needs: (Need | null)[][]
  /** An exhaustive draw, for each set of opponents who may be ready. */
  draws: { others: Seat[]; ready: Aftermath; notReady: Aftermath }[]
}
