import { trackOf, type Track } from '@main/learning/ratings'
import { standingsOf } from '@main/learning/standings'
import { variantFor } from '@shared/app/player'
import { CALENDAR_DAYS, FORECAST_DAYS } from '@shared/app/progress'
import { DRILL_KINDS, type PracticeKind } from '@shared/drills'
import type { HandlersOf } from '@shared/ipc/call'
import type { PROGRESS_CALLS } from '@shared/ipc/practice'
import { ok } from '@shared/result'
import { learnerIn } from './context'
import { todaysQueue, type ReviewContext } from './review'

export function progressService(context: ReviewContext): HandlersOf<typeof PROGRESS_CALLS> {
  const { storage } = context
  const standings = () => standingsOf(learnerIn(storage).skillIn)

  /** What the cap holds back on one day is carried to the next. */
  function forecast(today: number, dueToday: number): number[] {
    const cap = storage.settings.read().reviewsADay
    const most = cap * FORECAST_DAYS
    let waiting = storage.items.dueIds(today, most).length - dueToday
    const dueDays = storage.items.dueDaysAfter(today, most)
    const counts = [dueToday]
    for (let day = today + 1; counts.length < FORECAST_DAYS; day++) {
      waiting += dueDays.filter((due) => due === day).length
      counts.push(Math.min(cap, waiting))
      waiting -= counts.at(-1)!
    }
    return counts
  }

  return {
    'progress.standings': () => ok(standings()),

    'progress.read'({ days, daysAgo, kind }) {
      const { today, dueIds } = todaysQueue(context)
      const toDay = today - daysAgo
      const fromDay = toDay - days + 1
      const settings = storage.settings.read()
      const ownTrack = (each: PracticeKind): Track => trackOf(each, variantFor(settings, each))
      const kinds = new Map(DRILL_KINDS.map((each) => [ownTrack(each), each]))
      /** Each drill is shown in the game that it now deals. */
      const own = <Row extends { kind: Track }>(rows: Row[]) =>
        rows.flatMap((row) => (kinds.has(row.kind) ? [{ ...row, kind: kinds.get(row.kind)! }] : []))
      const track = kind && ownTrack(kind)
      return ok({
        ...standings(),
        today,
        firstDay: storage.totals.firstDay(),
        fromDay,
        toDay,
        days: storage.totals.days(fromDay, toDay, track),
        ratings: own(storage.totals.ratings(fromDay, toDay, track)),
        calendar: storage.totals.days(toDay - CALENDAR_DAYS + 1, toDay),
        forecast: forecast(today, dueIds.length),
        bestRuns: own(storage.totals.bestRuns()),
      })
    },
  }
}
