/** A day is a date on the player's calendar, counted from 1 January 1970. */
export type Day = number

export const DAY_MS = 86_400_000

/** The date at that moment, in this computer's time zone. */
export const localDay = (ms: number): Day =>
  Math.floor((ms - new Date(ms).getTimezoneOffset() * 60_000) / DAY_MS)

/** Midnight UTC of that date, so it must be formatted in UTC. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS)

export const dayOf = (utcDate: Date): Day => Math.floor(utcDate.getTime() / DAY_MS)

/** January is month 1. A date that the calendar lacks gives nothing. */
export function calendarDay(year: number, month: number, day: number): Day | undefined {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCMonth() === month - 1 ? dayOf(date) : undefined
}
