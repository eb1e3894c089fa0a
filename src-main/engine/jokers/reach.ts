/** Distance and useful tiles with jokers. A walk is exact up to its bound, which rises until all is answered. */
import type { Form, Piece } from '@shared/analysis'
import { EAST, KIND_COUNT, KINDS } from '@shared/tiles'
import { reachOf, reachOfForm } from '../shanten'
import { isReached, offer, unreached, type Reach } from '../shanten/reach'
import { EDGE, NODE, usualSized, withRoom, type Graph } from './graph'
import type { Search } from './search'
import { STATE_BITS } from './steps'
import { walk } from './walk'

/** Offers the complete hands that use none of the jokers in `without`. */
function offerFinished({ nodes, finishedStart, finishedEnd }: Graph, without: number, best: Reach): void {
  for (let node = finishedStart; node < finishedEnd; node += NODE.size)
    if (!((nodes[node + NODE.key]! >> STATE_BITS) & without))
      offer(best, nodes[node + NODE.missing]!, nodes[node + NODE.suited]!, nodes[node + NODE.honours]!)
}

/** For each node, at the same offsets, the reach from there to the end. */
let ahead = new Int32Array(0)

/**
 * A discard changes the cost of one layer only. Going backwards, each edge of that layer joins the best way to
 * it with the best way on from it, so one walk answers for every discard.
 */
function offerDiscards(graph: Graph, { frame }: Search, bound: number, byKind: readonly Reach[]): void {
  const { nodes, edges, edgeStarts, finishedStart, finishedEnd } = graph
  ahead = withRoom(usualSized(ahead), finishedEnd)
  ahead.fill(bound + 1, 0, finishedStart).fill(0, finishedStart, finishedEnd)
  for (let kind = KIND_COUNT - 1; kind >= 0; kind--) {
    const held = frame.counts[kind]!
    const suitedBit = kind < EAST ? 1 << kind : 0
    const honourBit = kind < EAST ? 0 : 1 << (kind - EAST)
    for (let edge = edgeStarts[kind]!; edge < edgeStarts[kind + 1]!; edge += EDGE.size) {
      const to = edges[edge + EDGE.to]!
      if (ahead[to + NODE.missing]! > bound) continue
      const from = edges[edge + EDGE.from]!
      const over = edges[edge + EDGE.real]! - held
      const missing = ahead[to + NODE.missing]! + Math.max(over, 0)
      const total = nodes[from + NODE.missing]! + missing
      if (total > bound) continue
      const suited = ahead[to + NODE.suited]! | (over > 0 ? suitedBit : 0)
      const honours = ahead[to + NODE.honours]! | (over > 0 ? honourBit : 0)

      const behind = missing - ahead[from + NODE.missing]!
      if (behind <= 0) {
        ahead[from + NODE.missing] = missing
        ahead[from + NODE.suited] = behind ? suited : ahead[from + NODE.suited]! | suited
        ahead[from + NODE.honours] = behind ? honours : ahead[from + NODE.honours]! | honours
      }
      const needed = over >= 0
      if (held && (!needed || total < bound))
        offer(
          byKind[kind]!,
          needed ? total + 1 : total,
          nodes[from + NODE.suited]! | suited | (needed ? suitedBit : 0),
          nodes[from + NODE.honours]! | honours | (needed ? honourBit : 0),
        )
    }
  }
}

/** Where the bound starts: as if each joker saved one tile. Any start gives the same answers. */
const hopeFrom = ({ missing }: Reach, { jokers }: Search): number => Math.max(missing - jokers.length, 0)

/** In seven pairs and thirteen orphans no joker saves more than one tile, so most hands need no walk. */
const formsWithin = (search: Search, bound: number): Form[] =>
  search.forms.filter(
    (form) => form === 'standard' || hopeFrom(reachOfForm(search.frame, form)!, search) <= bound,
  )

/** The nearest of the three forms. */
export function reachWithJokers(search: Search): Reach {
  const best = unreached()
  for (let bound = hopeFrom(reachOf(search.frame), search); !isReached(best); bound++)
    for (const form of formsWithin(search, bound)) offerFinished(walk(search, form, bound), 0, best)
  return best
}

/** Null where the hand is too short for the form. */
export function reachOfFormWithJokers(search: Search, form: Form): Reach | null {
  const plain = reachOfForm(search.frame, form)
  if (!plain) return null
  const best = unreached()
  for (let bound = hopeFrom(plain, search); !isReached(best); bound++)
    offerFinished(walk(search, form, bound), 0, best)
  return best
}

/** What each distinct discard leaves: the tiles in order, then the jokers. */
export function reachAfterDiscardsWithJokers(search: Search): { piece: Piece; reach: Reach }[] {
  const { frame, jokers, twins } = search
  const byKind = KINDS.map(unreached)
  const tileRows = KINDS.filter((kind) => frame.counts[kind]).map((tile) => ({
    piece: { tile },
    reach: byKind[tile]!,
  }))
  // Equal jokers are used in order, so the last of them is the one to do without.
  const jokerRows = jokers
    .map((joker, index) => ({ piece: { joker }, reach: unreached(), bit: 1 << index }))
    .filter(({ bit }) => !(twins & bit))
  const rows = [...tileRows, ...jokerRows]

  for (
    let bound = hopeFrom(reachOf(frame), search) + 1;
    !rows.every(({ reach }) => isReached(reach));
    bound++
  )
    for (const form of formsWithin(search, bound)) {
      const graph = walk(search, form, bound)
      offerDiscards(graph, search, bound, byKind)
      for (const { bit, reach } of jokerRows) offerFinished(graph, bit, reach)
    }
  return rows
}
