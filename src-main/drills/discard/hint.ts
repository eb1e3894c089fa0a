import { discardTable } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { countJokers, withGoldShown, without, type Position } from '@main/engine/position'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { message, type Message } from '@shared/text/message'
import { countNeighbours } from '../kit/features'
import { shortlist } from '../kit/hints'
import { seenTilesDecide } from './themes'

function wayIn(position: Position, { piece, shanten }: DiscardRow): Message {
  if (shanten === 0) return message('hints.discard.ready')
  if (!('tile' in piece) || countJokers(position)) return message('hints.discard.jokers')
  const { form } = arrange(without(position, piece))
  if (form !== 'standard') return message(`hints.forms.${form}`)
  const isLoose = countNeighbours(position.hand.tiles, piece.tile) === 0
  return message(isLoose ? 'hints.discard.loose' : 'hints.discard.spare')
}

export function discardHint(position: Position): Message[] {
  const table = discardTable(position)
  return [
    wayIn(position, table[0]!),
    ...(seenTilesDecide(position) ? [message('hints.discard.seen')] : []),
    ...shortlist(table.map((row) => withGoldShown(position, row))),
  ]
}
