import { eitherOf } from '@renderer/components/scoring/words'
import { bothNames } from '@renderer/composables/words'
import type { RuledOut, TileSafety, WaitKind } from '@shared/defence'
import { shortTileName } from '@shared/tile-names'

const WAIT_NAMES: Record<WaitKind, [english: string, japanese: string]> = {
  'two-sided': ['two-sided', 'ryanmen'],
  closed: ['closed', 'kanchan'],
  edge: ['edge', 'penchan'],
  'double-pair': ['double pair', 'shanpon'],
  single: ['single', 'tanki'],
  'seven-pairs': ['seven pairs', 'chiitoitsu'],
  'thirteen-orphans': ['thirteen orphans', 'kokushi musou'],
}

export const waitNames = (kind: WaitKind): [string, string] => bothNames(...WAIT_NAMES[kind])

/** "closed, edge or single". */
export const waitList = (kinds: readonly WaitKind[]): string =>
  eitherOf([...new Set(kinds)].map((kind) => waitNames(kind)[0]))

export function ruledOutText(ruledOut: RuledOut, { hidden }: TileSafety): string {
  switch (ruledOut.reason) {
    case 'own-discard':
      return 'they discarded it'
    case 'passed':
      return 'they let it pass'
    case 'suji':
      return `suji: they ${ruledOut.furiten === 'passed' ? 'passed' : 'discarded'} the ${shortTileName(ruledOut.tile)}`
    case 'wall':
      return `wall: all four of the ${shortTileName(ruledOut.tile)} are visible`
    case 'count':
      return hidden ? 'only one copy is hidden' : 'no copy is hidden'
    case 'no-pair':
      return 'no orphan has a hidden pair'
    case 'sets':
      return 'their sets leave no room for it'
  }
}
