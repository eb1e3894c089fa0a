import type { DrillKind } from '@shared/drills'
import { callView } from './call'
import { defenceView } from './defence'
import { discardView } from './discard'
import { flowersView } from './flowers'
import { fuView } from './fu'
import { jokerDiscardView } from './joker-discard'
import { jokerStrengthView } from './joker-strength'
import { jokerWaitsView } from './joker-waits'
import { moveView } from './move'
import { needsView } from './needs'
import { outlookView } from './outlook'
import { playOutView } from './play-out'
import { pointsView } from './points'
import { pushFoldView } from './push-fold'
import { riichiView } from './riichi'
import { scoreView } from './score'
import { settleView } from './settle'
import { shantenView } from './shanten'
import type { DrillView } from './view'
import { waitsView } from './waits'
import { yakuView } from './yaku'

const VIEWS: { [K in DrillKind]: DrillView<K> } = {
  discard: discardView,
  outlook: outlookView,
  shanten: shantenView,
  defence: defenceView,
  'play-out': playOutView,
  waits: waitsView,
  'joker-waits': jokerWaitsView,
  'joker-discard': jokerDiscardView,
  'joker-strength': jokerStrengthView,
  points: pointsView,
  yaku: yakuView,
  fu: fuView,
  score: scoreView,
  settle: settleView,
  needs: needsView,
  flowers: flowersView,
  'push-fold': pushFoldView,
  riichi: riichiView,
  call: callView,
  move: moveView,
}

export const drillViewOf = <K extends DrillKind>(kind: K): DrillView<K> => VIEWS[kind]
