/** The logs of answers, and of the sessions that they were given in. */
import type { AttemptRecord, SessionRecord } from '@main/learning/history'
import type { LevelChoice } from '@shared/app/session'
import { jsonIn, type Row, type Sql } from './database'

/** Auto is stored as level 0. */
export const storedLevel = (level: LevelChoice): number => (level === 'auto' ? 0 : level)
export const levelIn = (row: Row): LevelChoice => (row.level || 'auto') as LevelChoice

export const attemptFrom = (row: Row): AttemptRecord =>
  ({
    id: row.id,
    mode: row.mode,
    itemId: row.item_id ?? undefined,
    answeredAt: row.answered_at,
    day: row.day,
    durationMs: row.duration_ms,
    slow: row.slow === 1,
    kind: row.kind,
    level: row.level,
    themes: jsonIn(row.themes),
    body: jsonIn(row.question),
    answer: jsonIn(row.answer),
    verdict: row.verdict,
    cost: row.cost,
    help: row.help ?? undefined,
    ...(row.authored !== null && { authored: jsonIn(row.authored) }),
  }) as AttemptRecord

export class AttemptLog {
  constructor(private readonly sql: Sql) {}

  /** A session is written with its first answer. */
  add(attempt: AttemptRecord, session: SessionRecord, stamp: number): void {
    this.sql(
      'INSERT OR IGNORE INTO sessions (id, started_at, length, kind, level, theme) VALUES (?, ?, ?, ?, ?, ?)',
    ).run(
      session.id,
      session.startedAt,
      session.length,
      session.kind ?? null,
      session.level ? storedLevel(session.level) : null,
      session.theme ?? null,
    )
    this.sql(
      `INSERT INTO attempts (id, stamp, session_id, mode, item_id, answered_at, day, duration_ms, slow,
                             kind, level, themes, question, answer, verdict, cost, help, authored)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ).run(
      attempt.id,
      stamp,
      session.id,
      attempt.mode,
      attempt.itemId ?? null,
      attempt.answeredAt,
      attempt.day,
      attempt.durationMs,
      Number(attempt.slow),
      attempt.kind,
      attempt.level,
      JSON.stringify(attempt.themes),
      JSON.stringify(attempt.body),
      JSON.stringify(attempt.answer),
      attempt.verdict,
      attempt.cost,
      attempt.help ?? null,
      attempt.authored ? JSON.stringify(attempt.authored) : null,
    )
    const { inSet } = attempt
    if (inSet)
      this.sql('INSERT INTO set_answers (id, set_id, problem_id) VALUES (?, ?, ?)').run(
        attempt.id,
        inSet.setId,
        inSet.problemId,
      )
  }

  find(id: string): AttemptRecord | undefined {
    const row = this.sql('SELECT * FROM attempts WHERE id = ?').get(id)
    return row && attemptFrom(row)
  }

  session(id: string): SessionRecord | undefined {
    const row = this.sql('SELECT * FROM sessions WHERE id = ?').get(id)
    if (!row) return undefined
    const drill = row.kind !== null && { kind: row.kind, level: levelIn(row), theme: row.theme ?? undefined }
    return { id, startedAt: row.started_at, length: row.length, ...drill } as SessionRecord
  }
}
