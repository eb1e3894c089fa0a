import type { InjectionKey } from 'vue'
import type { DiscardExplanation } from '@shared/drills/discards'
import { pieceKey } from '@shared/mahjong/hand'
import { t } from '@shared/text'

/** Each has its own line style as well as its colour. */
export type Mark = 'best' | 'yours' | 'wrong' | 'drawn' | 'missing' | 'picked' | 'lit'

export interface Label {
  mark: Mark
  /** A word under the tile. */
  caption?: string
}

/** Marks the best discards and the player's own, by piece key. */
export function discardLabels(best: string[], yours: string): Record<string, Label> {
  const labels: Record<string, Label> = { [yours]: { mark: 'yours', caption: t('tileCaptions.yours') } }
  for (const key of best)
    labels[key] = {
      mark: 'best',
      caption: t(best.includes(yours) && key !== yours ? 'tileCaptions.tie' : 'tileCaptions.best'),
    }
  return labels
}

/** The same, from the explanation of a discard, once there is one. */
export function answeredLabels(explanation?: DiscardExplanation): Record<string, Label> | undefined {
  if (!explanation) return undefined
  const best = explanation.table.filter((row) => row.best).map((row) => pieceKey(row.piece))
  const yours = pieceKey(explanation.chosen.piece)
  if (!explanation.sound) return discardLabels(best, yours)
  const labelled = (key: string, caption: 'widest' | 'yours'): [string, Label] => [
    key,
    { mark: 'best', caption: t(`tileCaptions.${caption}`) },
  ]
  return Object.fromEntries([...best.map((key) => labelled(key, 'widest')), labelled(yours, 'yours')])
}

/** Says in words that a choice is the best, the player's own or both. */
export function choiceCaption(isBest: boolean, isYours: boolean): string {
  if (isBest) return t(isYours ? 'tileCaptions.bestAndYours' : 'tileCaptions.best')
  return isYours ? t('tileCaptions.yours') : ''
}

/** The places in a concealed quad that lie face down, where a game's custom is not riichi's. */
export const FACE_DOWN_IN_A_QUAD: InjectionKey<number[]> = Symbol('face down in a quad')
