/**
 * Best play over the graph, backwards from the last draw.
 *
 * A draw that is thrown away leaves one tile fewer to draw from, and is taken to be none that the hand will
 * want later. Without an exchange that is always so, since every tile that can be useful later is useful now.
 */
import type { Aim } from '@shared/mahjong/outlook'
import { copiesOf, isExchange, notReady, targetOf, type Graph, type Nodes } from './graph'

export type Figures = Record<Aim, number>

/** Each node's three figures lie side by side, so that one walk over the edges serves them all. */
const FIGURES = 3
const TENPAI = 0
const WIN = 1
const POINTS = 2
const PLACES: Record<Aim, number> = { tenpai: TENPAI, win: WIN, expectedPoints: POINTS }

/** What each node is worth: the waiting ones before some draw, and the choosing ones just after it. */
interface Worth {
  waiting: Float64Array
  choosing: Float64Array
}

function chooseBest(
  { starts: { items: starts }, edges: { items: edges }, count }: Nodes,
  worth: Worth,
): void {
  const { waiting, choosing } = worth
  for (let node = 0, at = 0; node < count; node++) {
    let tenpai = 0
    let win = 0
    let points = 0
    for (const end = starts[node + 1]!; at < end; at++) {
      const next = FIGURES * targetOf(edges[at]!)
      if (waiting[next + TENPAI]! > tenpai) tenpai = waiting[next + TENPAI]!
      if (waiting[next + WIN]! > win) win = waiting[next + WIN]!
      if (waiting[next + POINTS]! > points) points = waiting[next + POINTS]!
    }
    choosing[FIGURES * node + TENPAI] = tenpai
    choosing[FIGURES * node + WIN] = win
    choosing[FIGURES * node + POINTS] = points
  }
}

/** The mean over one draw, given the number of tiles that would be kept and the sum of what they are worth. */
const meanOf = (sum: number, kept: number, unchanged: number, unseen: number): number =>
  kept < unseen ? (sum + (unseen - kept) * unchanged) / unseen : sum / kept

/** Moves the waiting nodes' worth back over one draw from `unseen` tiles. */
function drawOnce(graph: Graph, unseen: number, { waiting, choosing }: Worth): void {
  const starts = graph.waiting.starts.items
  const edges = graph.waiting.edges.items
  const winningTiles = graph.winningTiles.items
  const winningPoints = graph.winningPoints.items
  for (let node = 0, at = 0, count = graph.waiting.count; node < count; node++) {
    const own = FIGURES * node
    const ready = winningTiles[node]! >= 0
    const winning = ready ? winningTiles[node]! : notReady(winningTiles[node]!)
    const tenpai = waiting[own + TENPAI]!
    const win = waiting[own + WIN]!
    const points = waiting[own + POINTS]!
    let tenpaiSum = winning,
      winSum = winning,
      pointsSum = winningPoints[node]!
    let tenpaiKept = winning,
      winKept = winning,
      pointsKept = winning
    for (const end = starts[node + 1]!; at < end; at++) {
      const edge = edges[at]!
      const next = FIGURES * targetOf(edge)
      const copies = copiesOf(edge)
      const mustKeep = !isExchange(edge)
      if (mustKeep || choosing[next + TENPAI]! > tenpai) {
        tenpaiKept += copies
        tenpaiSum += copies * choosing[next + TENPAI]!
      }
      if (mustKeep || choosing[next + WIN]! > win) {
        winKept += copies
        winSum += copies * choosing[next + WIN]!
      }
      if (mustKeep || choosing[next + POINTS]! > points) {
        pointsKept += copies
        pointsSum += copies * choosing[next + POINTS]!
      }
    }
    if (!ready) waiting[own + TENPAI] = meanOf(tenpaiSum, tenpaiKept, tenpai, unseen)
    waiting[own + WIN] = meanOf(winSum, winKept, win, unseen)
    waiting[own + POINTS] = meanOf(pointsSum, pointsKept, points, unseen)
  }
}

/** Yields the waiting nodes' worth with no draws to come, then with one, and so on. Each overwrites the last. */
function* worthByDrawsLeft(graph: Graph, unseen: number, draws: number): Generator<Float64Array> {
  const worth = {
    waiting: new Float64Array(FIGURES * graph.waiting.count),
    choosing: new Float64Array(FIGURES * graph.choosing.count),
  }
  for (let node = 0; node < graph.waiting.count; node++)
    if (graph.winningTiles.items[node]! >= 0) worth.waiting[FIGURES * node + TENPAI] = 1
  yield worth.waiting
  for (let left = 1; left <= draws; left++) {
    chooseBest(graph.choosing, worth)
    drawOnce(graph, unseen - (draws - left), worth)
    yield worth.waiting
  }
}

/** The figures of each of the graph's discards. It makes one pass more than there are draws. */
export function solve(graph: Graph, unseen: number, draws: number, onPass?: () => void): Figures[] {
  let worth!: Float64Array
  for (worth of worthByDrawsLeft(graph, unseen, draws)) onPass?.()
  return graph.discards.map((edge) => {
    const own = FIGURES * targetOf(edge)
    return { tenpai: worth[own + TENPAI]!, win: worth[own + WIN]!, expectedPoints: worth[own + POINTS]! }
  })
}

/**
 * The discard that follows a draw from a waiting node, both as edges; undefined if the drawn tile is thrown
 * away. `left` counts that draw.
 */
export type Policy = (node: number, draw: number, left: number) => number | undefined

/** The play behind a figure. It keeps every node's worth for every draw, so it is for small graphs. */
export function policyOf(graph: Graph, aim: Aim, unseen: number, draws: number): Policy {
  const worths = Array.from(worthByDrawsLeft(graph, unseen, draws), (worth) => worth.slice())
  return (node, draw, left) => {
    const after = (waiting: number): number => worths[left - 1]![FIGURES * waiting + PLACES[aim]]!
    const discard = graph.choosing
      .edgesOf(targetOf(draw))
      .reduce((best, edge) => (after(targetOf(edge)) > after(targetOf(best)) ? edge : best))
    return isExchange(draw) && after(targetOf(discard)) <= after(node) ? undefined : discard
  }
}
