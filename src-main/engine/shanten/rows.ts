import { VARIANTS } from '@shared/mahjong/variant'

/** The sets of the largest hand in any variant. */
export const MOST_SETS = Math.max(...Object.values(VARIANTS).map(({ sets }) => sets))

/**
 * A row gives the tiles missing for each goal: every number of sets, with and without a pair.
 * Few different rows exist (a few hundred for a numbered suit), so each has a number, and merging two is a look-up.
 */
export const ROW = 2 * (MOST_SETS + 1)
export const UNREACHABLE = 63

/** The place in a row of the goal with this many sets and pairs. */
export const cellOf = (sets: number, pairs: number): number => sets * 2 + pairs

/** Only one side may supply the pair, so a goal without one is split over even cells alone. */
export const splitStride = (goal: number): number => 2 - (goal & 1)

/** In a closure, which keeps the tables private and lets V8 treat them as constants under any bundler. */
function createRows() {
  /** Not a power of two, which would crowd `merged` into a few cache lines. */
  const CAPACITY = 2080
  /** More rows than one question can add. */
  const MARGIN = 1000

  const cells = new Uint8Array(CAPACITY * ROW)
  /** 0 where not yet worked out, so rows count from 1. */
  const merged = new Uint16Array(CAPACITY * CAPACITY)
  const numbers = new Map<string, number>()

  function numberOfRow(row: Uint8Array): number {
    const key = String.fromCharCode(...row)
    let number = numbers.get(key)
    if (!number) {
      number = numbers.size + 1
      numbers.set(key, number)
      cells.set(row, number * ROW)
    }
    return number
  }

  const missingIn = (row: number, cell: number): number => cells[row * ROW + cell]!

  function mergeAnew(a: number, b: number): number {
    const row = new Uint8Array(ROW).fill(UNREACHABLE)
    for (let goal = 0; goal < ROW; goal++)
      for (let cell = 0; cell <= goal; cell += splitStride(goal))
        row[goal] = Math.min(row[goal]!, missingIn(a, cell) + missingIn(b, goal - cell))
    return (merged[a * CAPACITY + b] = numberOfRow(row))
  }

  /** The row of two suits, or groups of suits, together. */
  const merge = (a: number, b: number): number => merged[a * CAPACITY + b] || mergeAnew(a, b)

  const rowsAreFull = (): boolean => numbers.size > CAPACITY - MARGIN

  function forgetRows(): void {
    merged.fill(0, 0, (numbers.size + 1) * CAPACITY)
    numbers.clear()
  }

  return { numberOfRow, missingIn, merge, rowsAreFull, forgetRows }
}

export const { numberOfRow, missingIn, merge, rowsAreFull, forgetRows } = createRows()
