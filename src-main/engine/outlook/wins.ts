/** Where play for points ends up: the graph walked forwards, to say what a discard's points are made of. */
import { withoutPiece, withTile, type Hand } from '@shared/mahjong/hand'
import type { Score } from '@shared/mahjong/riichi/score'
import { kindOf, type Tile } from '@shared/mahjong/tiles'
import { prospectOf } from '../analyse'
import { countUnseen, type Position } from '../position'
import { scoreWin } from '../riichi/score'
import { explore } from './explore'
import { copiesOf, pieceOf, targetOf } from './graph'
import { selfDrawOf, unseenTiles } from './holding'
import type { Horizon } from './request'
import { policyOf } from './solve'

export interface LikelyWin {
  score: Score
  chance: number
}

export interface Endings {
  /** The likeliest first. */
  wins: LikelyWin[]
  /**
   * How many tiles win, on average, when the hand first gets ready. An average over the wins would hide the poor
   * waits, since those seldom win.
   */
  waitTiles: number
}

interface Visit {
  hand: Hand
  drawn: Tile[]
  /** The chance of drawing any one given tile while holding this hand. */
  perTile: number
}

function winsFrom(position: Position, { hand, drawn, perTile }: Visit): LikelyWin[] {
  const unseen = unseenTiles(position)
  for (const tile of drawn) unseen[tile]!--
  const waits = prospectOf({ ...position, hand }).accepts.map(({ kind }) => kind)
  return [...unseen].flatMap((copies, tile) => {
    const score = copies && waits.includes(kindOf(tile)) && scoreWin(selfDrawOf(position, hand, tile))
    return score && score.ok ? [{ score: score.value, chance: copies * perTile }] : []
  })
}

/** Every win that a discard can lead to. For a hand with points, up to 2-shanten. */
export function endingsAfter(position: Position, tile: Tile, { draws, exchanges }: Horizon): Endings {
  const unseen = countUnseen(position)
  const graph = explore(position, [{ tile }], exchanges)!
  const policy = policyOf(graph, 'expectedPoints', unseen, draws)
  const winningTiles = (node: number): number => Math.max(graph.winningTiles.items[node]!, 0)
  const isReady = (node: number): boolean => graph.winningTiles.items[node]! >= 0
  const start = targetOf(graph.discards[0]!)
  const visits = new Map<number, Visit>([
    [start, { hand: withoutPiece(position.hand, { tile }), drawn: [], perTile: 0 }],
  ])

  let readyChance = Number(isReady(start))
  let readyTiles = winningTiles(start)
  let chances = new Map([[start, 1]])
  for (let left = draws; left > 0; left--) {
    const next = new Map<number, number>()
    const add = (node: number, chance: number) => next.set(node, (next.get(node) ?? 0) + chance)
    for (const [node, chance] of chances) {
      const visit = visits.get(node)!
      const perTile = chance / (unseen - (draws - left))
      visit.perTile += perTile
      let kept = winningTiles(node)
      for (const draw of graph.waiting.edgesOf(node)) {
        const discard = policy(node, draw, left)
        if (discard === undefined) continue
        kept += copiesOf(draw)
        const reached = targetOf(discard)
        add(reached, copiesOf(draw) * perTile)
        if (isReady(reached) && !isReady(node)) {
          readyChance += copiesOf(draw) * perTile
          readyTiles += copiesOf(draw) * perTile * winningTiles(reached)
        }
        if (visits.has(reached)) continue
        const hand = withoutPiece(withTile(visit.hand, pieceOf(draw)), { tile: pieceOf(discard) })
        visits.set(reached, { hand, drawn: [...visit.drawn, pieceOf(draw)], perTile: 0 })
      }
      add(node, chance - kept * perTile)
    }
    chances = next
  }
  const wins = [...visits]
    .flatMap(([node, visit]) => (winningTiles(node) && visit.perTile > 0 ? winsFrom(position, visit) : []))
    .sort((a, b) => b.chance - a.chance)
  return { wins, waitTiles: readyChance && readyTiles / readyChance }
}
