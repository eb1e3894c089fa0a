/** The order of the lessons, and a player's place among them. It loads no lesson, so start-up can use it. */
import { z } from 'zod'
import { specOf, type DrillKind } from '../drills'
import type { Subject } from '../drills/spec'
import type { YakuId } from '../mahjong/riichi/yaku'
import type { Catalogue } from '../text/message'

export type LessonId = keyof Catalogue['lessons']
export type ChapterId = keyof Catalogue['learn']['chapters']

/** In reading order. A lesson belongs to the subject and the game of its drill. */
export const LESSON_PLACES = {
  tiles: { chapter: 'reading', drill: 'waits' },
  waits: { chapter: 'reading', drill: 'waits' },
  shanten: { chapter: 'reading', drill: 'shanten' },
  discards: { chapter: 'speed', drill: 'discard' },
  'seen-tiles': { chapter: 'speed', drill: 'discard' },
  forms: { chapter: 'harderHands', drill: 'shanten' },
  'many-sided': { chapter: 'harderHands', drill: 'waits' },
  han: { chapter: 'scoring', drill: 'yaku' },
  fu: { chapter: 'scoring', drill: 'fu' },
  payments: { chapter: 'scoring', drill: 'points' },
  'speed-and-value': { chapter: 'beyondSpeed', drill: 'outlook' },
  safety: { chapter: 'beyondSpeed', drill: 'defence' },
  superposition: { chapter: 'jokers', drill: 'joker-waits' },
  'goal-reduction': { chapter: 'jokers', drill: 'joker-waits' },
  'distance-count': { chapter: 'jokers', drill: 'joker-discard' },
  'some-tile-jokers': { chapter: 'jokers', drill: 'joker-waits' },
  'joker-strength': { chapter: 'jokers', drill: 'joker-strength' },
  'completion-jokers': { chapter: 'jokers', drill: 'joker-waits' },
  'variable-jokers': { chapter: 'jokers', drill: 'joker-waits' },
  flowers: { chapter: 'flowers', drill: 'flowers' },
} as const satisfies Record<LessonId, { chapter: ChapterId; drill: DrillKind }>

export const LESSON_IDS = Object.keys(LESSON_PLACES) as [LessonId, ...LessonId[]]
export const lessonIdSchema = z.enum(LESSON_IDS)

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

/** The first lesson that is not done, of all or of one subject. Its screen is `/learn/<id>`. */
export const nextLesson = (settings: { lessonsDone: string[] }, subject?: Subject): LessonId | undefined =>
  LESSON_IDS.find(
    (id) =>
      !settings.lessonsDone.includes(id) && (!subject || specOf(LESSON_PLACES[id].drill).subject === subject),
  )
