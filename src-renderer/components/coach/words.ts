/** The coach's actions and figures in words. */
import { tilesIn } from '@renderer/composables/notation'
import type { MoveType, NamedMove } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message, type Message, type Param } from '@shared/text/message'

export const tilesOfMove = ({ tiles }: Pick<NamedMove, 'tiles'>): Param =>
  tiles.length === 1 ? { tile: tiles[0]! } : { shape: tiles }

/** An action by its key, such as `chi 46m`. */
export function moveText(key: string): Message {
  const [first, notation] = key.split(' ') as [string, string?]
  const [type, tiles] = /^\d/.test(first) ? ['discard', first] : [first, notation]
  return message(`coach.moves.${type as MoveType}`, { tiles: tilesOfMove({ tiles: tilesIn(tiles) }) })
}

/** An estimate is given to the nearest hundred points. */
const rounded = (points: number): number => Math.round(points / 100) * 100

export const sumText = (points: number): string => t('coach.figures.sum', { points: rounded(points) })

export const gainText = (points: number): string =>
  t('coach.figures.gain', { sign: Math.sign(rounded(points)) + 1, points: Math.abs(rounded(points)) })

export const chanceText = (chance: number): string =>
  t('coach.figures.chance', { isTiny: chance > 0 && chance < 0.005, chance })
