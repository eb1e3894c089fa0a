/** The blocks that players see in a hand, and the rules of thumb by which they choose a discard. */
import type { Kind } from './tiles'

export type BlockShape =
  | 'set'
  | 'pair'
  | 'twoSided'
  | 'closed'
  | 'edge'
  | 'twoSidedWithPair'
  | 'closedWithPair'
  | 'edgeWithPair'
  | 'doubleClosed'
  | 'threeSided'
  | 'longDoubleClosed'
  | 'fourInARow'
  | 'bulge'
  | 'doubledEnd'
  | 'tripletAndNeighbour'
  | 'loose'
  | 'orphans'

/** Concealed tiles that a player sees as one shape. A loose tile counts as no block, and a long shape as two. */
export interface Block {
  shape: BlockShape
  tiles: Kind[]
}

/** The kinds of hand, one step from ready, that are worth a name. */
export type OneStepHand = 'perfect' | 'headless' | 'sticky'

/** Each is also a theme of Best discard. */
export const RULES_OF_THUMB = [
  'too-few-blocks',
  'loose-tiles',
  'spare-block',
  'same-job',
  'many-pairs',
  'strong-block',
  'no-pair',
  'seven-pairs',
  'choosing-a-wait',
  'seen-tiles',
] as const
export type RuleOfThumb = (typeof RULES_OF_THUMB)[number]

/** The ways in which a rule can decide a hand, and the rule of each. */
export const RULE_OF_CAUSE = {
  growsBetter: 'too-few-blocks',
  growsMoreThanSpare: 'too-few-blocks',
  growsLeast: 'too-few-blocks',
  belongsToNone: 'loose-tiles',
  weakestBlock: 'spare-block',
  whichTileFirst: 'spare-block',
  sameJob: 'same-job',
  thirdPair: 'many-pairs',
  twoPairs: 'many-pairs',
  onlyPair: 'many-pairs',
  pairIsFixed: 'many-pairs',
  spareOnWeak: 'strong-block',
  keepTwoSided: 'strong-block',
  setOrPair: 'no-pair',
  makesAPair: 'no-pair',
  goForPairs: 'seven-pairs',
  keepBothForms: 'seven-pairs',
  thirdCopy: 'seven-pairs',
  widerWait: 'choosing-a-wait',
  seenInPonds: 'seen-tiles',
  heldYourself: 'seen-tiles',
} as const satisfies Record<string, RuleOfThumb>
export type CauseId = keyof typeof RULE_OF_CAUSE

/** Why one discard beats another, as far as the counts confirm it. */
export interface Cause {
  id: CauseId
  /** The draws that it speaks of, such as those that two shapes both take. */
  draws: Kind[]
  /** The shapes that it names, besides the blocks of the two discards. */
  shapes: Kind[][]
  /** The blocks, the pairs or the copies gone, whichever it counts. */
  count: number
}

/** A rule that would choose the worse discard, by what it would tell the player to do. */
export type Exception =
  | 'cutLooseTile'
  | 'keepMiddleTile'
  | 'keepBesideASet'
  | 'breakWeakerBlock'
  | 'keepOnlyPair'
  | 'keepTwoPairs'
  | 'breakThirdPair'
  | 'keepFivePairs'

/** Two discards, seen in the blocks of the whole hand. */
export interface BlockComparison {
  /** The blocks of the two discards come last. */
  blocks: Block[]
  /** The block of the better discard, and that of the other one. */
  cut: Block
  kept: Block
  cause: Cause | null
  exception: Exception | null
  /** What the better discard leaves, where that is a step from ready and has a name. */
  leaves: OneStepHand | null
}
