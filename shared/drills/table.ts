/** A real table as one seat sees it at a decision, in notation. Questions store it, so it can only grow. */
import { z } from 'zod'
import { gameRulesSchema, SEATS, seatSchema, type Seat } from '../mahjong/game'
import { SIDES } from '../mahjong/hand'
import { rulesSchema } from '../mahjong/rules'
import type { Kind, Tile } from '../mahjong/tiles'

const count = z.int().min(0)

const setSchema = z.strictObject({
  tiles: z.string(),
  /** The called tile and who gave it. Without it, the set is a concealed quad. */
  taken: z.strictObject({ tile: z.string(), from: z.enum(SIDES) }).optional(),
})

const seatTextSchema = z.strictObject({
  /** Less the stick of a riichi that stands. */
  score: z.int(),
  /** In the order discarded, with those that were called away. The next three give places in it, from 0. */
  pond: z.string(),
  fromDraw: z.array(count).optional(),
  called: z.array(count).optional(),
  riichi: count.optional(),
  doubleRiichi: z.literal(true).optional(),
  /** In the order made. */
  sets: z.array(setSchema).max(4).optional(),
})
export type SeatText = z.infer<typeof seatTextSchema>

const phaseSchema = z.discriminatedUnion('name', [
  /** After calling a sequence or triplet, the player has drawn nothing. `replacement` follows a quad. */
  z.strictObject({
    name: z.literal('turn'),
    drawn: z.string().optional(),
    replacement: z.literal(true).optional(),
  }),
  /** The tile already lies in the other seat's pond, or in its quad. */
  z.strictObject({
    name: z.literal('offer'),
    seat: seatSchema,
    tile: z.string(),
    quad: z.enum(['added', 'concealed']).optional(),
  }),
])

export const tableSchema = z.strictObject({
  /** 0 is East 1. */
  number: z.int().min(0).max(15),
  honba: count,
  sticks: count,
  dealer: seatSchema,
  /** The player's. */
  seat: seatSchema,
  /** The player's concealed tiles, with the one just drawn. */
  hand: z.string(),
  phase: phaseSchema,
  /** The player has let a winning tile go by, and cannot yet win on a discard. */
  passedWin: z.literal(true).optional(),
  tilesLeft: count,
  indicators: z.string(),
  seats: z.array(seatTextSchema).length(SEATS.length),
  /** The seat that made each discard, from the first: `0123013`. */
  order: z.string().regex(/^[0-3]*$/),
  rules: rulesSchema,
  game: gameRulesSchema.extend({ uma: z.array(z.int()).length(SEATS.length) }),
})
export type TableText = z.infer<typeof tableSchema>

/** What goes under `secret`: the concealed tiles by seat, and an empty text for the player's own. */
export const hiddenHandsSchema = z.strictObject({ hands: z.array(z.string()).length(SEATS.length) })
export type HiddenHandsText = z.infer<typeof hiddenHandsSchema>

/** An opponent's concealed tiles, shown after the answer. A hand that is not ready has no `waits`. */
export interface RevealedHand {
  seat: Seat
  tiles: Tile[]
  waits: Kind[]
}
