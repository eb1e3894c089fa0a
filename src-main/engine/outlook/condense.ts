/**
 * A smaller graph with the same figures. Solving sees only counts and points, so hands that differ in nothing else,
 * such as the ready hands with the same tiles left and the same value, can share one node.
 */
import { copiesOf, emptyGraph, IntList, isExchange, edgeTo, targetOf, type Graph, type Nodes } from './graph'
import { NodeIndex, scramble } from './node-index'

/** Any large number, since scrambling leaves zero as it is. */
const SALT = 0x3c6ef372

/** The nodes of one sort, and what has become of them. */
class Merger {
  /** By old node: the new one, or -1. */
  readonly merged: Int32Array
  private readonly index = new NodeIndex()

  constructor(
    from: Nodes,
    private readonly to: Nodes,
  ) {
    this.merged = new Int32Array(from.count).fill(-1)
  }

  /** Takes the edges above `base` off the stack, and finds the node that has them, or else adds it. */
  nodeWith(stack: IntList, base: number, tiles = 0, points = 0): number {
    let low = scramble(tiles ^ SALT)
    let high = scramble(points)
    for (let at = base; at < stack.length; at++) {
      low = scramble(low + stack.items[at]!)
      high = scramble(high + low)
    }
    const known = this.index.get(low, high)
    if (known < 0) return this.index.add(low, high, this.to.add(stack, base))
    stack.length = base
    return known
  }
}

/** Its edges name no pieces, so it gives figures and no play. */
export function condense(graph: Graph): Graph {
  const small = emptyGraph()
  const waiting = new Merger(graph.waiting, small.waiting)
  const choosing = new Merger(graph.choosing, small.choosing)
  const stack = new IntList()

  function mergeChoosing(node: number): number {
    if (choosing.merged[node]! >= 0) return choosing.merged[node]!
    const { starts, edges } = graph.choosing
    const base = stack.length
    for (let at = starts.items[node]!; at < starts.items[node + 1]!; at++)
      stack.push(edgeTo(waiting.merged[targetOf(edges.items[at]!)]!, 0))
    return (choosing.merged[node] = choosing.nodeWith(stack, base))
  }

  // A node is numbered after all that follow it.
  const { starts, edges } = graph.waiting
  for (let node = 0; node < graph.waiting.count; node++) {
    for (let at = starts.items[node]!; at < starts.items[node + 1]!; at++) {
      const edge = edges.items[at]!
      stack.push(edgeTo(mergeChoosing(targetOf(edge)), 0, copiesOf(edge), isExchange(edge)))
    }
    const tiles = graph.winningTiles.items[node]!
    const points = graph.winningPoints.items[node]!
    const merged = (waiting.merged[node] = waiting.nodeWith(stack, 0, tiles, points))
    if (merged < small.winningTiles.length) continue
    small.winningTiles.push(tiles)
    small.winningPoints.push(points)
  }
  small.discards = graph.discards.map((edge) => edgeTo(waiting.merged[targetOf(edge)]!, 0))
  return small
}
