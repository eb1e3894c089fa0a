/** Imported games, and their reviews, which can be dropped at any time and are then made again. */
import type { DatabaseSync } from 'node:sqlite'
import type { GameHeader, StoredGame } from '@main/logs/stored'
import type { GameReview, Tally } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { inTransaction, jsonIn, statementsOn, type Row, type Sql } from './database'

export interface GameRow {
  id: string
  source: string
  importedAt: number
  /** The player's own choice of "me" for this game. */
  seat: Seat | null
  header: GameHeader
}

export interface IncomingGame extends StoredGame {
  id: string
  /** The ids of the same game cut short, from its first round on. */
  beginnings: string[]
  source: string
}

export interface AddedGame {
  id: string
  isNew: boolean
  /** The ids of shorter copies, which are now gone. */
  replaces: string[]
}

const rowFrom = ({ id, source, imported_at: importedAt, seat, header }: Row): GameRow =>
  ({ id, source, importedAt, seat, header: jsonIn(header) }) as GameRow

/** Of two logs of the same rounds and players: it knows that the game ended, or the first release read the other. */
const isBetterRead = (header: GameHeader, kept: GameHeader): boolean =>
  header.names.every((name, seat) => name === kept.names[seat]) &&
  (kept.cutShort === undefined ? header.cutShort !== undefined : kept.cutShort && header.cutShort === false)

export class GameTable {
  private readonly sql: Sql

  constructor(private readonly database: DatabaseSync) {
    this.sql = statementsOn(database)
  }

  /** Gives, for each, the id under which it is kept. Of two copies of a game, the longer stays. */
  add(games: IncomingGame[], importedAt: number): AddedGame[] {
    return inTransaction(this.database, () => games.map((incoming) => this.addOne(incoming, importedAt)))
  }

  /** Takes a game from another computer, within the caller's transaction. Gives whether it was new. */
  adopt(incoming: IncomingGame, importedAt: number, seat: Seat | null): boolean {
    const { id, isNew } = this.addOne(incoming, importedAt)
    this.sql('UPDATE games SET seat = coalesce(seat, ?) WHERE id = ?').run(seat, id)
    return isNew
  }

  private addOne({ id, beginnings, source, header, rounds }: IncomingGame, importedAt: number): AddedGame {
    const ids = [...beginnings, id]
    const copies = this.sql(
      'SELECT id, source, imported_at, seat, header, beginnings FROM games WHERE opening = ?',
    )
      .all(ids[0]!)
      .map((row) => ({ ...rowFrom(row), beginnings: jsonIn(row.beginnings) as string[] }))
    // A copy that lacks a round in the middle is no beginning of the whole game, but has the same first round.
    const kept = copies.find(
      (copy) =>
        copy.id === id ||
        copy.beginnings.includes(id) ||
        (header.skipped && copy.header.length >= header.length),
    )
    if (kept?.id === id && isBetterRead(header, kept.header))
      this.sql('UPDATE games SET header = ?, rounds = ? WHERE id = ?').run(JSON.stringify(header), rounds, id)
    if (kept) return { id: kept.id, isNew: false, replaces: [] }
    const shorter = copies.filter(
      (copy) => beginnings.includes(copy.id) || (copy.header.skipped && copy.header.length < header.length),
    )
    for (const copy of shorter) this.delete(copy.id)
    this.sql(
      `INSERT INTO games (id, opening, imported_at, source, seat, header, beginnings, rounds)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(
      id,
      ids[0]!,
      importedAt,
      source,
      shorter[0]?.seat ?? null,
      JSON.stringify(header),
      JSON.stringify(beginnings),
      rounds,
    )
    return { id, isNew: true, replaces: shorter.map((copy) => copy.id) }
  }

  /** The latest import first. Sites name their files by date, so within one import the last name leads. */
  all(): GameRow[] {
    return this.sql(
      'SELECT id, source, imported_at, seat, header FROM games ORDER BY imported_at DESC, source DESC, id',
    )
      .all()
      .map(rowFrom)
  }

  find(id: string): (GameRow & StoredGame) | undefined {
    const row = this.sql('SELECT * FROM games WHERE id = ?').get(id)
    return row && { ...rowFrom(row), rounds: String(row.rounds) }
  }

  chooseSeat(id: string, seat: Seat): void {
    this.sql('UPDATE games SET seat = ? WHERE id = ?').run(seat, id)
  }

  remove(id: string): void {
    inTransaction(this.database, () => this.delete(id))
  }

  private delete(id: string): void {
    this.sql('DELETE FROM games WHERE id = ?').run(id)
    this.sql('DELETE FROM game_reviews WHERE game_id = ?').run(id)
  }

  /** A review of another version counts as none. */
  private partOfReview(path: string, id: string, seat: Seat, version: number): unknown {
    const row = this.sql(
      'SELECT review -> ? AS part FROM game_reviews WHERE game_id = ? AND seat = ? AND judge = ?',
    ).get(path, id, seat, version)
    return row && jsonIn(row.part)
  }

  review(id: string, seat: Seat, version: number): GameReview | undefined {
    return this.partOfReview('$', id, seat, version) as GameReview | undefined
  }

  tally(id: string, seat: Seat, version: number): Tally | undefined {
    return this.partOfReview('$.tally', id, seat, version) as Tally | undefined
  }

  /** The game may have been removed while it was reviewed. */
  saveReview(id: string, seat: Seat, version: number, review: GameReview): void {
    this.sql(
      'INSERT OR REPLACE INTO game_reviews (game_id, seat, judge, review) SELECT id, ?, ?, ? FROM games WHERE id = ?',
    ).run(seat, version, JSON.stringify(review), id)
  }
}
