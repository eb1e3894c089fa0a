/** What a player should do next: Today's new questions, and each subject's next step. */
import type { Random } from '@main/engine/random'
import { topicOf, type Habit } from '@shared/app/habits'
import { LESSON_IDS, LESSON_PLACES, nextLesson } from '@shared/app/lessons'
import { isChosen, isOwnDrill, variantFor } from '@shared/app/player'
import type { Settings } from '@shared/app/settings'
import type { SubjectStanding, Today } from '@shared/app/today'
import { DRILL_KINDS, specOf, type DrillKind, type PracticeKind, type Topic } from '@shared/drills'
import { SUBJECTS } from '@shared/drills/spec'
import { JOKER_FAMILIES, jokerById } from '@shared/mahjong/jokers'
import { VARIANTS, type VariantId } from '@shared/mahjong/variant'
import { exactLevel, type Skill } from './ratings'
import { isWeak, standingsOf } from './standings'

export interface Learner {
  settings: Settings
  /** Without a variant, it is in the one that the drill now deals. */
  skillIn: (kind: DrillKind, variant?: VariantId) => Skill
  /** The costliest in their own games. */
  habit?: Habit
}

const FEWEST_AFTER_REVIEWS = 5
const BEYOND_THE_GOAL = 10
/** Answers, for a player who has not said how long they have played. */
const PAST_THE_BASICS = 50
const WEAK_THEMES = 3
/** One new question in this many is on a weak theme. */
const WEAK_EVERY = 3

/** The player's drills, less those that ask a whole hand at a time. */
const ownDrills = (settings: Settings): PracticeKind[] =>
  DRILL_KINDS.filter((kind) => {
    const { subject, chainCountsAs } = specOf(kind)
    return !chainCountsAs && isOwnDrill(settings, kind) && isChosen(settings, subject)
  })

/** A beginner meets the drills of a game only after a lesson on one, or a try at it. */
function todaysDrills({ settings, skillIn }: Learner): PracticeKind[] {
  const own = ownDrills(settings)
  if (settings.experience !== 'new') return own
  const taught = LESSON_IDS.filter((id) => settings.lessonsDone.includes(id)).map(
    (id): PracticeKind => LESSON_PLACES[id].drill,
  )
  const met = own.filter((kind) => !specOf(kind).game || taught.includes(kind) || skillIn(kind).answers)
  return met.length ? met : own
}

/** A question on a family of jokers has one of that family, even where the player has put them all away. */
function needsOtherJokers({ kind, theme }: Required<Topic>, settings: Settings): boolean {
  const jokers = VARIANTS[variantFor(settings, kind)].hasGold ? { ids: ['any'], gold: true } : settings.jokers
  if (theme === 'gold') return !jokers.gold
  const isFamily = JOKER_FAMILIES.some((family) => family === theme)
  return isFamily && !jokers.ids.some((id) => jokerById(id).family === theme)
}

/** The weakest first. */
export function weakThemes({ settings, skillIn }: Learner): Required<Topic>[] {
  const own = ownDrills(settings)
  return standingsOf(skillIn)
    .themes.filter((each) => isWeak(each) && own.includes(each.kind) && !needsOtherJokers(each, settings))
    .map(({ kind, theme }) => ({ kind, theme }))
}

/** A habit counts only while its drill is one of the player's. */
export function focusOf(learner: Learner): Today['focus'] {
  const { habit, settings } = learner
  return habit && ownDrills(settings).includes(topicOf(habit).kind)
    ? { habit }
    : (weakThemes(learner)[0] ?? null)
}

/** Enough to reach the goal, and never reviews alone on the way to it. */
export function freshCount(goal: number, answered: number, reviews: number): number {
  if (answered >= goal) return reviews ? 0 : BEYOND_THE_GOAL
  return Math.max(goal - answered - reviews, reviews ? FEWEST_AFTER_REVIEWS : 0)
}

/** The subjects take turns, as do the drills in each, with the habit and weak themes in between. Empty if no drill is left. */
export function freshTopics(learner: Learner, count: number, random: Random): Topic[] {
  const kinds = random.shuffled(todaysDrills(learner))
  // A player's first question is one that needs no term explained.
  if (!learner.skillIn('discard').answers)
    kinds.sort((a, b) => Number(b === 'discard') - Number(a === 'discard'))
  const subjects = SUBJECTS.map((subject) => kinds.filter((kind) => specOf(kind).subject === subject)).filter(
    (own) => own.length,
  )
  const focus = focusOf(learner)
  const weak = [...(focus && 'habit' in focus ? [topicOf(focus.habit)] : []), ...weakThemes(learner)].slice(
    0,
    WEAK_THEMES,
  )
  let [plain, aimed] = [0, 0]
  return Array.from({ length: kinds.length && count }, (_, index) => {
    if (weak.length && index % WEAK_EVERY === 1) return weak[aimed++ % weak.length]!
    const own = subjects[plain % subjects.length]!
    return { kind: own[Math.floor(plain++ / subjects.length) % own.length]! }
  })
}

/** A beginner's next step is a lesson for as long as one is left. Anyone else's is a weak theme, if they have one. */
export function subjectStandings(learner: Learner): SubjectStanding[] {
  const { settings, skillIn } = learner
  const weak = weakThemes(learner)
  const answers = DRILL_KINDS.reduce((sum, kind) => sum + skillIn(kind).answers, 0)
  const hasPlayed = settings.experience ? settings.experience !== 'new' : answers >= PAST_THE_BASICS
  const basics = hasPlayed ? LESSON_IDS.filter((id) => LESSON_PLACES[id].chapter === 'reading') : []
  const path = { ...settings, lessonsDone: [...settings.lessonsDone, ...basics] }

  return SUBJECTS.flatMap((subject) => {
    const drills = ownDrills(settings)
      .filter((kind) => specOf(kind).subject === subject)
      .map((kind) => ({ kind, ...skillIn(kind) }))
      .sort((a, b) => a.answers - b.answers)
    const [leastTried] = drills
    if (!leastTried) return []
    const tried = drills.filter(({ answers }) => answers)
    const levels = (tried.length ? tried : drills).map((skill) => exactLevel(skill))
    const level = levels.reduce((sum, each) => sum + each) / levels.length

    const id = nextLesson(path, subject)
    const lesson = id && { lesson: id }
    const theme = weak.find(({ kind }) => specOf(kind).subject === subject)
    const next = settings.experience === 'new' ? (lesson ?? theme) : (theme ?? lesson)
    return { subject, level, next: next ?? { kind: leastTried.kind } }
  })
}
