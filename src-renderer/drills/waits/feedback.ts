/** What is said of the tiles that the player picked. */
import { refusalText } from '@renderer/components/jokers/rule-facts'
import type { FalseWait } from '@shared/drills/hands'
import { HONOURS, rankOf, sortTiles, suitOf, SUITS, type Tile } from '@shared/mahjong/tiles'
import { say, t } from '@shared/text'
import { message } from '@shared/text/message'

/** "6, 7, 8 characters · 1 circles · East, Red". */
export function tilesText(tiles: readonly Tile[]): string {
  const suits = SUITS.flatMap((letter, suit) => {
    const own = sortTiles(tiles).filter((tile) => suitOf(tile) === suit)
    if (!own.length) return []
    if (suit === HONOURS) return own.map((tile) => say({ tile })).join(', ')
    return t('tiles.numbered', { ranks: own.map(rankOf).join(', '), suit: message(`tiles.suits.${letter}`) })
  })
  return suits.join(' · ') || t('waitsDrill.noTile')
}

export function falseWaitText(wrong: FalseWait): string {
  if (wrong.reason === 'all-held') return t('waitsDrill.allHeld')
  if (wrong.reason === 'fifth-copy') return t('waitsDrill.fifthCopy')
  if (wrong.reason === 'condition')
    return wrong.failing.map((each) => say(refusalText(each, wrong.hand))).join(' ')
  const missing = wrong.hand.groups.flatMap((group) => group.slots).filter((slot) => slot.role === 'missing')
  return t('waitsDrill.stillLacks', { missing: missing.length, jokers: wrong.jokers })
}
