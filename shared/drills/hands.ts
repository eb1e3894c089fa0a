/** The drills that read a hand: its shanten, and its waits. */
import { z } from 'zod'
import type { FinishedWait } from '../app/study'
import type { Analysis, Arrangement, Prospect } from '../mahjong/analysis'
import type { StandIn } from '../mahjong/jokers/explanations'
import { positionRequestSchema } from '../mahjong/position'
import { rulesSchema } from '../mahjong/rules'
import { KIND_COUNT, type Kind, type Tile } from '../mahjong/tiles'
import { VARIANT_IDS } from '../mahjong/variant'
import type { DrillSpec } from './spec'

/** A position with every rule decided. It is also a valid `analyze` request. */
export const handQuestionSchema = positionRequestSchema.extend({ rules: rulesSchema })
export type HandQuestion = z.infer<typeof handQuestionSchema>

/** A kind (`5m`) or a joker (`{any}`). */
export const pieceKeySchema = z.string().max(100)

/** Seven pairs is never further than this, and a hand of 16 tiles seldom is. */
export const MOST_SHANTEN = 6

export interface ShantenExplanation {
  prospect: Prospect
  forms: Analysis['forms']
  nearest: Arrangement
  /** The hand would be a step nearer if a fifth copy of some tile existed. */
  wantsFifthCopy: boolean
}

export const shantenSpec = {
  subject: 'discards',
  variants: VARIANT_IDS,
  themes: [
    'counting-blocks',
    'no-pair',
    'spare-block',
    'seven-pairs',
    'thirteen-orphans',
    'long-suit',
    'called-sets',
    'fifth-copy',
  ],
  question: handQuestionSchema,
  answer: z.strictObject({ shanten: z.int().min(0).max(MOST_SHANTEN) }),
  explanation: z.custom<ShantenExplanation>(),
} as const satisfies DrillSpec

export interface ExplainedWait extends FinishedWait {
  standIns: StandIn[]
}

interface Wait extends ExplainedWait {
  found: boolean
}

/** A chosen tile that does not win. */
export type FalseWait = { kind: Kind } & (
  | { reason: 'all-held' }
  /** `hand` is the best that the ordinary tiles can do with it, and lacks more tiles than there are jokers. */
  | { reason: 'no-shape'; hand: Arrangement; jokers: number }
  /** `hand` would win if a joker could be a fifth copy. */
  | { reason: 'fifth-copy'; hand: Arrangement }
  /** `hand` would win but for the rules of the `failing` jokers. */
  | { reason: 'condition'; hand: Arrangement; failing: StandIn[] }
)

/** The patterns that a player reads at a glance. Each is a term of the glossary. */
export type PlainPattern =
  | 'singleWait'
  | 'twoSided'
  | 'closedWait'
  | 'edgeWait'
  | 'doublePair'
  | 'threeSided'
  | 'fourInARow'
  | 'tripletAndNeighbour'
  | 'tripletAndGap'
  | 'sevenInARow'
  | 'sevenPairs'

export type WaitPattern =
  | PlainPattern
  | 'doubledEnd'
  | 'bulge'
  | 'chimney'
  | 'tornado'
  | 'twoTripletsAndGaps'
  | 'tripletAndFourInARow'
  | 'eightSided'
  | 'nineGates'
  | 'thirteenOrphans'

/** One way to read a ready hand: take off finished sets, and perhaps the pair, until a plain pattern is left. */
export interface Peeling {
  /** All the concealed tiles, in the order of the hand. A group that is `aside` lies the same in every peeling. */
  groups: { tiles: Tile[]; role: 'aside' | 'peeled' | 'waiting' }[]
  pattern: PlainPattern
  waits: Kind[]
}

export interface PeeledHand {
  /** The pattern that gives every wait of the hand, if one has a name. */
  named: { pattern: WaitPattern; tiles: Kind[] } | null
  /** As few as find every wait. Thirteen orphans has none. */
  peelings: Peeling[]
  /** What these patterns would also win on, if the player did not hold every copy. */
  allHeld: Kind[]
}

export interface WaitsExplanation {
  waits: Wait[]
  wrong: FalseWait[]
  /** For a hand with no joker. */
  peeled?: PeeledHand
}

export const waitsAnswerSchema = z.strictObject({ waits: z.array(pieceKeySchema).min(1).max(KIND_COUNT) })
export type WaitsAnswer = z.infer<typeof waitsAnswerSchema>

export const waitsSpec = {
  subject: 'waits',
  variants: VARIANT_IDS,
  themes: [
    'two-sided',
    'closed-or-edge',
    'pair-wait',
    'two-pairs',
    'beside-a-triplet',
    'many-sided',
    'one-suit',
    'special-form',
    'four-of-a-kind',
  ],
  question: handQuestionSchema,
  answer: waitsAnswerSchema,
  explanation: z.custom<WaitsExplanation>(),
} as const satisfies DrillSpec
