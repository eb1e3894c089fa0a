/** What the main thread needs of the judge. It stands apart, so that the main thread loads no engine. */
import type { GameReview, ThemeCost } from '@shared/app/games'

/** The costliest first. A mistake counts in full under each of its themes. */
export function themeCosts(reviews: GameReview[]): ThemeCost[] {
  const costs = new Map<string, ThemeCost>()
  for (const { themes, tilesLost, pointsLost } of reviews.flatMap(({ mistakes }) => mistakes))
    for (const theme of themes) {
      const cost = costs.get(theme) ?? { theme, mistakes: 0, tilesLost: 0, pointsLost: 0 }
      cost.mistakes++
      cost.tilesLost += tilesLost
      cost.pointsLost += pointsLost ?? 0
      costs.set(theme, cost)
    }
  return [...costs.values()].sort(byCost)
}

type Loss = { pointsLost: number | null; tilesLost: number }

export const byCost = (a: Loss, b: Loss): number =>
  (b.pointsLost ?? 0) - (a.pointsLost ?? 0) || b.tilesLost - a.tilesLost

/** Raise it whenever judging, the outlook or the shape of a review changes: saved reviews are then made again. */
export const JUDGE_VERSION = 6
