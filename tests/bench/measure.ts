/** Timing that is fair on a busy machine: the contenders take turns, and every round has new hands. */

/** One line of the table. A file in `rows/` exports one as its default. */
export interface Row {
  id: string
  /** What the ratio divides, as the table prints it. */
  what: string
  target: { atLeast: number } | { atMost: number }
  /** It is slow or needs files of the user's, so it runs only when it is named. */
  onlyByName?: boolean
  /** One figure for each sort of input. The row's ratio is the worst of them. */
  measure(): Figure[] | Promise<Figure[]>
}

export interface Figure {
  name: string
  ratio: number
  /** The times behind the ratio. */
  detail: string
  /** Printed for interest, and no part of the row's ratio. */
  aside?: boolean
}

const WARM_UP_ROUNDS = 2
const ROUNDS = 9

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!

/** The least value that this share of the values, in per cent, does not exceed. */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1]!

export const formatTime = (ms: number): string =>
  ms < 1 ? `${Number((ms * 1000).toPrecision(3))} µs` : `${Number(ms.toPrecision(3))} ms`

/** Answers end up here, so that the compiler cannot drop the work. */
const kept: unknown[] = []

/** Milliseconds for one call. */
export function timeOf(work: () => unknown): number {
  const start = performance.now()
  kept[0] = work()
  return performance.now() - start
}

/** Milliseconds for each input, timed together: for calls too short for the clock. */
export const meanTime = <Input>(inputs: readonly Input[], work: (input: Input) => unknown): number =>
  timeOf(() => {
    for (const input of inputs) kept[1] = work(input)
  }) / inputs.length

/** Milliseconds for the median input, each timed alone. */
export const medianTime = <Input>(inputs: readonly Input[], work: (input: Input) => unknown): number =>
  median(inputs.map((input) => timeOf(() => work(input))))

/** Lets the compiler settle and the engine's tables fill, on inputs that are never timed. */
export function warmUp(calls: number, work: () => unknown): void {
  for (let call = 0; call < calls; call++) kept[0] = work()
}

/** `round` deals new hands and times both sides on them. Gives each side's median over the rounds. */
export function race(round: () => { ours: number; peer: number }): {
  ours: number
  peer: number
  detail: string
} {
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, round).slice(WARM_UP_ROUNDS)
  const ours = median(rounds.map((each) => each.ours))
  const peer = median(rounds.map((each) => each.peer))
  return { ours, peer, detail: `ours ${formatTime(ours)}, peer ${formatTime(peer)}` }
}
