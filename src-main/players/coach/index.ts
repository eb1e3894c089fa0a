/** The coach: the expected points of each legal action, from one seat's view. docs/coach.md describes its model. */
import type { Action } from '@main/engine/game/actions'
import type { SeatView } from '@main/engine/game/view'
import { frameOf, valueKinds } from '@main/engine/position'
import { missingOf } from '@main/engine/shanten'
import { isNearTheEnd } from '@shared/drills/decisions'
import type { Advice, NamedMove, Option } from '@shared/mahjong/coach'
import { isOpen, withoutTiles, type Hand } from '@shared/mahjong/hand'
import {
  countKinds,
  formatTile,
  isHonour,
  isOrphan,
  suitOf,
  kindOf,
  sortTiles,
  type Tile,
} from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import type { Decision, Player } from '../player'
import { asDanger, opponentsOf } from './danger'
import { MODEL, type Model } from './model'
import { DEAL_IN, GAIN, LOSS, OTHERWISE, WIN, WORTH } from './stakes'
import { weigh, type Depth, type Weighed } from './weigh'

export { dangersOf } from './danger'
export { FAIR_MODELS, MODEL, type Model } from './model'

const plain = (tile: Tile): string => formatTile(kindOf(tile))

/** For any action but a win. */
export function nameOf(action: Action): NamedMove {
  if (action.type === 'discard' && 'tile' in action.piece) {
    const { tile } = action.piece
    return action.riichi
      ? { type: 'riichi', tiles: [tile], key: `riichi ${plain(tile)}` }
      : { type: 'discard', tiles: [tile], key: plain(tile) }
  }
  if (action.type === 'quad') return { type: 'kan', tiles: [action.kind], key: `kan ${plain(action.kind)}` }
  if (action.type === 'call') {
    const tiles = sortTiles(action.held)
    const kinds = tiles.map(kindOf)
    if (kinds.length > 2) return nameOf({ type: 'quad', kind: kinds[0]! })
    return kinds[0] === kinds[1]
      ? { type: 'pon', tiles, key: 'pon' }
      : { type: 'chi', tiles, key: `chi ${formatTiles(kinds)}` }
  }
  const type = action.type === 'abort' ? 'abort' : 'pass'
  return { type, tiles: [], key: type }
}

/** A red five and a plain one make different moves with the same key. */
export const isSameMove = (a: NamedMove, b: NamedMove): boolean =>
  a.key === b.key && a.tiles.join() === b.tiles.join()

function optionOf({ action, figures, ...rest }: Weighed): Option {
  const [win, gain, dealIn, loss, otherwise] = [WIN, GAIN, DEAL_IN, LOSS, OTHERWISE].map(
    (at) => figures[at]!,
  ) as [number, number, number, number, number]
  return {
    ...nameOf(action),
    ...rest,
    worth: figures[WORTH]!,
    points: gain - loss + otherwise,
    win,
    winValue: win > 0 ? gain / win : 0,
    dealIn,
    dealInCost: dealIn > 0 ? loss / dealIn : 0,
    otherwise,
  }
}

/** Choices that lie closer than this in points are as good as each other. */
const SAME_POINTS = 50

export function advise({ view, actions }: Decision, model: Model = MODEL): Advice {
  const opponents = opponentsOf(view, model)
  const rank = (weighsPlacement: boolean): Weighed[] =>
    weigh(view, actions, { model, opponents, depth: 'full', weighsPlacement, withParts: true })
  const ranked = rank(isNearTheEnd(view))
  const advice = { options: ranked.map(optionOf), dangers: opponents.map(asDanger) }
  if (!isNearTheEnd(view)) return { ...advice, placement: null }
  const byPoints = rank(false)
  const chosen = byPoints.find(({ action }) => action === ranked[0]!.action)!
  const differs = byPoints[0]!.figures[WORTH]! - chosen.figures[WORTH]! > SAME_POINTS
  return { ...advice, placement: { byPoints: differs ? nameOf(byPoints[0]!.action) : null } }
}

export type RankedMove = NamedMove & Pick<Option, 'worth'>

/** The advice's options with their worth alone, which is quicker than their parts. */
export function rankMoves({ view, actions }: Decision, model: Model): RankedMove[] {
  const opponents = opponentsOf(view, model)
  const weighing = {
    model,
    opponents,
    depth: 'full',
    weighsPlacement: isNearTheEnd(view),
    withParts: false,
  } as const
  return weigh(view, actions, weighing).map(({ action, figures }) => ({
    ...nameOf(action),
    worth: figures[WORTH]!,
  }))
}

/** With fewer tiles left, a call may be worth making only to be ready at the draw. */
const LAST_TILES = 14

/** A glance at a call: it makes a value triplet, or it is a step toward ready with some yaku in sight. */
function mayBeWorthCalling({ position, offer, tilesLeft }: SeatView, held: Tile[]): boolean {
  const { hand, variant } = position
  const values = valueKinds(position)
  if (values.includes(offer!.tile)) return true
  const missing = (each: Hand): number => missingOf(frameOf(each, variant))
  if (missing(withoutTiles(hand, held)) >= missing(hand)) return false
  const counts = countKinds(hand.tiles)
  const tiles = [offer!.tile, ...hand.tiles]
  return (
    isOpen(hand) ||
    tilesLeft < LAST_TILES ||
    values.some((kind) => counts[kind]! > 1) ||
    (![offer!.tile, ...held].some(isOrphan) && tiles.filter(isOrphan).length < 4) ||
    tiles.filter((tile) => isHonour(tile) || suitOf(tile) === suitOf(offer!.tile)).length > 9
  )
}

/** It takes every win, and otherwise the action that is worth most. */
export const coachPlayer = (depth: Depth, model: Model = MODEL): Player => ({
  choose(view, legal) {
    const win = legal.find(({ type }) => type === 'win')
    if (win) return win
    const actions = legal.filter(
      (action) => depth === 'full' || action.type !== 'call' || mayBeWorthCalling(view, action.held),
    )
    if (actions.length === 1) return actions[0]!
    const weighing = {
      model,
      opponents: opponentsOf(view, model),
      depth,
      weighsPlacement: isNearTheEnd(view),
    }
    return weigh(view, actions, { ...weighing, withParts: false })[0]!.action
  },
})
