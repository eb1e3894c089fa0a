/** The ways to read a complete hand with jokers. */
import type { Form } from '@shared/analysis'
import { KIND_COUNT, type Kind } from '@shared/tiles'
import { EDGE, NODE } from './graph'
import { type Placement } from './placements'
import type { Search } from './search'
import { planOf, STATE_MASK, type Step } from './steps'
import { walk } from './walk'

/** What a finished hand does with one kind. */
export interface Choice {
  kind: Kind
  step: Step
  placement: Placement
}

interface Link extends Choice {
  to: number
}

/** For each node that leads to a complete hand, the links that do. */
function linksOf(search: Search, form: Form): Map<number, Link[]> {
  const { nodes, edges, edgeStarts, finishedStart } = walk(search, form, 0)
  const links = new Map<number, Link[]>()
  for (let kind = KIND_COUNT - 1; kind >= 0; kind--)
    for (let edge = edgeStarts[kind]!; edge < edgeStarts[kind + 1]!; edge += EDGE.size) {
      const [from, to] = [edges[edge + EDGE.from]!, edges[edge + EDGE.to]!]
      if (to < finishedStart && !links.has(to)) continue
      const step = planOf(form).steps[kind]![nodes[from + NODE.key]! & STATE_MASK]![edges[edge + EDGE.step]!]!
      const placement = search.placements[kind]![edges[edge + EDGE.placement]!]!
      if (!links.has(from)) links.set(from, [])
      links.get(from)!.push({ kind, step, placement, to })
    }
  return links
}

/** Each reading of the hand in this form, as its choices in tile order. The kinds that it lacks are left out. */
export function* readingsOf(search: Search, form: Form): Generator<readonly Choice[]> {
  const links = linksOf(search, form)
  function* onFrom(node: number, choices: readonly Choice[]): Generator<readonly Choice[]> {
    const onward = links.get(node)
    if (!onward) yield choices
    else for (const link of onward) yield* onFrom(link.to, link.step.size ? [...choices, link] : choices)
  }
  if (links.size) yield* onFrom(0, [])
}
