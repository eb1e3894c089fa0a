export interface Series {
  name: string
  /** One for each label. Null leaves a gap. */
  values: (number | null)[]
  /** By label: the colour of a large point. */
  marks?: (string | undefined)[]
}

export interface LineChartProps {
  /** What the chart shows, for those who cannot see it. */
  title: string
  labels: string[]
  /** At most five, since each has its own colour and dashes. */
  series: Series[]
  /** What the labels count. */
  across?: string
  format?: (value: number) => string
  /** The ends of the scale. Left out, they follow the values. */
  least?: number
  most?: number
  /** Draws the first line bold, and the others grey and without points. */
  stressesFirst?: boolean
  /** Draws each line on across its nulls. */
  joinGaps?: boolean
  /** Leaves the labels to the caller, and puts the points over equal columns that start at `SCALE_WIDTH`. */
  overColumns?: boolean
}

/** In pixels. */
export const SCALE_WIDTH = 44

/** Lines differ in their dashes too, so that colour is never the only sign. */
export const LINE_STYLES = [
  { colour: 'var(--accent)', dashes: [] },
  { colour: 'var(--focus)', dashes: [9, 4] },
  { colour: 'var(--mistake)', dashes: [2, 3] },
  { colour: 'var(--joker)', dashes: [10, 3, 2, 3] },
  { colour: 'var(--muted)', dashes: [5, 5] },
] satisfies { colour: string; dashes: number[] }[]

export function lineStyle(index: number, stressesFirst = false): (typeof LINE_STYLES)[number] {
  const style = LINE_STYLES[index]!
  return stressesFirst && index ? { ...style, colour: 'var(--outline)' } : style
}
