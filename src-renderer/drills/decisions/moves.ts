/** Actions and figures in words. */
import { tilesIn } from '@renderer/composables/notation'
import type { MoveType } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message, type Message } from '@shared/text/message'

/** An action by its key, such as `chi 46m`. */
export function moveText(key: string): Message {
  const [first, notation] = key.split(' ') as [string, string?]
  const [type, tiles] = /^\d/.test(first) ? ['discard', first] : [first, notation]
  const shape = tilesIn(tiles)
  return message(`decisions.moves.${type as MoveType}`, {
    tiles: shape.length === 1 ? { tile: shape[0]! } : { shape },
  })
}

/** An estimate is given to the nearest hundred points. */
const rounded = (points: number): number => Math.round(points / 100) * 100

export const sumText = (points: number): string => t('decisions.figures.sum', { points: rounded(points) })

export const gainText = (points: number): string =>
  t('decisions.figures.gain', { sign: Math.sign(rounded(points)) + 1, points: Math.abs(rounded(points)) })

export const chanceText = (chance: number): string =>
  t('decisions.figures.chance', { isTiny: chance > 0 && chance < 0.005, chance })
