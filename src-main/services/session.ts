import { randomUUID } from 'node:crypto'
import type { SessionRecord } from '@main/learning/history'
import { failureFrom } from '@main/storage/failures'
import type { SessionCourse, Skipped } from '@shared/app/session'
import type { Attempt, Question } from '@shared/drills/question'
import { ok, type Failure, type Result } from '@shared/result'
import type { SessionQuestion, QuestionSource } from './question-sources'

/** Where a question comes in its source, and the settings that it was made under. */
interface Turn {
  place: number
  settings?: string
}

export interface AskedQuestion extends SessionQuestion, Turn {
  id: string
  isAnswered?: boolean
  isHinted?: boolean
  /** Why its last answer could not be graded. */
  fault?: Failure
}

/** One run of questions. The next is being made while the player looks at the current one. */
export class Session {
  current?: AskedQuestion
  /** The source's next question, which waits while a chain goes on. */
  private fresh: Turn & { posed: Promise<Result<SessionQuestion>> | undefined }
  private following?: Promise<Result<Question | null>>
  /** The places that will have no answer, each with its fault if it had one. */
  private readonly passed = new Map<number, Skipped | undefined>()
  private lastStep: Promise<unknown> = Promise.resolve()

  constructor(
    readonly source: QuestionSource,
    readonly record: SessionRecord,
    private readonly onSkip: (skipped: Skipped) => void,
  ) {
    this.fresh = this.prepare(0)
  }

  /** Lets the answer to the current question decide the next, where the source asks in chains. */
  answered(attempt: Attempt): void {
    if (this.current?.id !== attempt.id) return
    this.current.isAnswered = true
    this.following = this.source.follow?.(attempt)
  }

  /** The question that follows `after`. A call that is repeated gets the same one, for as long as it stands. */
  next(after?: string): Promise<Result<AskedQuestion | null>> {
    return (this.lastStep = this.lastStep.then(() => this.step(after)).catch(failureFrom))
  }

  /** A rating needs the theme that a question aimed at, and finds it in the record of the question's session. */
  recordOf({ question: { kind }, aimedAt: theme }: SessionQuestion): SessionRecord {
    return theme ? { ...this.record, id: `${this.record.id}-${kind}-${theme}`, kind, theme } : this.record
  }

  course(): SessionCourse {
    const { length, list = [] } = this.source
    const skipped = [...this.passed.values()].filter((each) => each !== undefined)
    if (length.type !== 'count') return { length, skipped }
    const withdrawn = list.filter(
      (listed, place) => place >= this.fresh.place && !this.passed.has(place) && listed.isWithdrawn?.(),
    )
    return { length: { ...length, count: length.count - this.passed.size - withdrawn.length }, skipped }
  }

  private async step(after: string | undefined): Promise<Result<AskedQuestion | null>> {
    const { current } = this
    if (current?.id !== after) {
      if (!current || current.isAnswered || current.follows || this.stands(current))
        return ok(current ?? null)
      this.fresh = this.prepare(current.place)
    } else if (current && !current.isAnswered && !current.follows) this.pass(current.place, current.fault)

    const following = await this.following
    this.following = undefined
    if (following && !following.ok) return following
    if (!following?.value) return this.takeFresh()
    return this.ask({ question: following.value, follows: true }, current!)
  }

  private async takeFresh(): Promise<Result<AskedQuestion | null>> {
    for (;;) {
      const turn = this.fresh
      const posed = await turn.posed
      if (!posed) return ok(null)
      const isWithdrawn = this.isWithdrawn(turn.place)
      if (!isWithdrawn && !this.stands(turn)) {
        this.fresh = this.prepare(turn.place)
        continue
      }
      // A generator may do better at its next try, but a saved question would fail for ever.
      const isTriedAgain = !posed.ok && !this.source.list?.[turn.place]
      this.fresh = this.prepare(turn.place + (isTriedAgain ? 0 : 1))
      if (isTriedAgain) return posed
      if (isWithdrawn) this.pass(turn.place)
      else if (posed.ok) return this.ask(posed.value, turn)
      else this.pass(turn.place, posed.error)
    }
  }

  private ask(question: SessionQuestion, { place, settings }: Turn): Result<AskedQuestion> {
    return ok((this.current = { ...question, place, settings, id: randomUUID() }))
  }

  private pass(place: number, failure?: Failure): void {
    const skipped = failure && { itemId: this.source.list?.[place]?.itemId, failure }
    this.passed.set(place, skipped)
    if (skipped) this.onSkip(skipped)
  }

  private isWithdrawn(place: number): boolean {
    return this.source.list?.[place]?.isWithdrawn?.() ?? false
  }

  /** Nothing has happened since it was made that would keep it from being asked. */
  private stands({ place, settings }: Turn): boolean {
    return !this.isWithdrawn(place) && settings === this.source.settings?.()
  }

  private prepare(place: number): Session['fresh'] {
    const { source } = this
    const isOver = source.length.type === 'count' && place >= source.length.count
    const posed = isOver ? undefined : source.pose(place).catch(failureFrom)
    return { place, settings: source.settings?.(), posed }
  }
}
