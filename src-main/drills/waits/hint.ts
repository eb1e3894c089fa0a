import { waitsOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import type { Position } from '@main/engine/position'
import type { Group } from '@shared/mahjong/analysis'
import { kindOf, suitOf, SUITS } from '@shared/mahjong/tiles'
import { message, type Message } from '@shared/text/message'
import { finishedSets, shapesOf } from '../kit/hints'

/** How many waits there are to find, and where. */
export function waitsClue(position: Position): Message {
  const waits = waitsOf(position)
  const suits = [...new Set(waits.map(suitOf))].map((suit) => message(`tiles.suits.${SUITS[suit]!}`))
  return message('hints.waits.count', { count: waits.length, suits: { and: suits } })
}

const keyOf = ({ slots }: Group): string => slots.map(({ tile }) => kindOf(tile)).join()

/** Each of `others` stands for one set only, since a hand may hold the same set twice. */
function sharedSets(sets: Group[], others: Group[]): Group[] {
  const keys = others.map(keyOf)
  return sets.filter((set) => keys.includes(keyOf(set)) && keys.splice(keys.indexOf(keyOf(set)), 1))
}

export function waitsHint(position: Position): Message[] {
  const finished = waitsOf(position).map((wait) => arrange(position, wait))
  if (finished.some(({ form }) => form !== 'standard'))
    return [message('hints.waits.special'), waitsClue(position)]
  const sets = finished.map(({ groups }) => finishedSets(groups)).reduce(sharedSets)
  const wayIn = sets.length
    ? message('hints.waits.setAside', { count: sets.length, sets: shapesOf(sets) })
    : message('hints.waits.overlapping')
  return [wayIn, waitsClue(position)]
}
