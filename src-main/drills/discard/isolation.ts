/** Throwing the most isolated tile needs no mahjong, so each level decides how often that finds the answer. */
import { playingHand, type Position } from '@main/engine/position'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { countNeighbours } from '../kit/features'

/** A joker goes with everything. */
export const neighboursOf = (position: Position, { piece }: DiscardRow): number =>
  'tile' in piece ? countNeighbours(playingHand(position).tiles, piece.tile) : Infinity

/** Of the discards that keep the shanten, those with the fewest neighbours. */
export function mostIsolated(position: Position, table: DiscardRow[]): DiscardRow[] {
  const rows = table.filter(({ shanten }) => shanten === table[0]!.shanten)
  const neighbours = rows.map((row) => neighboursOf(position, row))
  return rows.filter((_, at) => neighbours[at] === Math.min(...neighbours))
}

export const isAnswerIsolated = (position: Position, table: DiscardRow[]): boolean =>
  mostIsolated(position, table).some(({ best }) => best)
