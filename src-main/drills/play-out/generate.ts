import { positionOf } from '@main/engine/position'
import { TURNS, type PlayOutQuestion } from '@shared/drills/discards'
import type { Level } from '@shared/drills/spec'
import { handOf, withPiece, type Piece } from '@shared/mahjong/hand'
import { COPIES, type Kind } from '@shared/mahjong/tiles'
import { completeSize, fullSuitsOf, variantOf } from '@shared/mahjong/variant'
import { isAnswerIsolated } from '../discard/isolation'
import { pickJokers } from '../jokers/pick'
import { layTable, pickGold } from '../jokers/table'
import type { GeneratorOptions } from '../kit/drill'
import { drawTiles, newStock } from '../kit/stock'
import { isLoneOrphan } from './plain-turns'
import { playOn, writeTurn } from './turns'

interface PlayOutDeal {
  /** On the first turn that is asked. */
  shanten: [least: number, most: number]
  /** The chance that the most isolated tile is an answer on that turn. */
  isolated: number
  /** How many of the player's jokers the hand starts with. */
  jokers?: number
  leansToASuit?: true
}

const DEALS: Record<Level, PlayOutDeal> = {
  1: { shanten: [2, 2], isolated: 0.8 },
  2: { shanten: [3, 3], isolated: 0.65 },
  3: { shanten: [2, 3], isolated: 0.45, leansToASuit: true },
  4: { shanten: [2, 2], isolated: 0.38, jokers: 1 },
  5: { shanten: [1, 2], isolated: 0.3, jokers: 2 },
}

/** A later start would leave too few draws to finish the hand. */
const LATEST_START = 6
/** Only the first draws lean to the suit, or it would run out. */
const LEANING_DRAWS = 6
/** The chance that one more joker lies in the wall, among the draws that a hand usually reaches. */
const JOKER_IN_WALL = 0.6
const EARLY_DRAWS = 5

export function proposer(options: GeneratorOptions): () => PlayOutQuestion | undefined {
  const { level, random, rules } = options
  const deal = DEALS[level]
  const variant = variantOf(rules)
  const { jokers: held = 0 } = deal
  const picked =
    held || variant.hasGold ? pickJokers(options, held + Number(random.chance(JOKER_IN_WALL))) : undefined
  const suit = deal.leansToASuit && random.pick(fullSuitsOf(variant))
  const isolated = random.chance(deal.isolated)

  return () => {
    const stock = newStock(options)
    const wild = picked?.gold ? pickGold(stock) : null
    // The other copies of the gold stay out of the deal, since three of them win outright.
    if (wild !== null) stock.take(Array<Kind>(COPIES).fill(wild))
    const jokers = (picked?.jokers ?? []).map(({ id }): Piece =>
      wild === null ? { joker: id } : { tile: wild },
    )
    const tiles = drawTiles(stock, completeSize(variant) - held, suit)
    const hand = jokers.slice(0, held).reduce(withPiece, handOf(tiles))
    const position = { ...(picked ? layTable(stock, rules, []) : positionOf(hand, rules)), hand, wild }
    const draws = [...drawTiles(stock, LEANING_DRAWS, suit), ...drawTiles(stock, TURNS - 1 - LEANING_DRAWS)]
    const wall = draws.map((tile): Piece => ({ tile }))
    for (const joker of jokers.slice(held)) wall[random.int(1, EARLY_DRAWS)] = joker
    const { next: first, table } = playOn({ position, turn: 1, drawn: { tile: tiles.at(-1)! }, wall })
    if (!first || !table || first.turn > LATEST_START) return undefined
    const [least, most] = deal.shanten
    if (table[0]!.shanten < least || table[0]!.shanten > most) return undefined
    // Where such a tile is no answer, the count has found an oddity and not a lesson.
    if (table.some((row) => isLoneOrphan(first.position, row))) return undefined
    return isAnswerIsolated(first.position, table) === isolated ? writeTurn(first) : undefined
  }
}
