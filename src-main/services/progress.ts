import { standingsOf } from '@main/learning/standings'
import { CALENDAR_DAYS, FORECAST_DAYS } from '@shared/app/progress'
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
      return ok({
        ...standings(),
        today,
        firstDay: storage.totals.firstDay(),
        fromDay,
        toDay,
        days: storage.totals.days(fromDay, toDay, kind),
        ratings: storage.totals.ratings(fromDay, toDay, kind),
        calendar: storage.totals.days(toDay - CALENDAR_DAYS + 1, toDay),
        forecast: forecast(today, dueIds.length),
        bestRuns: storage.totals.bestRuns(),
      })
    },
  }
}
