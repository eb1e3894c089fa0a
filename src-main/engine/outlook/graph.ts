/**
 * Every hand that play can reach. A waiting node has 3k+1 tiles and an edge for each draw that it may keep;
 * a choosing node has 3k+2 and an edge for each discard. An edge is one integer, since there can be millions.
 */

/** A growing list of integers. */
export class IntList {
  items = new Int32Array(1024)
  length = 0

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length)
      larger.set(this.items)
      this.items = larger
    }
    this.items[this.length++] = item
  }
}

/** The edges of node `n` are `edges[starts[n]]` up to `edges[starts[n + 1]]`. */
export class Nodes {
  readonly starts = new IntList()
  readonly edges = new IntList()

  constructor() {
    this.starts.push(0)
  }

  get count(): number {
    return this.starts.length - 1
  }

  /** Moves the edges above `base` off the stack, into a new node. */
  add(stack: IntList, base: number): number {
    for (let at = base; at < stack.length; at++) this.edges.push(stack.items[at]!)
    stack.length = base
    this.starts.push(this.edges.length)
    return this.count - 1
  }

  edgesOf(node: number): Int32Array {
    return this.edges.items.subarray(this.starts.items[node], this.starts.items[node + 1])
  }
}

export interface Graph {
  waiting: Nodes
  choosing: Nodes
  /** By waiting node: how many unseen tiles win. For a hand that is not ready, `notReady` of that. */
  winningTiles: IntList
  /** By waiting node: the points of those tiles, added up. */
  winningPoints: IntList
  /** Edges from the hand under study to what each discard leaves. */
  discards: number[]
}

export const emptyGraph = (): Graph => ({
  waiting: new Nodes(),
  choosing: new Nodes(),
  winningTiles: new IntList(),
  winningPoints: new IntList(),
  discards: [],
})

/** Below zero, and its own inverse. A hand that is not ready can win on a wild tile, as a fifth copy. */
export const notReady = (winningTiles: number): number => ~winningTiles

/** `piece` is the one drawn or discarded. A draw that is an `exchange` may be thrown away again. */
export const edgeTo = (node: number, piece: number, copies = 0, exchange = false): number =>
  (node << 10) | (piece << 4) | (copies << 1) | Number(exchange)

export const targetOf = (edge: number): number => edge >>> 10
export const pieceOf = (edge: number): number => (edge >> 4) & 63
export const copiesOf = (edge: number): number => (edge >> 1) & 7
export const isExchange = (edge: number): boolean => (edge & 1) === 1
