/** The order of the lessons, and a player's place among them. It loads no lesson, so start-up can use it. */
import { z } from 'zod'
import { specOf, type PracticeKind } from '../drills'
import type { Game, Subject } from '../drills/spec'
import { positionRequestSchema } from '../mahjong/position'
import type { YakuId } from '../mahjong/riichi/yaku'
import { SCORED_VARIANTS, type VariantId } from '../mahjong/variant'
import type { Catalogue } from '../text/message'
import { isOwnDrill, variantFor, type Experience, type Plays } from './player'

export type LessonId = keyof Catalogue['lessons']
export type ChapterId = keyof Catalogue['learn']['chapters']

interface LessonPlace {
  chapter: ChapterId
  drill: PracticeKind
  /** The variants that it holds for, if not for all of its drill's. */
  variants?: readonly VariantId[]
}

const WITH_ANY_JOKER: VariantId[] = ['riichi', 'taiwan']

/** In reading order. A lesson belongs to the subject and the game of its drill. */
export const LESSON_PLACES = {
  tiles: { chapter: 'reading', drill: 'waits' },
  waits: { chapter: 'reading', drill: 'waits' },
  shanten: { chapter: 'reading', drill: 'shanten' },
  discards: { chapter: 'speed', drill: 'discard' },
  'too-few-blocks': { chapter: 'speed', drill: 'discard' },
  'loose-tiles': { chapter: 'speed', drill: 'discard' },
  'spare-block': { chapter: 'speed', drill: 'discard' },
  'choosing-a-wait': { chapter: 'speed', drill: 'discard' },
  'seen-tiles': { chapter: 'speed', drill: 'discard' },
  forms: { chapter: 'harderHands', drill: 'shanten', variants: SCORED_VARIANTS },
  'many-sided': { chapter: 'harderHands', drill: 'waits' },
  han: { chapter: 'scoring', drill: 'yaku' },
  fu: { chapter: 'scoring', drill: 'fu' },
  payments: { chapter: 'scoring', drill: 'points' },
  'speed-and-value': { chapter: 'beyondSpeed', drill: 'outlook' },
  safety: { chapter: 'beyondSpeed', drill: 'defence' },
  'push-or-fold': { chapter: 'decisions', drill: 'push-fold' },
  'riichi-or-quiet': { chapter: 'decisions', drill: 'riichi' },
  'call-or-pass': { chapter: 'decisions', drill: 'call' },
  settling: { chapter: 'keepingScore', drill: 'settle' },
  'what-you-need': { chapter: 'keepingScore', drill: 'needs' },
  superposition: { chapter: 'jokers', drill: 'joker-waits' },
  'goal-reduction': { chapter: 'jokers', drill: 'joker-waits' },
  'sixteen-tiles': { chapter: 'jokers', drill: 'joker-waits', variants: ['fuzhou', 'taiwan'] },
  'distance-count': { chapter: 'jokers', drill: 'joker-discard' },
  'some-tile-jokers': { chapter: 'jokers', drill: 'joker-waits', variants: WITH_ANY_JOKER },
  'joker-strength': { chapter: 'jokers', drill: 'joker-strength' },
  'completion-jokers': { chapter: 'jokers', drill: 'joker-waits', variants: WITH_ANY_JOKER },
  'variable-jokers': { chapter: 'jokers', drill: 'joker-waits', variants: WITH_ANY_JOKER },
  flowers: { chapter: 'flowers', drill: 'flowers' },
  // These come last, so that a beginner reaches the lessons of their own game first.
  'same-job': { chapter: 'shapes', drill: 'discard' },
  'many-pairs': { chapter: 'shapes', drill: 'discard' },
  'strong-block': { chapter: 'shapes', drill: 'discard' },
  'no-pair': { chapter: 'shapes', drill: 'discard' },
  'seven-pairs': { chapter: 'shapes', drill: 'discard', variants: SCORED_VARIANTS },
} as const satisfies Record<LessonId, LessonPlace>

const placeOf = (id: LessonId): LessonPlace => LESSON_PLACES[id]

/** The variant in which a player practises a lesson. */
export const variantOfLesson = (plays: Plays, id: LessonId): VariantId =>
  variantFor(plays, placeOf(id).drill, placeOf(id).variants)

export const LESSON_IDS = Object.keys(LESSON_PLACES) as [LessonId, ...LessonId[]]
export const lessonIdSchema = z.enum(LESSON_IDS)

/** A few tiles by themselves, and what a draw should make of them. */
export const shapeExampleSchema = z.strictObject({
  tiles: z.string(),
  makes: z.enum(['set', 'block', 'pair']),
})
export type ShapeExample = z.infer<typeof shapeExampleSchema>

/** A hand and some of its discards, a best one first. */
export const blocksExampleSchema = z.strictObject({
  position: positionRequestSchema,
  keys: z.array(z.string()),
})
export type BlocksExample = z.infer<typeof blocksExampleSchema>

/** The yaku that the lessons teach. Their practice asks for no other. */
export const FIRST_YAKU: YakuId[] = [
  'riichi',
  'ippatsu',
  'menzen-tsumo',
  'pinfu',
  'tanyao',
  'iipeikou',
  'haku',
  'hatsu',
  'chun',
  'seat-wind',
  'round-wind',
  'sanshoku',
  'ittsu',
  'toitoi',
  'chiitoitsu',
  'honitsu',
]

/** The settings that say where a player is on the path. */
interface Learner extends Plays {
  experience: Experience | null
  lessonsDone: string[]
}

/** The lessons that every game shares, and those of the player's own games. */
export const pathOf = (learner: Learner): LessonId[] =>
  LESSON_IDS.filter((id) => isOwnDrill(learner, placeOf(id).drill, placeOf(id).variants))

/** A player who has played before is not sent to meet the tiles. */
const isNeeded = ({ experience, lessonsDone }: Learner, id: LessonId): boolean =>
  !lessonsDone.includes(id) && (id !== 'tiles' || (experience ?? 'new') === 'new')

/** The first lesson of the path that is not done, of all or of one subject. Its screen is `/learn/<id>`. */
export const nextLesson = (learner: Learner, subject?: Subject): LessonId | undefined =>
  pathOf(learner).find(
    (id) => isNeeded(learner, id) && (!subject || specOf(LESSON_PLACES[id].drill).subject === subject),
  )

/** Where a lesson leads: on along the path, and from its end back to any lesson that was skipped. */
export function lessonAfter(learner: Learner, id: LessonId): LessonId | undefined {
  const path = pathOf(learner)
  const later = LESSON_IDS.slice(LESSON_IDS.indexOf(id) + 1)
  const gameOf = (each: LessonId): Game | undefined => specOf(LESSON_PLACES[each].drill).game
  // A lesson of another game leads on through that game.
  const onward = later.find((each) => (path.includes(id) ? path.includes(each) : gameOf(each) === gameOf(id)))
  return onward ?? path.find((each) => each !== id && isNeeded(learner, each))
}
