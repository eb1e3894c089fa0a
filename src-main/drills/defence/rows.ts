/** Ranks the tiles of a hand against one threat or two. */
import { isAsSafe, isSafer, safetyOf, type Threat } from '@main/engine/defence'
import { riskOf, type SafetyRow } from '@shared/drills/defence'
import type { Danger } from '@shared/mahjong/coach'
import type { WaitKind } from '@shared/mahjong/defence'
import type { Tile } from '@shared/mahjong/tiles'

/** A row before the hand's tiles have been compared. */
export type Exposure = Omit<SafetyRow, 'best'>

/** One entry for each distinct kind among `tiles`, in their order. `dangers` go by threat. */
export function exposuresOf(threats: Threat[], tiles: readonly Tile[], dangers?: Danger[]): Exposure[] {
  const byThreat = threats.map((threat) => safetyOf(threat, tiles))
  return byThreat[0]!.map(({ tile, hidden, open }, at) => {
    const against = byThreat.map((each) => each[at]!)
    const risks = dangers?.map((danger) => danger.risks[tile]!)
    return {
      tile,
      hidden,
      against,
      open: against[1] ? [...open, ...against[1].open] : open,
      ...(risks && { risks }),
    }
  })
}

/** By threat: the kinds of wait that can hit `b`, and not `a`. */
export const extraWaits = (a: Exposure, b: Exposure): WaitKind[][] =>
  b.against.map(({ open }, at) => [...new Set(open)].filter((kind) => !a.against[at]!.open.includes(kind)))

/** It is as safe against every threat, and safer against one. */
export const isProvedSafer = (a: Exposure, b: Exposure): boolean =>
  a.against.every((own, at) => isAsSafe(own, b.against[at]!)) &&
  a.against.some((own, at) => isSafer(own, b.against[at]!))

/** A tile is best unless another is safer both by proof and, where there is one, by the estimate. The safest come first. */
export function rankedRows(exposures: Exposure[]): SafetyRow[] {
  const beats = (a: Exposure, b: Exposure): boolean =>
    isProvedSafer(a, b) && (!a.risks || riskOf(a)! < riskOf(b)!)
  return exposures
    .map((row) => ({ ...row, best: !exposures.some((other) => beats(other, row)) }))
    .sort((a, b) => (riskOf(a) ?? 0) - (riskOf(b) ?? 0) || a.open.length - b.open.length)
}

export const bestAndRivals = (rows: SafetyRow[]): [best: SafetyRow[], rivals: SafetyRow[]] => [
  rows.filter(({ best }) => best),
  rows.filter(({ best }) => !best),
]
