/** What a lesson is made of. It names its texts by their keys in the catalogue, and gives its figures tiles. */
import { handIn } from '@renderer/composables/notation'
import type { LessonId } from '@shared/app/lessons'
import type { Study } from '@shared/app/study'
import type { DrillKind, QuestionOf } from '@shared/drills'
import type { GoalReduction } from '@shared/drills/jokers'
import type {
  NeedsQuestion,
  SettleExplanation,
  SettleQuestion,
  SmallestExplanation,
} from '@shared/drills/scores'
import type { ScoreStep } from '@shared/drills/scoring'
import type { InputOf } from '@shared/ipc'
import type { EXAMPLE_CALLS } from '@shared/ipc/analyse'
import type { Accepted } from '@shared/mahjong/analysis'
import type { BlockComparison } from '@shared/mahjong/blocks'
import type { SafetyRequest, TileSafety } from '@shared/mahjong/defence'
import type { FlowerScore, FlowersRequest } from '@shared/mahjong/flowers/score'
import type { JokerId } from '@shared/mahjong/hand'
import type { JokerStrength } from '@shared/mahjong/jokers/explanations'
import type { Outlook, OutlookRequest } from '@shared/mahjong/outlook'
import type { HowWon } from '@shared/mahjong/points'
import type { PositionRequest } from '@shared/mahjong/position'
import type { ScoreRequest } from '@shared/mahjong/riichi/request'
import type { ExplainedWin, PaymentTable } from '@shared/mahjong/riichi/score'
import type { YakuId } from '@shared/mahjong/riichi/yaku'
import { resolveRules } from '@shared/mahjong/rules'
import type { Catalogue, Message, MessageId } from '@shared/text/message'

export interface Lesson<Key = string> {
  /** A few tiles for its card, in notation. */
  cover: string
  /** Paragraphs, lists of them, headings, a rule to remember, and figures. */
  body: (Key | Key[] | { heading: Key } | { rule: Key } | Figure<Key>)[]
  /** Whose ideas it teaches. */
  credit?: keyof Catalogue['learn']['credits']
  /** The hand to try. Its drill is the one that the lesson leads to. */
  exercise: { [K in DrillKind]: { kind: K; body: QuestionOf<K> } }[DrillKind]
}

/** A lesson can name only its own texts, which is what makes `lessonText` safe. */
export type Lessons = { [Id in LessonId]?: Lesson<keyof Catalogue['lessons'][Id]> }

export const lessonText = (id: LessonId, key: string): Message => ({
  id: `lessons.${id}.${key}` as MessageId,
})

/** The prose is written for these, so lessons do not follow the player's own rules. */
export const rules = resolveRules()

type ExampleName = keyof typeof EXAMPLE_CALLS

/** One thing to ask the engine. */
export type Example = { [Name in ExampleName]: { name: Name; input: InputOf<Name> } }[ExampleName]

/** What each kind of figure draws from. `answers` are the engine's, one for each example. */
interface FigureData {
  tiles: { rows: string[] }
  hands: { positions: PositionRequest[]; counted?: boolean; answers: Study[] }
  shapes: { rows: string[]; answers: Accepted[][] }
  blocks: { position: PositionRequest; showsForms?: boolean; answers: [Study] }
  waits: { position: PositionRequest; answers: [Study] }
  discards: { position: PositionRequest; keys: string[]; answers: [Study, BlockComparison?] }
  outlook: { position: OutlookRequest; keys: string[]; answers: [Outlook] }
  reduction: { position: PositionRequest; answers: [GoalReduction] }
  safety: { request: SafetyRequest; answers: [TileSafety[]] }
  win: { request: ScoreRequest; steps: ScoreStep[]; answers: [ExplainedWin] }
  payout: Partial<HowWon> & { han: number; fu: number; answers: [PaymentTable] }
  flowers: { request: FlowersRequest; answers: [FlowerScore] }
  needs: { body: NeedsQuestion; answers: [{ explanation: SmallestExplanation }] }
  settle: { body: SettleQuestion; answers: [{ explanation: SettleExplanation }] }
  yaku: { ids: YakuId[] }
  limits: { answers: [PaymentTable] }
  strength: { ids: JokerId[]; answers: JokerStrength[] }
}

export type FigureKind = keyof FigureData

export interface Figure<Key = string> {
  kind: FigureKind
  /** Unique in its lesson: the tests find the figure by it. */
  caption: Key
  /** One for each row, where the rows have names. */
  labels: Key[]
  props: object
  examples: Example[]
}

/** A figure as its component gets it, with the answers in and the labels in words. */
export type AnsweredFigure<Kind extends FigureKind> = {
  [K in Kind]: FigureData[K] & { kind: K; labels: string[] }
}[Kind]

export const isFigure = (part: Lesson['body'][number]): part is Figure =>
  typeof part === 'object' && 'kind' in part

const figure = <Kind extends FigureKind, Key>(
  kind: Kind,
  caption: Key,
  props: Omit<FigureData[Kind], 'answers'>,
  ...examples: Example[]
): Figure<Key> => ({ kind, caption, labels: [], props, examples })

/** A hand alone, or with more of its position. */
type ExampleHand = string | PositionRequest

const positionOf = (hand: ExampleHand): PositionRequest => (typeof hand === 'string' ? { hand } : hand)
const study = (hand: ExampleHand): Example => ({ name: 'example.hand', input: positionOf(hand) })
const paymentTable = (honba = 0): Example => ({ name: 'example.payments', input: { rules, honba } })

/** Rows of tiles, by label. */
export const tileRows = <Key extends string, Label extends string>(
  caption: Key,
  rows: Record<Label, string>,
): Figure<NoInfer<Key | Label>> => ({
  ...figure('tiles', caption, { rows: Object.values(rows) }),
  labels: Object.keys(rows) as Label[],
})

/** Hands by label, each with its shanten or its waits. With `counted`, spaces part the blocks of a hand. */
export function hands<Key extends string, Label extends string>(
  caption: Key,
  rows: Record<Label, ExampleHand>,
  more: { counted?: boolean } = {},
): Figure<NoInfer<Key | Label>> {
  const positions = Object.values<ExampleHand>(rows).map(positionOf)
  return {
    ...figure('hands', caption, { positions, ...more }, ...positions.map(study)),
    labels: Object.keys(rows) as Label[],
  }
}

/** Shapes by label, each with the draws that would make a set, a block or a pair of it. */
export function shapes<Key extends string, Label extends string>(
  caption: Key,
  makes: InputOf<'example.shape'>['makes'],
  byLabel: Record<Label, string>,
): Figure<NoInfer<Key | Label>> {
  const rows = Object.values<string>(byLabel)
  const examples = rows.map((tiles): Example => ({ name: 'example.shape', input: { tiles, makes } }))
  return { ...figure('shapes', caption, { rows }, ...examples), labels: Object.keys(byLabel) as Label[] }
}

/** What the distance count gives one block: 0 for a set, 1 for two tiles, 2 for a loose tile, -1 for a joker. */
export function distanceCountOf(block: string): number {
  const { tiles, jokers } = handIn(block)
  return jokers.length ? -jokers.length : 3 - tiles.length
}

/** A hand as the nearest complete one, with its shanten. */
export const blocks = <const Key>(
  caption: Key,
  hand: string,
  more: { showsForms?: boolean } = {},
): Figure<Key> => figure('blocks', caption, { position: { hand }, ...more }, study(hand))

/** A ready hand, finished with each of its waits. */
export const waits = <const Key>(caption: Key, hand: string): Figure<Key> =>
  figure('waits', caption, { position: { hand } }, study(hand))

/** Some rows of a hand's discard table. */
export const discards = <const Key>(caption: Key, hand: ExampleHand, keys: string[]): Figure<Key> =>
  figure('discards', caption, { position: positionOf(hand), keys }, study(hand))

/** The same, with the hand parted as it is to compare the first discard with the first worse one. */
export function inBlocks<const Key>(caption: Key, hand: ExampleHand, keys: string[]): Figure<Key> {
  const plain = discards(caption, hand, keys)
  const blocks: Example = { name: 'example.blocks', input: { position: positionOf(hand), keys } }
  return { ...plain, examples: [...plain.examples, blocks] }
}

/** Chances and expected points after some discards, for a non-dealer in the middle of a round. */
export function outlook<const Key>(caption: Key, hand: string, dora: string, keys: string[]): Figure<Key> {
  const position: OutlookRequest = { hand, dora, seat: 'S', round: 'E', draws: 10, exchanges: 1 }
  return figure('outlook', caption, { position, keys }, { name: 'example.outlook', input: position })
}

export const reduction = <const Key>(caption: Key, hand: ExampleHand): Figure<Key> =>
  figure(
    'reduction',
    caption,
    { position: positionOf(hand) },
    { name: 'example.reduction', input: positionOf(hand) },
  )

export const safety = <const Key>(caption: Key, request: SafetyRequest): Figure<Key> =>
  figure('safety', caption, { request }, { name: 'example.safety', input: request })

/** A win and some steps of its score. Unless told otherwise, South wins on a discard in the East round. */
export function win<const Key>(
  caption: Key,
  given: Pick<ScoreRequest, 'hand' | 'win'> & Partial<ScoreRequest>,
  steps: ScoreStep[],
): Figure<Key> {
  const request = { tsumo: false, seat: 'S', round: 'E', ...given } as const
  return figure('win', caption, { request, steps }, { name: 'example.win', input: request })
}

export const payout = <const Key>(
  caption: Key,
  han: number,
  fu: number,
  way: Partial<HowWon> = {},
): Figure<Key> => figure('payout', caption, { han, fu, ...way }, paymentTable(way.honba))

export const flowers = <const Key>(caption: Key, request: FlowersRequest): Figure<Key> =>
  figure('flowers', caption, { request }, { name: 'example.flowers', input: request })

/** The table method, for a question that asks for the smallest win. */
export const needed = <const Key>(caption: Key, body: NeedsQuestion): Figure<Key> =>
  figure('needs', caption, { body }, { name: 'example.solution', input: { kind: 'needs', body } })

export const settled = <const Key>(caption: Key, body: SettleQuestion): Figure<Key> =>
  figure('settle', caption, { body }, { name: 'example.solution', input: { kind: 'settle', body } })

export const yaku = <const Key>(caption: Key, ids: YakuId[]): Figure<Key> => figure('yaku', caption, { ids })

export const limits = <const Key>(caption: Key): Figure<Key> => figure('limits', caption, {}, paymentTable())

export const strength = <const Key>(caption: Key, ids: JokerId[]): Figure<Key> =>
  figure('strength', caption, { ids }, ...ids.map((input): Example => ({ name: 'example.strength', input })))
