import type { InjectionKey } from 'vue'

/** Each has its own line style as well as its colour. */
export type Mark = 'best' | 'yours' | 'wrong' | 'drawn' | 'missing' | 'picked'

export interface Label {
  mark: Mark
  /** A word under the tile. */
  caption?: string
}

/** Marks the best discards and the player's own, by piece key. */
export function discardLabels(best: string[], yours: string): Record<string, Label> {
  const labels: Record<string, Label> = { [yours]: { mark: 'yours', caption: 'yours' } }
  for (const key of best)
    labels[key] = { mark: 'best', caption: best.includes(yours) && key !== yours ? 'tie' : 'best' }
  return labels
}

/** The places in a concealed quad that lie face down, where a game's custom is not riichi's. */
export const FACE_DOWN_IN_A_QUAD: InjectionKey<number[]> = Symbol('face down in a quad')
