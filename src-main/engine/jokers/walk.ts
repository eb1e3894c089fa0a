/**
 * Builds every complete hand that lacks at most `bound` ordinary tiles, as paths through one layer for each kind.
 * Part-built hands with the same future share a node, so the work grows with the nodes and not with the hands.
 */
import type { Form } from '@shared/analysis'
import { EAST, KIND_COUNT, type Kind } from '@shared/tiles'
import { countBits } from '../shanten/reach'
import { EDGE, graph, NODE, usualSized, withRoom, type Graph } from './graph'
import type { Search } from './search'
import { hasSpots, planOf, STATE_BITS, STATE_MASK, type Step } from './steps'
import { REJECTED, watchAll } from './watchers'

const BUCKET_BITS = 16
/** The latest node of the layer being built, by hash. No such node has offset 0. */
const buckets = new Int32Array(1 << BUCKET_BITS)
const bucketOf = (key: number, memory: number): number =>
  key ^ (Math.imul(memory, 0x9e3779b1) >>> (32 - BUCKET_BITS))

let nodesEnd = 0
let edgesEnd = 0

/** Adds the layer of `kind` after the nodes from `start` on. `heldLater` counts the tiles of later kinds. */
function addLayer(
  search: Search,
  kind: Kind,
  plan: Step[][],
  start: number,
  heldLater: number,
  bound: number,
): void {
  const { frame, twins, watchers, fifthCopy } = search
  const held = frame.counts[kind]!
  const cap = frame.caps[kind]!
  const placements = search.placements[kind]!
  const usableLater = search.usableLater[kind]!
  const suitedBit = kind < EAST ? 1 << kind : 0
  const honourBit = kind < EAST ? 0 : 1 << (kind - EAST)
  const end = nodesEnd
  let { nodes, edges } = graph

  for (let from = start; from < end; from += NODE.size) {
    const steps = plan[nodes[from + NODE.key]! & STATE_MASK]!
    const usedBefore = nodes[from + NODE.key]! >> STATE_BITS
    const missingBefore = nodes[from + NODE.missing]!
    const mostReal = Math.min(cap, held + bound - missingBefore)
    nodes = withRoom(nodes, nodesEnd + placements.length * steps.length * NODE.size)
    edges = withRoom(edges, edgesEnd + placements.length * steps.length * EDGE.size)

    for (let choice = 0; choice < placements.length; choice++) {
      const placement = placements[choice]!
      const used = usedBefore | placement.jokers
      if (usedBefore & placement.jokers || (used >> 1) & twins & ~used) continue
      const supply = heldLater + countBits(usableLater & ~used)
      const mostSize = Math.min(mostReal + placement.count, fifthCopy ? 99 : cap)

      for (let index = 0; index < steps.length; index++) {
        const step = steps[index]!
        if (step.size > mostSize) break
        const real = step.size - placement.count
        const lacking = real > held ? real - held : 0
        const missing = missingBefore + lacking
        if (real < 0 || missing + step.rest - supply > bound) continue
        if (kind === KIND_COUNT - 1 && step.next !== 0) continue
        if (!hasSpots(step.spots, placement.needs)) continue
        let memory = 0
        if (watchers.length) {
          const after = watchAll(watchers, nodes[from + NODE.memory]!, kind, step, placement)
          if (after === REJECTED) continue
          memory = after | 0
        }

        const key = step.next | (used << STATE_BITS)
        const bucket = bucketOf(key, memory)
        let to = buckets[bucket]!
        while (to && (nodes[to + NODE.key] !== key || nodes[to + NODE.memory] !== memory))
          to = nodes[to + NODE.chain]!
        if (!to) {
          to = nodesEnd
          nodesEnd += NODE.size
          nodes[to + NODE.key] = key
          nodes[to + NODE.memory] = memory
          nodes[to + NODE.chain] = buckets[bucket]!
          nodes[to + NODE.missing] = bound + 1
          buckets[bucket] = to
        }

        const behind = missing - nodes[to + NODE.missing]!
        // A discard adds at most one to the best way here, so a way that is two behind never catches up.
        if (behind > 1) continue
        if (behind <= 0) {
          const suited = nodes[from + NODE.suited]! | (lacking ? suitedBit : 0)
          const honours = nodes[from + NODE.honours]! | (lacking ? honourBit : 0)
          nodes[to + NODE.missing] = missing
          nodes[to + NODE.suited] = behind ? suited : nodes[to + NODE.suited]! | suited
          nodes[to + NODE.honours] = behind ? honours : nodes[to + NODE.honours]! | honours
        }
        edges[edgesEnd + EDGE.from] = from
        edges[edgesEnd + EDGE.to] = to
        edges[edgesEnd + EDGE.real] = real
        edges[edgesEnd + EDGE.step] = index
        edges[edgesEnd + EDGE.placement] = choice
        edgesEnd += EDGE.size
      }
    }
  }
  for (let node = end; node < nodesEnd; node += NODE.size)
    buckets[bucketOf(nodes[node + NODE.key]!, nodes[node + NODE.memory]!)] = 0
  graph.nodes = nodes
  graph.edges = edges
}

/** The graph is good until the next walk. */
export function walk(search: Search, form: Form, bound: number): Graph {
  const plan = planOf(form)
  const { counts, sets } = search.frame
  graph.nodes = usualSized(graph.nodes).fill(0, 0, NODE.size)
  graph.edges = usualSized(graph.edges)
  graph.nodes[NODE.key] = plan.start(sets)
  nodesEnd = NODE.size
  edgesEnd = 0

  let start = 0
  let heldLater = 0
  for (let kind = 0; kind < KIND_COUNT; kind++) heldLater += counts[kind]!
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    const end = nodesEnd
    heldLater -= counts[kind]!
    addLayer(search, kind, plan.steps[kind]!, start, heldLater, bound)
    graph.edgeStarts[kind + 1] = edgesEnd
    start = end
  }
  graph.finishedStart = start
  graph.finishedEnd = nodesEnd
  return graph
}
