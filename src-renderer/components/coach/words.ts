/** The coach's actions and figures in words. */
import { tilesIn } from '@renderer/composables/notation'
import { nearestHundred, type Advice, type MoveType } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message, type Message } from '@shared/text/message'
import { tilesOfMove } from '@shared/text/names'

/** An action by its key, such as `chi 46m`. */
export function moveText(key: string): Message {
  const [first, notation] = key.split(' ') as [string, string?]
  const [type, tiles] = /^\d/.test(first) ? ['discard', first] : [first, notation]
  // An exact key names the two tiles of a triplet, which matters where one could be red.
  return message(`coach.moves.${type === 'pon' && tiles ? 'ponWith' : (type as MoveType)}`, {
    tiles: tilesOfMove({ tiles: tilesIn(tiles) }),
  })
}

export const placementRemarks = ({ byPoints }: NonNullable<Advice['placement']>, place: number): Message[] =>
  byPoints
    ? [
        message('coach.placementChanges', { place }),
        message('coachView.byPoints', { type: byPoints.type, tiles: tilesOfMove(byPoints) }),
      ]
    : []

export const sumText = (points: number): string => t('coach.figures.sum', { points: nearestHundred(points) })

export const gainText = (points: number): string =>
  t('coach.figures.gain', {
    sign: Math.sign(nearestHundred(points)) + 1,
    points: Math.abs(nearestHundred(points)),
  })

export const chanceText = (chance: number): string =>
  t('coach.figures.chance', { isTiny: chance > 0 && chance < 0.005, chance })
