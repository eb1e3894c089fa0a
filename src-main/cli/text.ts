/** Pieces of the readable answers. */
import type { Arrangement, Group } from '@shared/mahjong/analysis'
import { jokerKey } from '@shared/mahjong/hand'
import { formatPoints, type Payer, type Payout } from '@shared/mahjong/points'
import { formatTile } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { phrasesOf, type Phrase } from '@shared/text'
import type { Message } from '@shared/text/message'

const PAYER_NAMES: Record<Payer, string> = {
  discarder: 'The discarder pays',
  dealer: 'The dealer pays',
  nonDealer: 'Each non-dealer pays',
}

/**
 * Lines up rows of cells. `alignments` has an `l` or an `r` for each column but the last, which is not
 * padded, and so is the place for text in wide characters.
 */
export function table(alignments: string, rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map(String))
  const widths = [...alignments].map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)))
  const pad = (cell: string, column: number): string =>
    alignments[column] === 'r' ? cell.padStart(widths[column]!) : cell.padEnd(widths[column] ?? 0)
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n')
}

export const paragraphs = (...parts: string[]): string => parts.filter(Boolean).join('\n\n')

/** A name from a file may hold control characters, which could redraw the terminal. */
export const withoutControls = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, '\ufffd')

function phraseText(phrase: Phrase): string {
  if (typeof phrase === 'string') return phrase
  const tiles = phrase.pieces?.flatMap((piece) => ('tile' in piece ? piece.tile : []))
  return tiles ? formatTiles(tiles) : phrase.phrases.map(phraseText).join('')
}

/** A sentence of the app, with its tiles in notation. */
export const inNotation = (sentence: Message): string => phrasesOf(sentence).map(phraseText).join('')

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`

/** `34m{any}=5m`: a joker is followed by the tile that it stands for. */
export function groupText({ slots, meld }: Group): string {
  const tiles = formatTiles(slots.filter(({ joker }) => !joker).map(({ tile }) => tile))
  const jokers = slots.map(({ joker, tile }) => (joker ? `${jokerKey(joker)}=${formatTile(tile)}` : ''))
  if (!meld) return tiles + jokers.join('')
  return meld === 'open' ? `[${tiles}]` : `(${tiles})`
}

export function wonHandText({ groups }: Arrangement, tsumo: boolean): string {
  const won = groups.flatMap(({ slots }) => slots).find(({ role }) => role === 'drawn')!
  const tile = won.joker ? jokerKey(won.joker) : formatTile(won.tile)
  return `${groups.map(groupText).join(' ')}, won on ${tile} ${tsumo ? 'by self-draw' : 'from a discard'}`
}

/** From basic points to what the winner takes. `sticks` is in points. */
export function payoutText({ basic, limit, shares, total }: Payout, sticks = 0): string {
  return table('lr', [
    ['Basic points', formatPoints(basic), limit ?? ''],
    ...shares.map(({ payer, pays, rounded, honba }) => [
      PAYER_NAMES[payer],
      formatPoints(pays),
      honba ? `${formatPoints(rounded)} + ${formatPoints(honba)} for honba` : '',
    ]),
    ...(sticks ? [['Riichi sticks', formatPoints(sticks)]] : []),
    ['Total', formatPoints(total + sticks)],
  ])
}
