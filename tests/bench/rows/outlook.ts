import { discardTable } from '@main/engine/analyse'
import { outlookOf } from '@main/engine/outlook'
import { unwrap } from '@shared/result'
import { randomOf } from '../../oracle/random-hands'
import { deal, type Sort } from '../hands'
import { medianTime, race, type Figure, type Row } from '../measure'
import { peerDiscardTable, peerHand } from '../peer'

const HANDS_A_ROUND = 9
const PEER_HANDS_A_ROUND = 100
const TABLE = { round: 'E', dora: [], ownDiscards: [], draws: 17, exchanges: 1 } as const

/** Every discard, with all three figures, for a first-turn hand. */
function measure(sort: Sort): Figure {
  const random = randomOf(6)
  function twoShanten() {
    for (;;) {
      const position = deal(random, sort)
      if (discardTable(position)[0]!.shanten === 2) return { ...position, ...TABLE }
    }
  }
  const { ours, peer, detail } = race(() => ({
    ours: medianTime(Array.from({ length: HANDS_A_ROUND }, twoShanten), (hand) => unwrap(outlookOf(hand))),
    peer: medianTime(
      Array.from({ length: PEER_HANDS_A_ROUND }, () => peerHand(deal(random, sort).hand.tiles)),
      peerDiscardTable,
    ),
  }))
  return { name: sort, ratio: ours / peer, detail }
}

export default {
  id: 'outlook',
  what: 'a 2-shanten hand with one exchange / P',
  target: { atMost: 80 },
  // Fourteen tiles of one suit are all but never 2-shanten.
  measure: () => [measure('random')],
} satisfies Row
