/** Which hands each level of Best discard asks about. */
import type { Position } from '@main/engine/position'
import type { Level } from '@shared/drills/spec'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { COPIES, countKinds, isHonour, parseTile, type Kind } from '@shared/mahjong/tiles'
import { extraInASuit, longestSuit } from '../kit/features'
import { mostIsolated, neighboursOf } from './isolation'

interface Demands {
  /** The runner-up's useful tiles, as a share of the best discard's. */
  runnerUp: [least: number, most: number]
  /** How many discards at least must keep the shanten without being best. */
  rivals: number
  /** Real hands seldom hold more triplets, or more tiles of one suit, than these. */
  mostTriplets: number
  mostInASuit: number
}

const DEMANDS: Record<Level, Demands> = {
  1: { runnerUp: [0.3, 0.8], rivals: 1, mostTriplets: 1, mostInASuit: 8 },
  2: { runnerUp: [0.6, 0.87], rivals: 2, mostTriplets: 1, mostInASuit: 8 },
  3: { runnerUp: [0.7, 0.92], rivals: 2, mostTriplets: 1, mostInASuit: 9 },
  4: { runnerUp: [0.84, 1], rivals: 2, mostTriplets: 2, mostInASuit: 11 },
  5: { runnerUp: [0.8, 1], rivals: 2, mostTriplets: 2, mostInASuit: 11 },
}

const MOST_ANSWERS = 2

function looksReal({ hand, rules }: Position, level: Level): boolean {
  const counts = countKinds(hand.tiles)
  const { mostTriplets, mostInASuit } = DEMANDS[level]
  return (
    // A player with all four of a tile would be thinking of a quad.
    !counts.includes(COPIES) &&
    counts.filter((copies) => copies === 3).length <= mostTriplets &&
    longestSuit(hand.tiles) <= mostInASuit + extraInASuit(rules)
  )
}

/** Nobody should learn to give up a red five, or a pair of honours that could be called for a yaku, for a tile or two. */
const isWorthKeeping = ({ hand }: Position, kind: Kind): boolean =>
  !hand.tiles.includes(kind) || (isHonour(kind) && hand.tiles.filter((tile) => tile === kind).length === 2)

/** From level 2 the answer is no lone honour, and from level 3 it is not the only tile without a neighbour. */
function standsOut(position: Position, table: DiscardRow[], level: Level): boolean {
  const lone = mostIsolated(position, table).filter((row) => !neighboursOf(position, row))
  if (level >= 3 && lone.length && lone.every(({ best }) => best)) return true
  return level >= 2 && lone.some(({ best, key }) => best && isHonour(parseTile(key)!))
}

export function suitsLevel(position: Position, table: DiscardRow[], level: Level): boolean {
  const top = table[0]!
  const best = table.filter((row) => row.best)
  const rivals = table.filter((row) => !row.best && row.shanten === top.shanten)
  const demands = DEMANDS[level]
  if (best.length > MOST_ANSWERS || rivals.length < demands.rivals) return false
  const share = rivals[0]!.left / top.left
  return (
    share >= demands.runnerUp[0] &&
    share <= demands.runnerUp[1] &&
    looksReal(position, level) &&
    !best.some(({ key }) => isWorthKeeping(position, parseTile(key)!)) &&
    !standsOut(position, table, level)
  )
}
