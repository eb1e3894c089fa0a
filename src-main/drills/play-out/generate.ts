import { discardTable } from '@main/engine/analyse'
import { positionOf } from '@main/engine/position'
import { TURNS, type PlayOutQuestion } from '@shared/drills/discards'
import type { Level } from '@shared/drills/spec'
import { FULL_HAND, handOf, type JokerId } from '@shared/mahjong/hand'
import { isAnswerIsolated } from '../discard/isolation'
import type { GeneratorOptions } from '../kit/drill'
import { drawTiles, newStock } from '../kit/stock'
import { isLoneOrphan } from './plain-turns'
import { playOn, writeTurn } from './turns'

interface PlayOutDeal {
  /** On the first turn that is asked. */
  shanten: [least: number, most: number]
  /** The chance that the most isolated tile is an answer on that turn. */
  isolated: number
  /** One of each list. */
  jokers?: JokerId[][]
  leansToASuit?: true
}

const DEALS: Record<Level, PlayOutDeal> = {
  1: { shanten: [2, 2], isolated: 0.8 },
  2: { shanten: [3, 3], isolated: 0.65 },
  3: { shanten: [2, 3], isolated: 0.45, leansToASuit: true },
  4: { shanten: [2, 2], isolated: 0.38, jokers: [['any']] },
  5: {
    shanten: [1, 2],
    isolated: 0.3,
    jokers: [['any'], ['characters', 'circles', 'bamboo', '147', '258', '369']],
  },
}

/** A later start would leave too few draws to finish the hand. */
const LATEST_START = 6
/** Only the first draws lean to the suit, or it would run out. */
const LEANING_DRAWS = 6

export function proposer(options: GeneratorOptions): () => PlayOutQuestion | undefined {
  const { level, random, rules } = options
  const deal = DEALS[level]
  const jokers = deal.jokers?.map((choices) => random.pick(choices)) ?? []
  const suit = deal.leansToASuit && random.int(0, 2)
  const isolated = random.chance(deal.isolated)

  return () => {
    const stock = newStock(options)
    const tiles = drawTiles(stock, FULL_HAND - jokers.length, suit)
    const position = positionOf({ ...handOf(tiles), jokers }, rules)
    const wall = [...drawTiles(stock, LEANING_DRAWS, suit), ...drawTiles(stock, TURNS - 1 - LEANING_DRAWS)]
    const { next: first } = playOn({ position, turn: 1, drawn: tiles.at(-1)!, wall })
    if (!first || first.turn > LATEST_START) return undefined
    const table = discardTable(first.position)
    const [least, most] = deal.shanten
    if (table[0]!.shanten < least || table[0]!.shanten > most) return undefined
    // Where such a tile is no answer, the count has found an oddity and not a lesson.
    if (table.some((row) => isLoneOrphan(first.position, row))) return undefined
    return isAnswerIsolated(first.position, table) === isolated ? writeTurn(first) : undefined
  }
}
