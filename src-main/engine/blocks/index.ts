/** Compares two discards as a player would: in named blocks, and by the rule of thumb that the counts bear out. */
import type { DiscardRow } from '@shared/mahjong/analysis'
import type { Block, BlockComparison, Cause, OneStepHand } from '@shared/mahjong/blocks'
import { kindOf, parseTile, type Kind } from '@shared/mahjong/tiles'
import { tilesOnShow, type Position } from '../position'
import { blocksNeeded, choiceIn, type Choice } from './choice'
import { lessOne } from './draws'
import { marginOf, reachInForm, reachOf } from './margin'
import { partingOfFew, partingsOf } from './part'
import { causeIn, exceptionIn } from './rules'
import { asOrphans, asSevenPairs, givesUpFivePairs, sevenPairsCause } from './special-forms'

/** A parting that is this much less plain than the plainest is still one that a player would see. */
const AS_PLAIN = 5

/** The tiles on show decide if, without them, the worse discard would be at least as good. */
function seenCause(position: Position, better: DiscardRow, worse: DiscardRow): Cause | undefined {
  const bare = { ...position, seen: [], indicators: [], ownDiscards: [] }
  const { size, gained } = marginOf(bare, reachOf(better), reachOf(worse))
  if (size > 0) return undefined
  const gone = tilesOnShow(position)
    .map(kindOf)
    .filter((kind) => gained.includes(kind))
  const draws = gained.filter((kind) => gone.includes(kind))
  return { id: 'seenInPonds', draws, shapes: [], count: gone.length }
}

/** The plain partings that the better discard leaves whole. One from which both tiles can go shows the choice best. */
function choicesBetween(position: Position, cut: Kind, kept: Kind): Choice[] {
  const all = partingsOf(position.hand.tiles.map(kindOf), blocksNeeded(position)).map((parting) =>
    choiceIn(position, parting, cut, kept),
  )
  const whole = all.filter((choice) => choice.cut.role !== 'bound')
  const isBound = (choice: Choice): number => Number(choice.kept.role === 'bound')
  return (whole.length ? whole : all)
    .filter(({ parting }, _, [first]) => parting.plainness >= first!.parting.plainness - AS_PLAIN)
    .sort((a, b) => isBound(a) - isBound(b))
}

function oneStepHand({ parting, cut }: Choice, needed: number): OneStepHand | null {
  const { sets, partials, pairs } = cut.rest
  if (cut.role === 'bound') return null
  if (sets === needed - 2) return pairs ? (partials === 1 ? 'sticky' : null) : 'headless'
  const blocks = parting.blocks.flatMap((block) =>
    block === cut.block ? partingOfFew(lessOne(block.tiles, cut.tile)).blocks : block,
  )
  const has = (shape: Block['shape']): boolean => blocks.some((block) => block.shape === shape)
  return has('twoSidedWithPair') && has('pair') && (has('twoSided') || has('threeSided')) ? 'perfect' : null
}

/** Of several copies of a tile, the screen marks the last, so the blocks of the two discards come last. */
const withLast = (
  blocks: Block[],
  cut: Block,
  kept: Block,
): Pick<BlockComparison, 'blocks' | 'cut' | 'kept'> => ({
  blocks: [...blocks.filter((block) => block !== cut && block !== kept), ...new Set([kept, cut])],
  cut,
  kept,
})

/** For a hand without jokers. With no worse discard, it only parts the hand. */
export function compareDiscards(
  position: Position,
  better: DiscardRow,
  worse: DiscardRow | null,
): BlockComparison {
  const cut = parseTile(better.key)!
  const kept = worse ? parseTile(worse.key)! : cut
  const margin = marginOf(
    position,
    reachInForm(position, cut, 'standard'),
    reachInForm(position, kept, 'standard'),
  )
  const wholeHandCause =
    worse &&
    (seenCause(position, better, worse) ??
      (worse.shanten
        ? sevenPairsCause(position, cut, kept, margin)
        : ({ id: 'widerWait', draws: [], shapes: [], count: 0 } satisfies Cause)))

  if (margin.better.shanten > better.shanten) {
    const isPairs = reachInForm(position, cut, 'sevenPairs').shanten === better.shanten
    const blocks = (isPairs ? asSevenPairs : asOrphans)(position.hand.tiles.map(kindOf))
    const blockOf = (tile: Kind): Block => blocks.findLast(({ tiles }) => tiles.includes(tile))!
    const parted = withLast(blocks, blockOf(cut), blockOf(kept))
    return { ...parted, cause: wholeHandCause ?? null, exception: null, leaves: null }
  }

  const choices = choicesBetween(position, cut, kept)
  const choice = (!wholeHandCause && choices.find((each) => causeIn(each, margin))) || choices[0]!
  const isClose = worse?.shanten === better.shanten && better.shanten > 0
  const exception = givesUpFivePairs(position, cut, kept) ? 'keepFivePairs' : exceptionIn(choice)
  return {
    ...withLast(choice.parting.blocks, choice.cut.block, choice.kept.block),
    cause: wholeHandCause ?? causeIn(choice, margin) ?? null,
    exception: (isClose && exception) || null,
    leaves: better.shanten === 1 ? oneStepHand(choice, blocksNeeded(position)) : null,
  }
}
