/** The same win in other tiles. */
import type { Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { doraAfter } from '@main/engine/riichi/dora'
import { rejectedReadings } from '@main/engine/riichi/score'
import { rewrite } from '@main/engine/write-position'
import type { WinQuestion } from '@shared/drills/scoring'
import { outlookKey } from '@shared/mahjong/outlook'
import type { Score } from '@shared/mahjong/riichi/score'
import { isWind, KINDS } from '@shared/mahjong/tiles'
import type { Variant } from '@shared/mahjong/variant'
import { formatTiles } from '@shared/notation'
import { mapPiece, mapPosition, randomSymmetry, type Symmetry } from '../kit/symmetry'
import { couldArise } from './generate'
import { readWinProblem, type ScoredWin, type WinProblem } from './scored-win'

/** Indicators point upwards, so in a mirrored hand they move to the other side of their dora. */
const forIndicators =
  (symmetry: Symmetry, variant: Variant): Symmetry =>
  (indicator) => {
    const dora = symmetry(doraAfter(indicator, variant))
    return [symmetry(indicator), ...KINDS].find((tile) => doraAfter(tile, variant) === dora)!
  }

/** Winds stay as they are, since the seat and the round give them their value. */
export function varyPosition(position: Position, random: Random): { position: Position; symmetry: Symmetry } {
  const shuffle = randomSymmetry(random, position.variant)
  const symmetry: Symmetry = (tile) => (isWind(tile) ? tile : shuffle(tile))
  return { position: mapPosition(position, symmetry, forIndicators(symmetry, position.variant)), symmetry }
}

export function varyWin<Body extends WinQuestion>(
  { body, winning }: WinProblem<Body>,
  random: Random,
): WinProblem<Body> | undefined {
  const { position, symmetry } = varyPosition(winning.position, random)
  const varied = readWinProblem({
    ...rewrite(body, position),
    win: outlookKey(mapPiece(winning.piece, symmetry)),
    ...(body.ura && { ura: formatTiles(winning.ura.map(forIndicators(symmetry, position.variant))) }),
  })
  return varied.ok && couldArise(varied.value.winning) ? varied.value : undefined
}

const DRAGON_YAKU = ['haku', 'hatsu', 'chun']

const worthOf = ({ yaku, dora, fu, payout }: Score): unknown => [
  [...yaku, ...dora].map(({ id, han }) => `${DRAGON_YAKU.includes(id) ? 'dragon' : id} ${han}`),
  fu?.items.map(({ reason, fu }) => `${reason} ${fu}`).sort(),
  payout.payments,
]

/** Every yaku, dora and item of fu, and what the other readings pay. One dragon is as good as another. */
export function winSignature({ winning, score }: ScoredWin): unknown {
  return [worthOf(score), rejectedReadings(winning).map((other) => other.score?.payout.basic)]
}
