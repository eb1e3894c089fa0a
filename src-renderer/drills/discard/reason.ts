import { listOf, pieceName, plural, shantenText, shapeName } from '@renderer/composables/words'
import type { DiscardExplanation, ShapeDraws } from '@shared/drills/discard'
import { shortTileName } from '@shared/tile-names'
import { kindOf } from '@shared/tiles'

/** Past this, the tiles below say it better than a sentence. */
const MOST_NAMED = 3

export const copiesIn = (shapes: ShapeDraws[]): number =>
  shapes.flatMap(({ draws }) => draws).reduce((sum, { left }) => sum + left, 0)

function drawsText(shapes: ShapeDraws[]): string {
  const draws = shapes.flatMap((each) => each.draws)
  if (draws.length > MOST_NAMED) return `${plural(copiesIn(shapes), 'tile')} of ${draws.length} kinds`
  return listOf(draws.map(({ kind, left }) => `the ${shortTileName(kind)} (${left || 'none'} left)`))
}

function stepBackReason({ rival, best, blocks }: DiscardExplanation): string {
  const { piece, shanten } = rival!
  const needed =
    'tile' in piece &&
    blocks?.groups.find(
      ({ slots, meld }) => !meld && slots.some((slot) => !slot.role && kindOf(slot.tile) === piece.tile),
    )
  const held = needed && needed.shape !== 'orphans' ? needed.slots.filter((slot) => !slot.role) : []
  const use = held.length > 1 ? ` for ${shapeName(held.map((slot) => kindOf(slot.tile)))}` : ''
  return (
    `The hand needs the ${pieceName(piece)}${use}, and is ${shantenText(shanten)} without it. ` +
    `Discarding the ${pieceName(best.piece)} leaves it ${shantenText(best.shanten)}.`
  )
}

export function discardReason(explanation: DiscardExplanation): string {
  const { chosen, best, rival, onlyBest, onlyRival } = explanation
  if (!rival) return 'Every discard is as good as another here.'
  if (rival.shanten > best.shanten)
    return chosen.best ? 'Any other discard is a step back.' : stepBackReason(explanation)
  const lead = chosen.best
    ? `The runner-up, the ${pieceName(rival.piece)},`
    : `Discarding the ${pieceName(rival.piece)}`
  const gain = onlyRival.length ? `, and gains only ${drawsText(onlyRival)}` : ', and gains nothing'
  return `${lead} gives up ${drawsText(onlyBest)}${gain}.`
}
