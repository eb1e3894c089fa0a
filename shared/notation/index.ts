import type { Hand } from '../hand'
import { findJoker } from '../jokers'
import { fail, ok, type Result } from '../result'
import { parseTile, sortTiles, type Tile } from '../tiles'
import { meldOf } from './meld'

export { formatHand, formatMeld, formatTiles } from './format'

export const MAX_TEXT_LENGTH = 1000
const SHORTHANDS: Record<string, string> = { 2: 'any', 3: '147', 4: 'circles', 5: 'kanchan' }

/** A plain list, in the order typed. */
export function parseTiles(text: string): Result<Tile[]> {
  if (text.length > MAX_TEXT_LENGTH) return fail('too-large', 'The text is longer than 1,000 characters.')
  const tiles: Tile[] = []
  for (const [all, digits, suit] of text.replace(/[\s,]/g, '').matchAll(/(\d+)([mpsz])|./g))
    for (const digit of digits ?? '?') {
      const tile = parseTile(`${digit}${suit}`)
      if (tile === undefined) return fail('bad-notation', `"${all}" is not a tile.`)
      tiles.push(tile)
    }
  return ok(tiles)
}

export function parseHand(text: string): Result<Hand> {
  if (text.length > MAX_TEXT_LENGTH) return fail('too-large', 'The text is longer than 1,000 characters.')
  if (!text.trim()) return fail('bad-notation', 'The hand is empty.')
  const hand: Hand = { tiles: [], jokers: [], melds: [] }
  const parts = /\{(.*?)\}|([2-5]+)x|\[(.*?)\]|\((.*?)\)|\d+[mpsz]|./g
  for (const [all, name, short, open, closed] of text.replace(/[\s,]/g, '').matchAll(parts)) {
    if (short) hand.jokers.push(...[...short].map((digit) => SHORTHANDS[digit]!))
    else if (name !== undefined) {
      const joker = findJoker(name)
      if (!joker) return fail('unknown-joker', `"${all}" is not a joker.`)
      hand.jokers.push(joker.id)
    } else {
      const tiles = parseTiles(open ?? closed ?? all)
      if (!tiles.ok) return tiles
      if ((open ?? closed) === undefined) hand.tiles.push(...tiles.value)
      else {
        const meld = meldOf(tiles.value, closed !== undefined)
        if (!meld) return fail('bad-meld', `"${all}" is not a set.`)
        hand.melds.push(meld)
      }
    }
  }
  return ok({ ...hand, tiles: sortTiles(hand.tiles) })
}
