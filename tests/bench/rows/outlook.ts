import { discardTable } from '@main/engine/analyse'
import { outlookOf } from '@main/engine/outlook'
import { unwrap } from '@shared/result'
import { randomOf } from '../../oracle/random-hands'
import { deal } from '../hands'
import { meanTime, medianTime, race, type Figure, type Row } from '../measure'
import { peerDiscardTable, peerHand } from '../peer'

const HANDS_A_ROUND = 9
const PEER_HANDS_A_ROUND = 50
const HORIZON = { draws: 17, exchanges: 1 } as const

/** Every discard, with all three figures, for a first-turn hand. One-suit hands are all but never this far out. */
function measure(): Figure[] {
  const random = randomOf(6)
  function twoShanten() {
    for (;;) {
      const position = deal(random, 'random')
      if (discardTable(position)[0]!.shanten === 2) return position
    }
  }
  const { ours, peer, detail } = race(() => ({
    ours: medianTime(Array.from({ length: HANDS_A_ROUND }, twoShanten), (hand) =>
      unwrap(outlookOf(hand, HORIZON)),
    ),
    // Timed together, so that a busy machine interrupts both sides alike.
    peer: meanTime(
      Array.from({ length: PEER_HANDS_A_ROUND }, () => peerHand(deal(random, 'random').hand.tiles)),
      peerDiscardTable,
    ),
  }))
  return [{ name: 'random', ratio: ours / peer, detail }]
}

export default {
  id: 'outlook',
  what: 'a 2-shanten hand with one exchange / P',
  target: { atMost: 25 },
  measure,
} satisfies Row
