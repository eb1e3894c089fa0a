/**
 * The part-built hands of one walk, in flat arrays that the next walk reuses.
 * A node or an edge is named by its offset, and its fields lie at the offsets below.
 */
import { KIND_COUNT } from '@shared/tiles'

/** `key` is the plan's state below the jokers used. The rest is a `Reach` for the kinds so far. */
export const NODE = { key: 0, memory: 1, chain: 2, missing: 3, suited: 4, honours: 5, size: 6 } as const
/** `step` and `placement` index the lists that the edge was chosen from; `real` counts its ordinary tiles. */
export const EDGE = { from: 0, to: 1, real: 2, step: 3, placement: 4, size: 5 } as const

const USUAL_LENGTH = 1 << 18

export const graph = {
  nodes: new Int32Array(USUAL_LENGTH),
  edges: new Int32Array(USUAL_LENGTH),
  /** Where the edges of each kind begin, and last where they all end. */
  edgeStarts: new Int32Array(KIND_COUNT + 1),
  /** The nodes after the last kind lie between these. Each is a complete hand. */
  finishedStart: 0,
  finishedEnd: 0,
}
export type Graph = typeof graph

/** The same array, or a longer copy if it is shorter than `length`. */
export function withRoom(array: Int32Array<ArrayBuffer>, length: number): Int32Array<ArrayBuffer> {
  if (length <= array.length) return array
  const longer = new Int32Array(2 * length)
  longer.set(array)
  return longer
}

/** Lets go of what an unusually large walk needed. */
export const usualSized = (array: Int32Array<ArrayBuffer>): Int32Array<ArrayBuffer> =>
  array.length > 16 * USUAL_LENGTH ? new Int32Array(USUAL_LENGTH) : array
