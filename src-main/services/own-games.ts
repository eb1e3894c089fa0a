/** The stored games with the player's seat and review in each, as My games and Today both read them. */
import { recentHabits } from '@main/learning/across-games'
import { dayIn } from '@main/logs/dates'
import type { GameRow } from '@main/storage/games'
import { localDay, type Day } from '@shared/app/days'
import { isCoached, type Tally } from '@shared/app/games'
import type { Habit } from '@shared/app/habits'
import type { LastGame } from '@shared/app/today'
import { seatsIn, type Seat } from '@shared/mahjong/game'
import type { Context } from './context'
import { REVIEW_VERSION } from './game-reviews'

type Storage = Context['storage']

export interface OwnGame {
  row: GameRow
  day: Day
  isDayOfImport: boolean
  seat: Seat | null
  /** Undefined until the game has been reviewed for that seat. */
  tally?: Tally
}

/** Null unless just one player has a name of "me". */
function seatIn({ seat, header }: GameRow, ownNames: string[]): Seat | null {
  const named = seatsIn(header.names).filter((each) => ownNames.includes(header.names[each]!))
  return seat ?? (named.length === 1 ? named[0]! : null)
}

export function ownGame(storage: Storage, row: GameRow, names = storage.settings.read().ownNames): OwnGame {
  const seat = seatIn(row, names)
  const played = row.header.day ?? dayIn(row.header.title) ?? dayIn(row.source)
  return {
    row,
    day: played ?? localDay(row.importedAt),
    isDayOfImport: played === undefined,
    seat,
    tally: seat === null ? undefined : storage.games.tally(row.id, seat, REVIEW_VERSION),
  }
}

/** The latest first. */
export function ownGames(storage: Storage): OwnGame[] {
  const names = storage.settings.read().ownNames
  return storage.games
    .all()
    .map((row) => ownGame(storage, row, names))
    .sort((a, b) => b.day - a.day)
}

export const mistakesIn = ({ tally }: OwnGame): number | null =>
  tally?.habits.reduce((sum, { mistakes }) => sum + mistakes, 0) ?? null

/** It gives no place for a game of the first release, where only a replay can tell whether the game was finished. */
export function lastGameAmong([game]: OwnGame[]): LastGame | null {
  if (!game) return null
  const { row, seat } = game
  const isWhole = seat !== null && row.header.cutShort === false
  return {
    id: row.id,
    result: isWhole ? { scores: row.header.scores, seat } : null,
    mistakes: mistakesIn(game),
    isCoached: isCoached(row.header),
  }
}

/** One mistake is no habit. */
export function costliestHabit(games: OwnGame[]): Habit | undefined {
  const [costliest] = recentHabits(games.flatMap(({ tally }) => tally ?? []))
  return costliest && costliest.mistakes > 1 ? costliest.habit : undefined
}
