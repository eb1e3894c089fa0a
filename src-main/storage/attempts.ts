/** The log of answers. Rows are added, and never changed. */
import type { DatabaseSync, SQLOutputValue } from 'node:sqlite'
import type { Mistake } from '@shared/ipc/review'
import type { Attempt } from '@shared/question'

type Row = Record<string, SQLOutputValue>

export interface Origin {
  sessionId: string
  /** The mistake that this attempt retries. */
  retryOf?: string
}

const json = (value: SQLOutputValue | undefined): unknown => JSON.parse(String(value))

const attemptFrom = (row: Row): Attempt =>
  ({
    id: row.id,
    kind: row.kind,
    level: row.level,
    themes: json(row.themes),
    body: json(row.question),
    answer: json(row.answer),
    verdict: row.verdict,
    cost: row.cost,
    answeredAt: row.answered_at,
    durationMs: row.duration_ms,
  }) as Attempt

const MISTAKES = `
  SELECT *, (SELECT verdict FROM attempts WHERE retry_of = mistake.id ORDER BY position DESC) IS 'best' AS mended
  FROM attempts AS mistake WHERE verdict <> 'best' AND retry_of IS NULL`

export class AttemptLog {
  constructor(private readonly database: DatabaseSync) {}

  add(attempt: Attempt, { sessionId, retryOf }: Origin): void {
    this.database
      .prepare(
        `INSERT INTO attempts
           (id, session_id, retry_of, answered_at, duration_ms, kind, level, themes, question, answer, verdict, cost)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      )
      .run(
        attempt.id,
        sessionId,
        retryOf ?? null,
        attempt.answeredAt,
        attempt.durationMs,
        attempt.kind,
        attempt.level,
        JSON.stringify(attempt.themes),
        JSON.stringify(attempt.body),
        JSON.stringify(attempt.answer),
        attempt.verdict,
        attempt.cost,
      )
  }

  find(id: string): (Attempt & Pick<Origin, 'retryOf'>) | undefined {
    const row = this.database.prepare('SELECT * FROM attempts WHERE id = ?').get(id)
    return row && { ...attemptFrom(row), retryOf: row.retry_of === null ? undefined : String(row.retry_of) }
  }

  mistakes(offset: number, limit: number): Mistake[] {
    const rows = this.database
      .prepare(`${MISTAKES} ORDER BY position DESC LIMIT ? OFFSET ?`)
      .all(limit, offset)
    return rows.map((row) => ({ attempt: attemptFrom(row), mended: row.mended === 1 }))
  }

  openMistakeIds(): string[] {
    const rows = this.database
      .prepare(`SELECT id FROM (${MISTAKES}) WHERE NOT mended ORDER BY position`)
      .all()
    return rows.map((row) => String(row.id))
  }
}
