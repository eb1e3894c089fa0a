import { z } from 'zod'
import type { FlowerPattern } from './patterns'
import { FLOWER_LIMITS, flowerTableSchema, wholeNumber } from './table'

/** The patterns that the tiles cannot show. */
export const FLOWER_FLAGS = [
  'replacement-tile',
  'last-tile',
  'robbing-kong',
] as const satisfies FlowerPattern[]

export const DEFAULT_CENTS_PER_FLOWER = 100

export const centsPerFlowerSchema = wholeNumber(
  'The price of a flower, in cents,',
  1,
  FLOWER_LIMITS.centsPerFlower,
)

/** The fields of a `flowers` request. `hand` is without the winning tile. */
export const flowersRequestSchema = z.strictObject({
  hand: z.string(),
  win: z.string(),
  tsumo: z.boolean(),
  flowerTiles: wholeNumber('The number of flower tiles', 0, FLOWER_LIMITS.flowerTiles).optional(),
  doublings: wholeNumber('The number of doublings', 0, FLOWER_LIMITS.doublings).optional(),
  centsPerFlower: centsPerFlowerSchema.optional(),
  flags: z.array(z.enum(FLOWER_FLAGS)).optional(),
  /** The names of the rows whose box is ticked. */
  ticked: z.array(z.string()).max(FLOWER_LIMITS.rows).optional(),
  table: flowerTableSchema.optional(),
})
export type FlowersRequest = z.infer<typeof flowersRequestSchema>
