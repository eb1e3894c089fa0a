/** Few logs say when they were played, but their ids, titles and file names often do. */
import { calendarDay, type Day } from '@shared/app/days'

/** The year, month and day in a Tenhou id, in a Mahjong Soul id, and in a date that starts with its year. */
const PATTERNS = [
  /(?<!\d)20(\d\d)(\d\d)(\d\d)\d\dgm-/,
  /(?<!\d)(\d\d)(\d\d)(\d\d)-[\da-f]{8}-/,
  /(?<!\d)20(\d\d)[-/._](\d\d?)[-/._](\d\d?)(?!\d)/,
  /(?<!\d)20(\d\d)(\d\d)(\d\d)(?!\d)/,
]

export function dayIn(text: string): Day | undefined {
  const found = PATTERNS.map((pattern) => pattern.exec(text)).find(Boolean)
  if (!found) return undefined
  const [year, month, day] = found.slice(1).map(Number) as [number, number, number]
  return calendarDay(2000 + year, month, day)
}
