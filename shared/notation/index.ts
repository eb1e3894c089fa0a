import { concealedSize, northsOf, type Hand, type Piece } from '../mahjong/hand'
import { sortTiles, type Tile } from '../mahjong/tiles'
import { fail, ok, type Result } from '../result'
import type { Message } from '../text/message'
import { doubtsAbout } from './doubts'
import { readParts, type WrittenPart } from './parts'
import { failAt, fault, isFault, sourceOf, type Fault, type SourceText } from './source'
import { tokenise } from './tokens'

export { formatHand, formatMeld, formatPiecesInOrder, formatTiles, formatTilesInOrder } from './format'

const MAX_TEXT_LENGTH = 1000

/** A Unicode tile is one character in two UTF-16 units. */
const isTooLong = (text: string): boolean =>
  text.length > 2 * MAX_TEXT_LENGTH || [...text].length > MAX_TEXT_LENGTH

function read<T extends object>(
  text: string,
  build: (parts: WrittenPart[], source: SourceText) => T | Fault,
): Result<T> {
  if (isTooLong(text)) return fail('too-large', 'notation.tooLong', { most: MAX_TEXT_LENGTH })
  const source = sourceOf(text)
  const tokens = tokenise(source.text)
  const parts = isFault(tokens) ? tokens : readParts(tokens)
  const value = isFault(parts) ? parts : build(parts, source)
  return isFault(value) ? failAt(source, value) : ok(value)
}

function tilesIn(parts: WrittenPart[]): Tile[] | Fault {
  const tiles: Tile[] = []
  for (const part of parts)
    if ('meld' in part) tiles.push(...part.meld.tiles)
    else if ('norths' in part) tiles.push(...northsOf(part))
    else if ('tile' in part.piece) tiles.push(part.piece.tile)
    else return fault(part, 'jokerAmongTiles')
  return tiles
}

function handOf(parts: WrittenPart[]): Hand {
  const hand: Hand = { tiles: [], jokers: [], melds: [] }
  for (const part of parts)
    if ('meld' in part) hand.melds.push(part.meld)
    else if ('norths' in part) hand.norths = (hand.norths ?? 0) + part.norths
    else if ('tile' in part.piece) hand.tiles.push(part.piece.tile)
    else hand.jokers.push(part.piece.joker)
  return { ...hand, tiles: sortTiles(hand.tiles) }
}

/** A list in the order typed, which may be empty. A set, such as another player's call, gives its tiles. */
export const parseTiles = (text: string): Result<Tile[]> => read(text, tilesIn)

function piecesIn(parts: WrittenPart[]): Piece[] {
  return parts.flatMap((part): Piece[] =>
    'piece' in part ? [part.piece] : (tilesIn([part]) as Tile[]).map((tile) => ({ tile })),
  )
}

/** As `parseTiles`, for a list that may hold jokers. */
export const parsePieces = (text: string): Result<Piece[]> => read(text, piecesIn)

/** Reads the notation alone: the size of the hand and the copies of a tile are for the engine to check. */
export function parseHand(text: string): Result<Hand> {
  const hand = read(text, handOf)
  const isEmpty = hand.ok && concealedSize(hand.value) + hand.value.melds.length === 0
  return isEmpty ? fail('bad-notation', 'notation.emptyHand') : hand
}

/** Warnings about a hand or a list of tiles that can be read, but probably means something else. */
export function doubtsIn(text: string): Message[] {
  const doubts = read(text, doubtsAbout)
  return doubts.ok ? doubts.value : []
}
