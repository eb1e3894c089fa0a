/** Daily totals, summed into the points of a chart. */
import type { Day } from '@shared/app/days'
import type { DayRating, DayTotals, Progress } from '@shared/app/progress'
import { DRILL_KINDS, type PracticeKind } from '@shared/drills'

const LONGEST_DAILY_SPAN = 31
/** Fewer points make no trend. */
export const DAYS_FOR_A_CHART = 4

export interface Period {
  from: Day
  to: Day
}

export const within = <T extends { day: Day }>(rows: T[], { from, to }: Period): T[] =>
  rows.filter(({ day }) => day >= from && day <= to)

/** Days, or weeks for a long span. The time before the player began is left out. */
export function periodsOf({
  fromDay,
  toDay,
  firstDay,
}: Pick<Progress, 'fromDay' | 'toDay' | 'firstDay'>): Period[] {
  const days = toDay - Math.max(fromDay, firstDay ?? fromDay) + 1
  const size = days > LONGEST_DAILY_SPAN ? 7 : 1
  return Array.from({ length: Math.ceil(days / size) }, (_, back) => {
    const to = toDay - back * size
    return { from: to - size + 1, to }
  }).reverse()
}

export const totalOf = (days: DayTotals[], figure: keyof DayTotals): number =>
  days.reduce((sum, day) => sum + day[figure], 0)

/** Null without a first try. */
export function perFirstTry(days: DayTotals[], figure: 'firstTriesRight' | 'firstTriesMs'): number | null {
  const tries = totalOf(days, 'firstTries')
  return tries ? totalOf(days, figure) / tries : null
}

/** The drills that have a rating, those with the most first tries first. */
export function mostPlayed(ratings: DayRating[]): { kind: PracticeKind; days: DayRating[] }[] {
  const tries = (days: DayRating[]): number => days.reduce((sum, { firstTries }) => sum + firstTries, 0)
  return DRILL_KINDS.map((kind) => ({ kind, days: ratings.filter((each) => each.kind === kind) }))
    .filter(({ days }) => days.length)
    .sort((a, b) => tries(b.days) - tries(a.days))
}
