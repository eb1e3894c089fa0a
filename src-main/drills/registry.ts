import type { DrillKind } from '@shared/drills'
import { defence } from './defence'
import { discard } from './discard'
import type { Drill } from './drill'
import { jokerWaits } from './joker-waits'
import { points } from './points'
import { score } from './score'
import { shanten } from './shanten'
import { waits } from './waits'

const REGISTRY: { [K in DrillKind]: Drill<K> } = {
  discard,
  shanten,
  defence,
  waits,
  'joker-waits': jokerWaits,
  points,
  score,
}

export const drillOf = <K extends DrillKind>(kind: K): Drill<K> => REGISTRY[kind]
