/** Text that the notation reads one way, where the writer probably meant a call or a wind. */
import { FULL_HAND, meldOf, type Meld } from '../mahjong/hand'
import { formatTile, HONOURS, kindAt, redFive, SUITS } from '../mahjong/tiles'
import { message, type Message } from '../text/message'
import { formatMeld } from './format'
import type { WrittenPart } from './parts'
import { quoteOf, type SourceText } from './source'

const GROUP = /([0-9]{3,4})([mpsz])/.source
const BRACED_SET = new RegExp(`\\{\\s*${GROUP}\\s*\\}`, 'gi')
/** Beside another honour letter, as in `PP777s`, the letter is surely an honour too. */
const MARKED_SET = new RegExp(`(?<!(?<!\\d)[eswnpfc] ?)([cp]) ?${GROUP}`, 'gi')
/** `Sw`, or a pair such as `sw sw`. */
const WIND = /[ESWN]w|([esn]w|[ESN]W)(?= ?\1)/g

function setOf(digits: string, letter: string): Meld | undefined {
  const suit = SUITS.findIndex((each) => each === letter.toLowerCase())
  if (suit === HONOURS && /[089]/.test(digits)) return undefined
  return meldOf(
    [...digits].map((digit) => (digit === '0' ? redFive(suit) : kindAt(suit, Number(digit)))),
    false,
  )
}

/** `parts` are what `source` was read as. */
export function doubtsAbout(parts: readonly WrittenPart[], source: SourceText): Message[] {
  const size = parts.reduce((sum, part) => sum + ('meld' in part ? 3 : Number('piece' in part)), 0)
  const quoted = ({ index, 0: text }: RegExpExecArray) =>
    quoteOf(source, { from: index, to: index + text.length })
  const honourAt = (from: number) =>
    parts.flatMap((part) =>
      part.from === from && part.to === from + 1 && 'piece' in part && 'tile' in part.piece
        ? [part.piece.tile]
        : [],
    )[0]
  const doubts: Message[] = []

  for (const found of source.text.matchAll(BRACED_SET)) {
    const set = setOf(found[1]!, found[2]!)
    // Three in a row make a sensible joker too, and a whole hand has no room for them as a set.
    if (set && (set.shape !== 'sequence' || size < FULL_HAND - 1))
      doubts.push(message('notation.doubts.bracedSet', { ...quoted(found), set: formatMeld(set) }))
  }
  for (const found of source.text.matchAll(MARKED_SET)) {
    const [tile, set] = [honourAt(found.index), setOf(found[2]!, found[3]!)]
    // P stands for pon, which is no sequence.
    if (tile === undefined || !set || (/p/i.test(found[1]!) && set.shape === 'sequence')) continue
    const names = { honour: { tile }, key: formatTile(tile), set: formatMeld(set) }
    doubts.push(message('notation.doubts.markedSet', { ...quoted(found), ...names }))
  }
  const wind = [...source.text.matchAll(WIND)].find(
    ({ index }) => honourAt(index) !== undefined && honourAt(index + 1) !== undefined,
  )
  if (wind) {
    const tile = honourAt(wind.index)!
    doubts.push(message('notation.doubts.wind', { ...quoted(wind), wind: { tile }, key: formatTile(tile) }))
  }
  return doubts
}
