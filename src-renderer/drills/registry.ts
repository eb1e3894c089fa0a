import type { DrillKind } from '@shared/drills'
import { defence } from './defence'
import { discard } from './discard'
import { jokerWaits } from './joker-waits'
import { points } from './points'
import { score } from './score'
import { shanten } from './shanten'
import type { DrillView } from './view'
import { waits } from './waits'

const VIEWS: { [K in DrillKind]: DrillView<K> } = {
  discard,
  shanten,
  defence,
  waits,
  'joker-waits': jokerWaits,
  points,
  score,
}

export const viewOf = <K extends DrillKind>(kind: K): DrillView<K> => VIEWS[kind]
