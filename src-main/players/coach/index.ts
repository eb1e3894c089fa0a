/** The coach: the expected points of each legal action, from one seat's view. docs/coach.md describes its model. */
import type { Action } from '@main/engine/game/actions'
import type { SeatView } from '@main/engine/game/view'
import type { Advice, NamedMove, Option } from '@shared/mahjong/coach'
import { formatTile, kindOf, sortTiles, type Tile } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import type { Decision, Player } from '../player'
import { asDanger, opponentsOf } from './danger'
import { MODEL, type Model } from './model'
import { DEAL_IN, GAIN, isNearTheEnd, LOSS, OTHERWISE, WIN, WORTH } from './stakes'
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

/** It takes every win, and otherwise the action that is worth most. */
export const coachPlayer = (depth: Depth, model: Model = MODEL): Player => ({
  choose(view: SeatView, actions) {
    const win = actions.find(({ type }) => type === 'win')
    if (win) return win
    const opponents = opponentsOf(view, model)
    return weigh(view, actions, {
      model,
      opponents,
      depth,
      weighsPlacement: isNearTheEnd(view),
      withParts: false,
    })[0]!.action
  },
})
