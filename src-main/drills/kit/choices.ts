/** Picks wrong answers so that the right one does not stand out by its size. */
import type { Random } from '@main/engine/random'

export const CHOICES = 4
const USUAL_LEAN = 1.35

/**
 * `right`, and wrong values on either side of it. `slips` has the likeliest first. A small answer has few values
 * below it, so where there are some each is favoured by `lean`: over many questions, no rank is a good
 * guess.
 */
export function around(
  right: number,
  slips: number[],
  random: Random,
  { count = CHOICES, lean = USUAL_LEAN } = {},
): number[] {
  const wrong = [...new Set(slips)]
  const [below, above] = [wrong.filter((each) => each < right), wrong.filter((each) => each > right)]
  const ranks = [...Array(count).keys()].filter(
    (rank) => rank <= below.length && count - 1 - rank <= above.length,
  )
  if (!ranks.length) return [right]
  const rank = random.weighted(ranks.map((each) => [each, lean ** each]))
  return [right, ...below.slice(0, rank), ...above.slice(0, count - 1 - rank)]
}

export const nearestFirst = (right: number, values: number[]): number[] =>
  values.toSorted((a, b) => Math.abs(a - right) - Math.abs(b - right))
