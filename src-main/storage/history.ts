/** Writes to the logs, and keeps the derived tables in step: as each row is added, or all over again. */
import type { DatabaseSync } from 'node:sqlite'
import { CLOCK_SLACK_MS, correctClocks, type Timing } from '@main/learning/clock-errors'
import type { AttemptRecord, ReviewAct, ReviewActRecord, SessionRecord } from '@main/learning/history'
import { itemAfterAct, itemAfterAttempt } from '@main/learning/items'
import { skillAfter, trackAsked, type Skill, type Track } from '@main/learning/ratings'
import { attemptFrom, AttemptLog } from './attempts'
import { inTransaction, jsonIn, statementsOn, type Row, type Sql } from './database'
import { ReviewItems } from './review-items'
import { Totals } from './totals'

/** The whole of the player's history. Two computers are joined by the union of these rows by `id`, and a rebuild. */
export const LOG_TABLES = ['sessions', 'attempts', 'review_acts'] as const
export const DERIVED_TABLES = [
  'review_items',
  'notebook',
  'skills',
  'daily_totals',
  'runs',
  'best_runs',
] as const

const ROWS_A_REPORT = 1000

/** A row of either log. */
interface Turn extends Timing {
  isAct: 0 | 1
  rowid: number
}

/** At the same stamp, attempts come before acts. */
const TURNS = `
  SELECT stamp, 0 AS isAct, id, rowid, answered_at AS time, day FROM attempts UNION ALL
  SELECT stamp, 1, id, rowid, acted_at, day FROM review_acts ORDER BY stamp, isAct, id`

/** Among the settings, but none of the player's: the last stamp when the clock's errors were last looked into. */
const CLOCK_CHECKED = 'clockCheckedAt'

const actFrom = (row: Row): ReviewActRecord => ({
  id: String(row.id),
  itemId: String(row.item_id),
  actedAt: Number(row.acted_at),
  day: Number(row.day),
  act: jsonIn(row.act) as ReviewAct,
})

class History {
  constructor(
    private readonly database: DatabaseSync,
    private readonly sql: Sql,
    private readonly attempts: AttemptLog,
    private readonly items: ReviewItems,
    private readonly totals: Totals,
  ) {}

  addAttempt(attempt: AttemptRecord, session: SessionRecord): void {
    this.atomically(() => {
      this.attempts.add(attempt, session, this.stampFor(attempt.answeredAt))
      const track = trackAsked(attempt)
      this.totals.saveSkill(track, this.applyAttempt(attempt, session, this.totals.skill(track)))
    })
  }

  addAct(record: ReviewActRecord): void {
    const { id, itemId, actedAt, day, act } = record
    this.atomically(() => {
      this.sql(
        'INSERT INTO review_acts (id, stamp, item_id, acted_at, day, act) VALUES (?, ?, ?, ?, ?, ?)',
      ).run(id, this.stampFor(actedAt), itemId, actedAt, day, JSON.stringify(act))
      this.applyAct(record)
    })
  }

  /** There is nothing yet that a backup would save. */
  isEmpty(): boolean {
    return [...LOG_TABLES, 'games', 'problem_sets'].every(
      (table) => !this.sql(`SELECT 1 FROM ${table} LIMIT 1`).get(),
    )
  }

  /** Works every derived table out again, streaming the logs. If `onProgress` throws, nothing changes. */
  rebuild(onProgress?: (fraction: number) => void, now = Date.now()): void {
    this.atomically(() => this.replay(this.correctedTurns(now) ?? this.turns(), onProgress))
  }

  /** Rebuilds, once for each error, if the history has gone on after a clock that was ahead. */
  recoverFromClock(now: number): void {
    const last = this.lastStamp()
    const checked = this.sql('SELECT value FROM settings WHERE name = ?').get(CLOCK_CHECKED)?.value
    if (last - Math.max(now, Number(checked ?? 0)) <= CLOCK_SLACK_MS || !this.hasOverstamped()) return
    this.atomically(() => {
      const turns = this.correctedTurns(now)
      if (turns) this.replay(turns)
      this.sql('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)').run(CLOCK_CHECKED, String(last))
    })
  }

  private replay(turns: Iterable<Turn>, onProgress: (fraction: number) => void = () => {}): void {
    for (const table of DERIVED_TABLES) this.database.exec(`DELETE FROM ${table}`)
    const { total } = this.sql(
      'SELECT (SELECT count(*) FROM attempts) + (SELECT count(*) FROM review_acts) AS total',
    ).get()!
    const skills = new Map<Track, Skill>()
    let session: SessionRecord | undefined
    let done = 0
    for (const { isAct, rowid, day } of turns) {
      if (done++ % ROWS_A_REPORT === 0) onProgress((done - 1) / Number(total))
      const row = this.sql(`SELECT * FROM ${isAct ? 'review_acts' : 'attempts'} WHERE rowid = ?`).get(rowid)!
      if (isAct) {
        this.applyAct({ ...actFrom(row), day })
        continue
      }
      const attempt = attemptFrom(row)
      if (session?.id !== row.session_id) session = this.attempts.session(String(row.session_id))
      const track = trackAsked(attempt)
      const skill = skills.get(track) ?? this.totals.skill(track)
      skills.set(track, this.applyAttempt(attempt, session, skill, day))
    }
    for (const [track, skill] of skills) this.totals.saveSkill(track, skill)
    onProgress(1)
  }

  /** Joins the caller's transaction, if there is one. */
  private atomically(work: () => void): void {
    if (this.database.isTransaction) work()
    else inTransaction(this.database, work)
  }

  private lastStamp(): number {
    const { last } = this.sql(
      `SELECT max(coalesce((SELECT max(stamp) FROM attempts), 0),
                  coalesce((SELECT max(stamp) FROM review_acts), 0)) AS last`,
    ).get()!
    return Number(last)
  }

  private stampFor(time: number): number {
    return Math.max(time, this.lastStamp() + 1)
  }

  private hasOverstamped(): boolean {
    return !!this.sql(
      `SELECT 1 FROM attempts WHERE stamp - answered_at > :slack UNION ALL
       SELECT 1 FROM review_acts WHERE stamp - acted_at > :slack`,
    ).get({ slack: CLOCK_SLACK_MS })
  }

  private turns(): Iterable<Turn> {
    return this.database.prepare(TURNS).iterate() as Iterable<unknown> as Iterable<Turn>
  }

  /** Undefined where the stamps are right. Only a history with a clock error is held in memory. */
  private correctedTurns(now: number): Turn[] | undefined {
    if (!this.hasOverstamped()) return undefined
    const turns = Array.from(this.turns(), ({ stamp, time, day, isAct, rowid }) => ({
      stamp,
      time,
      day,
      isAct,
      rowid,
    }))
    return correctClocks(turns, now) ? turns : undefined
  }

  /** Gives the drill's skill after the attempt, for the caller to save. The schedule counts from `day`. */
  private applyAttempt(
    attempt: AttemptRecord,
    session: SessionRecord | undefined,
    before: Skill,
    day = attempt.day,
  ): Skill {
    const { itemId, mode } = attempt
    if (itemId) this.items.update(itemId, (item) => itemAfterAttempt(itemId, item, { ...attempt, day }))
    const skill = mode === 'practice' ? skillAfter(before, attempt, session?.theme) : before
    this.totals.addToDay(attempt, mode === 'practice' ? skill.rating : null)
    if (session) this.totals.addToRun(attempt, session)
    return skill
  }

  private applyAct(record: ReviewActRecord): void {
    this.items.update(record.itemId, (item) => itemAfterAct(item, record))
  }
}

export function historyOn(database: DatabaseSync) {
  const sql = statementsOn(database)
  const [attempts, items, totals] = [new AttemptLog(sql), new ReviewItems(sql), new Totals(sql)]
  return { history: new History(database, sql, attempts, items, totals), attempts, items, totals }
}
