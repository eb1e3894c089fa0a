import { seededRandom } from '@main/engine/random'
import { focusOf, freshCount, freshTopics, subjectStandings } from '@main/learning/today'
import { dateOf } from '@shared/app/days'
import { nextLesson } from '@shared/app/lessons'
import { belongsTo } from '@shared/app/player'
import type { DrillKind } from '@shared/drills'
import { variantAsked } from '@shared/drills/question'
import type { HandlersOf } from '@shared/ipc/call'
import type { TODAY_CALLS } from '@shared/ipc/practice'
import { ok } from '@shared/result'
import { learnerIn } from './context'
import { costliestHabit, lastGameAmong, ownGames } from './own-games'
import { todaysQueue, type ReviewContext } from './review'

/** For the estimate: an answer in a drill that is new to the player, and reading any explanation. */
const UNKNOWN_ANSWER_MS = 15_000
const READING_MS = 10_000

/** What Today's session holds if it starts now. Reviews of a game that the player does not play wait in Review. */
export function todaysWork(context: ReviewContext) {
  const { storage } = context
  const settings = storage.settings.read()
  const { today, dueIds } = todaysQueue(context, (question) =>
    belongsTo(settings, question.kind, variantAsked(question), question.themes),
  )
  const answered = storage.totals.days(today, today)[0]?.answers ?? 0
  return { today, dueIds, answered, fresh: freshCount(settings.dailyGoal, answered, dueIds.length) }
}

export function todayService(context: ReviewContext): HandlersOf<typeof TODAY_CALLS> {
  const { storage } = context
  return {
    'today.read'() {
      const games = ownGames(storage)
      const learner = { ...learnerIn(storage), habit: costliestHabit(games) }
      const { settings, skillIn } = learner
      const { today, dueIds, answered, fresh } = todaysWork(context)
      const topics = freshTopics(learner, fresh, seededRandom(today))
      const kinds = [...dueIds.map((id) => storage.items.find(id)!.entry.question), ...topics]
      const msOf = (kind: DrillKind): number => (skillIn(kind).usualMs || UNKNOWN_ANSWER_MS) + READING_MS

      const monday = today - ((dateOf(today).getUTCDay() + 6) % 7)
      const days = storage.totals.days(monday, today)
      const hasNoHistory = storage.history.isEmpty()
      const isUntaught = hasNoHistory && settings.experience === 'new' && !settings.lessonsDone.length
      return ok({
        isFirstRun: hasNoHistory && !storage.settings.saysWhatTheyPlay(),
        firstLesson: (isUntaught && nextLesson(settings)) || null,
        reviews: dueIds.length,
        fresh: topics.length,
        minutes: Math.ceil(kinds.reduce((sum, { kind }) => sum + msOf(kind), 0) / 60_000),
        focus: topics.length > 1 ? focusOf(learner) : null,
        day: today,
        answered,
        daysInARow: storage.totals.daysInARow(answered ? today : today - 1),
        week: Array.from({ length: 7 }, (_, index) => ({
          day: monday + index,
          answers: days.find(({ day }) => day === monday + index)?.answers ?? 0,
        })),
        subjects: subjectStandings(learner),
        lastGame: settings.games.includes('riichi') ? lastGameAmong(games) : null,
      })
    },
  }
}
