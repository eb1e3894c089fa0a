import { call } from '@renderer/api'
import type { Example } from '@renderer/lessons/lesson'
import type { LessonId } from '@shared/app/lessons'
import type { Graded, ReadyMade } from '@shared/drills/question'
import { ok, type Result } from '@shared/result'
import { useSettings } from './settings'

/** The engine's answer to each example, in order; or the first failure. */
export async function workExamples(examples: Example[]): Promise<Result<unknown[]>> {
  const results = await Promise.all(examples.map(({ name, input }) => call(name, input)))
  return results.find((result) => !result.ok) ?? ok(results.map((result) => result.ok && result.value))
}

export const gradeTry = (question: ReadyMade, answer: unknown): Promise<Result<Graded>> =>
  call('lesson.try', { question, answer })

export async function markLesson(id: LessonId, isDone: boolean): Promise<void> {
  const settings = useSettings()
  const { lessonsDone } = settings.values
  if (lessonsDone.includes(id) === isDone) return
  await settings.change({
    lessonsDone: isDone ? [...lessonsDone, id] : lessonsDone.filter((each) => each !== id),
  })
}
