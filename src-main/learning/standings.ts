import { DRILL_KINDS, specOf, type DrillKind } from '@shared/drills'
import type { Standings } from '@shared/progress'
import type { Skill } from './ratings'

const ANSWERS_TO_JUDGE = 5
/** One slip makes no weakness. */
const MISSES_TO_BE_WEAK = 2

/** Themes are ranked against their own drill, since ratings in different drills do not compare. */
export function standingsOf(skillIn: (kind: DrillKind) => Skill): Standings {
  const skills = DRILL_KINDS.map((kind) => ({ kind, ...skillIn(kind) })).filter(({ answers }) => answers)
  const themes = skills
    .flatMap(({ kind, rating, themes }) =>
      Object.entries(themes).map(([theme, own]) => ({ kind, theme, ...own, rating: rating + own.offset })),
    )
    .filter(
      ({ kind, theme, answers }) => answers >= ANSWERS_TO_JUDGE && Object.hasOwn(specOf(kind).themes, theme),
    )
    .sort((a, b) => a.offset - b.offset)
  return {
    drills: skills.map(({ kind, rating, answers, right }) => ({ kind, rating, answers, right })),
    themes,
    weakest: themes.find(({ answers, right }) => answers - right >= MISSES_TO_BE_WEAK) ?? null,
  }
}
