import { randomUUID } from 'node:crypto'
import type { SessionRecord } from '@main/learning/history'
import { ok, type Result } from '@shared/result'
import { failureFrom } from './failure-from'
import type { Posed, QuestionSource } from './question-sources'

export interface Turn extends Posed {
  id: string
}

/** One run of questions. The next is being made while the player looks at the current one. */
export class Session {
  current?: Turn
  private posed = 0
  private upcoming: Promise<Result<Posed | null>>

  constructor(
    readonly source: QuestionSource,
    readonly record: SessionRecord,
  ) {
    this.upcoming = this.prepare()
  }

  /** The question that follows `after`. A call that is repeated gets the same question, and skips none. */
  async next(after?: string): Promise<Result<Turn | null>> {
    const upcoming = this.upcoming
    if (this.current?.id !== after) return ok(this.current ?? null)
    const posed = await upcoming
    if (upcoming !== this.upcoming) return this.next(after)
    if (posed.ok && !posed.value) return ok(null)
    if (posed.ok && posed.value) {
      this.current = { ...posed.value, id: randomUUID() }
      this.posed++
    }
    this.upcoming = this.prepare()
    return posed.ok ? ok(this.current!) : posed
  }

  private async prepare(): Promise<Result<Posed | null>> {
    const { length } = this.source
    if (length.type === 'count' && this.posed >= length.count) return ok(null)
    return this.source.pose(this.posed).catch(failureFrom)
  }
}
