/** The factors by name, from their logarithms in the same order. */
export const factorsOf = <Name extends string>(
  names: readonly Name[],
  logs: number[],
): Record<Name, number> =>
  Object.fromEntries(names.map((name, at) => [name, Math.exp(logs[at]!)])) as Record<Name, number>

const STEPS = 120
const RATE = 0.08

/**
 * Adam's gradient descent from zeros. `addSlopes` adds the slope of the loss for each parameter. Each parameter is also
 * drawn toward 0, so that a sign which is seldom seen stays mild.
 */
export function descend(count: number, addSlopes: (values: number[], slopes: number[]) => void): number[] {
  const zeros = (): number[] => Array<number>(count).fill(0)
  const [values, drift, spread] = [zeros(), zeros(), zeros()]
  for (let step = 1; step <= STEPS; step++) {
    const slopes = values.map((value) => 2 * value)
    addSlopes(values, slopes)
    for (const [at, slope] of slopes.entries()) {
      drift[at] = 0.8 * drift[at]! + 0.2 * slope
      spread[at] = 0.95 * spread[at]! + 0.05 * slope ** 2
      const rate = 2 * RATE * (1 - step / (STEPS + 1))
      values[at]! -=
        (rate * drift[at]!) / (1 - 0.8 ** step) / (Math.sqrt(spread[at]! / (1 - 0.95 ** step)) + 1e-9)
    }
  }
  return values
}
