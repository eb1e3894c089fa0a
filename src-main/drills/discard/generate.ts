import { discardTable } from '@main/engine/analyse'
import { soloTable } from '@main/engine/game/table'
import { frameOf, positionOf, type Position } from '@main/engine/position'
import { missingOf } from '@main/engine/shanten'
import { writeHand } from '@main/engine/write-position'
import { playRound } from '@main/players/player'
import { speedPlayer } from '@main/players/speed'
import type { HandQuestion } from '@shared/drills/hands'
import type { Level } from '@shared/drills/spec'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { FULL_HAND, handOf } from '@shared/mahjong/hand'
import { isHonour, parseTile } from '@shared/mahjong/tiles'
import type { GeneratorOptions } from '../kit/drill'
import { countNeighbours } from '../kit/features'
import { drawTiles, newStock, takeCalledSets, takeOpponentsDiscards } from '../kit/stock'
import { seenTilesDecide } from './themes'

interface DiscardLevel {
  /** The runner-up's useful tiles, as a share of the best discard's. */
  runnerUp: [least: number, most: number]
  /** How many discards at least must keep the shanten without being best. */
  rivals: number
  /** How many neighbours the best discard has at least, so that it does not stand out. */
  neighbours: number
}

const DEMANDS: Record<Level, DiscardLevel> = {
  1: { runnerUp: [0.3, 0.8], rivals: 1, neighbours: 0 },
  2: { runnerUp: [0.6, 0.87], rivals: 2, neighbours: 0 },
  3: { runnerUp: [0.7, 0.92], rivals: 2, neighbours: 2 },
  4: { runnerUp: [0.84, 1], rivals: 2, neighbours: 2 },
  5: { runnerUp: [0.8, 1], rivals: 2, neighbours: 1 },
}

/** The discards made before a question: the first few turns are dull, and a hand has only so many. */
const FEWEST_PLAYED = 3
const MOST_PLAYED = 16

const bestKeys = (table: DiscardRow[]): string[] => table.filter((row) => row.best).map((row) => row.key)

function suitsLevel(position: Position, table: DiscardRow[], level: Level): boolean {
  const top = table[0]!
  const best = bestKeys(table).map((key) => parseTile(key)!)
  const rivals = table.filter((row) => !row.best && row.shanten === top.shanten)
  const demand = DEMANDS[level]
  if (best.length > 2 || rivals.length < demand.rivals) return false
  const share = rivals[0]!.left / top.left
  if (share < demand.runnerUp[0] || share > demand.runnerUp[1]) return false

  const { tiles } = position.hand
  const isFair = (kind: number): boolean => {
    const neighbours = countNeighbours(tiles, kind)
    const isLoneHonour = isHonour(kind) && !neighbours
    // The answer is never a red five: nobody should learn to give one up for a tile or two.
    return tiles.includes(kind) && neighbours >= demand.neighbours && (level === 1 || !isLoneHonour)
  }
  return best.every(isFair) && (!position.seen.length || seenTilesDecide(position))
}

export function proposer(options: GeneratorOptions): () => HandQuestion | undefined {
  const { level, random, rules, theme } = options
  const showsDiscards = level === 5 || theme === 'seen-tiles'
  const shanten = random.weighted([
    [0, level === 1 ? 2 : 1],
    [1, 5],
    [2, 3],
  ])
  const calls = level >= 4 && random.chance(0.4) ? random.int(1, shanten === 2 ? 1 : 2) : 0
  const suit = level >= 3 && random.chance(shanten ? 0.3 : 0.8) ? random.int(0, 2) : undefined
  const player = speedPlayer(random)
  return () => {
    const stock = newStock(options)
    const others = showsDiscards ? takeOpponentsDiscards(stock, random.int(8, 14)) : undefined
    const melds = takeCalledSets(stock, calls)
    const dealt = handOf(drawTiles(stock, FULL_HAND - 1 - 3 * calls, suit), melds)
    const table = soloTable(rules, dealt, drawTiles(stock, MOST_PLAYED + 1))
    // Riichi would leave no choice on the later turns.
    table.game = { ...table.game, riichiNeedsTiles: Infinity }
    for (const { view } of playRound(table, [player])) {
      const { hand, ownDiscards, variant } = view.position
      const reached = missingOf(frameOf(hand, variant)) - 1
      if (reached < shanten) break
      if (reached > shanten || ownDiscards.length < FEWEST_PLAYED) continue
      const position = positionOf(hand, rules, others && [...ownDiscards, ...others])
      if (suitsLevel(position, discardTable(position), level)) return writeHand(position)
    }
    return undefined
  }
}
