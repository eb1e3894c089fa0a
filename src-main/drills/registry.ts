import type { DrillKind } from '@shared/drills'
import { defence } from './defence'
import { discard } from './discard'
import type { Drill } from './drill'
import { flowers } from './flowers'
import { fu } from './fu'
import { jokerDiscard } from './joker-discard'
import { jokerStrength } from './joker-strength'
import { jokerWaits } from './joker-waits'
import { outlook } from './outlook'
import { playOut } from './play-out'
import { points } from './points'
import { score } from './score'
import { shanten } from './shanten'
import { waits } from './waits'
import { yaku } from './yaku'

const REGISTRY: { [K in DrillKind]: Drill<K> } = {
  discard,
  outlook,
  shanten,
  defence,
  'play-out': playOut,
  waits,
  'joker-waits': jokerWaits,
  'joker-discard': jokerDiscard,
  'joker-strength': jokerStrength,
  points,
  yaku,
  fu,
  score,
  flowers,
}

export const drillOf = <K extends DrillKind>(kind: K): Drill<K> => REGISTRY[kind]
