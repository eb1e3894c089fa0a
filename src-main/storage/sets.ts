/** Problem sets, and the answers that were given in them. */
import type { DatabaseSync } from 'node:sqlite'
import type { AttemptRecord, SetPlace } from '@main/learning/history'
import type { ProblemSet } from '@main/sets/file'
import { starterSets } from '@main/sets/starters'
import type { ProblemStatus, SetOrigin, SetProblem } from '@shared/app/sets'
import { countsAsRight } from '@shared/drills/help'
import type { Question } from '@shared/drills/question'
import { attemptFrom } from './attempts'
import { jsonIn, statementsOn, type Row, type Sql } from './database'
import { itemIdOf } from './review-items'

export interface StoredSet extends ProblemSet {
  origin: SetOrigin
  problemIds: string[]
}

type SetHead = Omit<StoredSet, 'problems'>

/** A problem is its question, so its results outlast a new place, comment or answer. */
export const problemIdOf = ({ kind, question }: SetProblem): string =>
  itemIdOf({ kind, body: question as Question['body'] })

export const withIds = (set: ProblemSet, origin: SetOrigin): StoredSet => ({
  ...set,
  origin,
  problemIds: set.problems.map(problemIdOf),
})

const headFrom = ({
  id,
  origin,
  updated_at: updatedAt,
  title,
  description,
  problem_ids: ids,
}: Row): SetHead => ({ id, origin, updatedAt, title, description, problemIds: jsonIn(ids) }) as SetHead

export class SetTable {
  private readonly sql: Sql

  constructor(database: DatabaseSync) {
    this.sql = statementsOn(database)
  }

  /** The latest first. The starter sets come with Machi, and are not stored unless a newer copy was opened. */
  all(): SetHead[] {
    const stored = this.sql(
      'SELECT id, origin, updated_at, title, description, problem_ids FROM problem_sets ORDER BY updated_at DESC, id',
    )
      .all()
      .map(headFrom)
    const starters = starterSets().filter(({ id }) => !stored.some((set) => set.id === id))
    return [...stored, ...starters.map((set) => withIds(set, 'starter'))]
  }

  find(id: string): StoredSet | undefined {
    const row = this.sql('SELECT * FROM problem_sets WHERE id = ?').get(id)
    if (row) return { ...headFrom(row), problems: jsonIn(row.problems) as SetProblem[] }
    const starter = starterSets().find((set) => set.id === id)
    return starter && withIds(starter, 'starter')
  }

  save({ id, origin, updatedAt, title, description, problemIds, problems }: StoredSet): void {
    this.sql(
      `INSERT OR REPLACE INTO problem_sets (id, origin, updated_at, title, description, problem_ids, problems)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ).run(id, origin, updatedAt, title, description, JSON.stringify(problemIds), JSON.stringify(problems))
  }

  /** Takes a set from another computer, unless the copy here is as new. Gives whether it did. */
  adopt(set: StoredSet): boolean {
    const kept = this.find(set.id)
    if (kept && kept.updatedAt >= set.updatedAt) return false
    this.save(kept?.origin === 'own' ? { ...set, origin: 'own' } : set)
    return true
  }

  remove(id: string): void {
    this.sql('DELETE FROM problem_sets WHERE id = ?').run(id)
  }

  /** Undefined for an attempt that was made in no set. */
  placeOf(attemptId: string): SetPlace | undefined {
    const row = this.sql('SELECT set_id, problem_id FROM set_answers WHERE id = ?').get(attemptId)
    return row && { setId: String(row.set_id), problemId: String(row.problem_id) }
  }

  /** By problem, the earliest first. */
  answersIn(setId: string): Map<string, AttemptRecord[]> {
    const answers = new Map<string, AttemptRecord[]>()
    const rows = this.sql(
      'SELECT attempts.*, problem_id FROM set_answers JOIN attempts USING (id) WHERE set_id = ? ORDER BY stamp',
    )
    for (const row of rows.iterate(setId)) {
      const id = String(row.problem_id)
      if (!answers.has(id)) answers.set(id, [])
      answers.get(id)!.push(attemptFrom(row))
    }
    return answers
  }

  /** For each problem in order. */
  statusesIn({ id, problemIds }: SetHead): ProblemStatus[] {
    const rows = this.sql(
      'SELECT problem_id, verdict, help FROM set_answers JOIN attempts USING (id) WHERE set_id = ? ORDER BY stamp',
    ).all(id)
    const latest = new Map(
      rows.map(
        (row) =>
          [
            row.problem_id,
            countsAsRight(row as Pick<AttemptRecord, 'verdict' | 'help'>) ? 'solved' : 'missed',
          ] as const,
      ),
    )
    return problemIds.map((problemId) => latest.get(problemId) ?? 'new')
  }
}
