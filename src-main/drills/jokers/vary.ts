/** The same joker problem in other tiles. Few jokers survive every change of suit or rank, so each try is checked. */
import type { Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { rewrite } from '@main/engine/write-position'
import type { HandQuestion } from '@shared/drills/hands'
import type { Prospect } from '@shared/mahjong/analysis'
import type { JokerId } from '@shared/mahjong/hand'
import { jokerById, JOKERS } from '@shared/mahjong/jokers'
import { rankOf, type Kind } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import type { HandProblem } from '../kit/hand-problem'
import { mapPosition, randomSymmetry, type Symmetry } from '../kit/symmetry'

const MIRROR_IMAGES: Record<JokerId, JokerId> = {
  'around-3': 'around-7',
  'around-7': 'around-3',
  bear: 'bull',
  bull: 'bear',
}

/** The joker that does in the changed tiles what this one does, or itself where the catalogue has none. */
function counterpartOf(id: JokerId, symmetry: Symmetry): JokerId {
  const { condition } = jokerById(id)
  if (condition.on !== 'tile') return rankOf(symmetry(0)) === 1 ? id : (MIRROR_IMAGES[id] ?? id)
  const tiles = formatTiles(condition.kinds.map(symmetry))
  const listed = JOKERS.find(
    (each) => each.condition.on === 'tile' && formatTiles(each.condition.kinds) === tiles,
  )
  return listed?.id ?? id
}

function outline(prospects: Prospect[], symmetry: Symmetry): string {
  const kindsOf = ({ accepts }: Prospect): Kind[] => accepts.map(({ kind }) => symmetry(kind))
  return String(prospects.map((each) => `${each.shanten} ${formatTiles(kindsOf(each))}`).sort())
}

/** Undefined unless each of the question's prospects becomes exactly its image in the changed tiles. */
export function varyWithJokers<Body extends HandQuestion & { jokers?: JokerId[] }>(
  { body, position }: HandProblem<Body>,
  random: Random,
  prospectsOf: (position: Position, offered: JokerId[]) => Prospect[],
): Body | undefined {
  const symmetry = randomSymmetry(random, position.variant)
  const mapJokers = (ids: JokerId[] = []): JokerId[] => ids.map((id) => counterpartOf(id, symmetry))
  const varied = mapPosition(position, symmetry)
  varied.hand.jokers = mapJokers(position.hand.jokers)
  const jokers = mapJokers(body.jokers)
  const isImage =
    outline(prospectsOf(position, body.jokers ?? []), symmetry) ===
    outline(prospectsOf(varied, jokers), (kind) => kind)
  return isImage ? { ...rewrite(body, varied), ...(body.jokers && { jokers }) } : undefined
}
