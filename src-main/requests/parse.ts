import { z } from 'zod'
import { formatHand, parseHand } from '@shared/notation'
import { defineOperation } from './operation'

/** Reads the notation alone: the size of the hand and the copies of a tile are not checked. */
export const parse = defineOperation({
  schema: z.strictObject({ hand: z.string() }),
  solve: ({ hand }) => parseHand(hand),
  toAnswer: (hand) => ({ hand: formatHand(hand) }),
})
