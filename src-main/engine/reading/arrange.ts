import type { Arrangement, Group, Slot } from '@shared/analysis'
import type { Hand, Meld } from '@shared/hand'
import { isRed, kindOf, type Tile } from '@shared/tiles'
import { kindsOfBlock, type Reading } from './split'

export const groupOfMeld = ({ shape, tiles, concealed }: Meld): Group => ({
  shape,
  slots: tiles.map((tile) => ({ tile })),
  meld: concealed ? 'concealed' : 'open',
})

/** Lays out the real tiles, red fives included, as one of `readingsOf(hand, win)` groups them. */
export function arrange(reading: Reading, hand: Hand, win: Tile): Arrangement {
  const reds = hand.tiles.filter(isRed)
  const takeTile = (kind: number): Tile => {
    const index = reds.length ? reds.findIndex((red) => kindOf(red) === kind) : -1
    return index < 0 ? kind : reds.splice(index, 1)[0]!
  }

  const concealed = reading.blocks.length - hand.melds.length
  const groups = reading.blocks.map((block, index): Group => {
    if (index >= concealed) return groupOfMeld(hand.melds[index - concealed]!)
    const kinds = kindsOfBlock(block)
    const drawn = index === reading.winning ? kinds.lastIndexOf(reading.win) : -1
    const slots = kinds.map((kind, place): Slot =>
      place === drawn ? { tile: win, role: 'drawn' } : { tile: takeTile(kind) },
    )
    return { shape: block.shape, slots }
  })
  return { form: reading.form, groups, loose: [] }
}
