/** The one way from text to a `Position` or a `Win`. It checks all that the rules ask of the tiles. */
import {
  concealedSize,
  handSize,
  meldTiles,
  northsOf,
  piecesOf,
  type Hand,
  type Piece,
} from '@shared/mahjong/hand'
import { checkJokerLimits } from '@shared/mahjong/jokers'
import type { PositionRequest } from '@shared/mahjong/position'
import type { ReadyRequest } from '@shared/mahjong/riichi/request'
import { resolveRules } from '@shared/mahjong/rules'
import { formatTile, KIND_COUNT, kindOf, WINDS, type Kind, type Tile, type Wind } from '@shared/mahjong/tiles'
import { completeSize, variantForHand, variantIdOf, type Variant } from '@shared/mahjong/variant'
import { formatHand, parseHand, parseTiles } from '@shared/notation'
import { fail, ok, type Failed, type Result } from '@shared/result'
import { message, type Catalogue } from '@shared/text/message'
import { fullTileName, variantName } from '@shared/text/names'
import { playingHand, playingPiece, positionOf, type Position } from './position'
import { checkSituation, winOf, type BeforeWin, type Win } from './win'

/** The fields in which requests and questions give a position. `dora` holds the indicators. */
export type PositionText = PositionRequest & { round?: Wind; dora?: string; ownDiscards?: string }

type PlaceName = Exclude<keyof Catalogue['handFaults']['places'], 'several'>

/** Tiles by where they lie. */
type Places = Partial<Record<PlaceName, readonly Tile[]>>

export const inField = (field: string, { error }: Failed): Failed =>
  fail(error.code, 'handFaults.inField', { field, cause: error })

/** Reads a list of tiles beside the hand. A failure says which field it is in. */
export function readTiles(field: string, text = ''): Result<Tile[]> {
  const tiles = text ? parseTiles(text) : ok([])
  return tiles.ok ? tiles : inField(field, tiles)
}

function readWild(text?: string): Result<Kind | null> {
  const tiles = readTiles('wild', text)
  if (!tiles.ok) return tiles
  const { length: count, 0: tile } = tiles.value
  if (count > 1) return inField('wild', fail('bad-notation', 'handFaults.oneWild', { count }))
  return ok(tile === undefined ? null : kindOf(tile))
}

/** Says why a hand cannot be of its size, if it cannot. */
type SizeCheck = (hand: Hand, variant: Variant) => Failed | undefined

export const checkSize: SizeCheck = (hand, variant) => {
  const [size, most] = [handSize(hand), completeSize(variant)]
  if (size > most)
    return fail('bad-size', 'handFaults.tooLarge', { size, most, hasSets: hand.melds.length > 0 })
  const concealed = concealedSize(hand)
  if (concealed % 3 !== 0) return undefined
  if (concealed === 0) return fail('bad-size', 'handFaults.noneConcealed')
  return fail('bad-size', 'handFaults.oddSize', {
    size: concealed,
    fewer: concealed - 1,
    more: concealed + 1,
  })
}

/** A value depends on the whole hand, so no set may be left out. */
const checkOneShort: SizeCheck = (hand, variant) => {
  const [size, needed] = [handSize(hand), completeSize(variant) - 1]
  if (!variant.isScored || size > completeSize(variant) + 1) return fail('bad-size', 'winFaults.sixteenTiles')
  if (size === needed) return undefined
  const id = size === needed + 1 ? 'winFaults.holdsWin' : 'winFaults.notWhole'
  return fail('bad-size', id, { size, needed, hasSets: hand.melds.length > 0 })
}

const tileNames = (kind: Kind) => ({ tile: fullTileName(kind), key: formatTile(kind) })

/** `elsewhere` has tiles that the position does not hold, but that come from the same wall. */
function checkCopies(
  { variant, rules, hand, indicators, ownDiscards, seen }: Position,
  elsewhere: Places,
): Failed | undefined {
  const places: Places = {
    hand: hand.tiles,
    sets: meldTiles(hand),
    norths: northsOf(hand),
    ...elsewhere,
    indicators: [...indicators, ...(elsewhere.indicators ?? [])],
    ownDiscards,
    seen,
  }
  const totals = new Uint16Array(KIND_COUNT)
  for (const tiles of Object.values(places)) for (const tile of tiles) totals[kindOf(tile)]!++
  const kind = totals.findIndex((total, kind) => total > variant.copies[kind]!)
  if (kind < 0) return undefined
  const names = (Object.keys(places) as PlaceName[])
    .filter((name) => places[name]!.some((tile) => kindOf(tile) === kind))
    .map((name) => message(`handFaults.places.${name}`))
  const found = {
    ...tileNames(kind),
    places: names.reduceRight((others, place) => message('handFaults.places.several', { place, others })),
  }
  return variant.copies[kind]
    ? fail('too-many-copies', 'handFaults.tooManyCopies', { ...found, count: totals[kind]! })
    : fail('too-many-copies', 'handFaults.notInPlay', { ...found, game: variantName(rules) })
}

/** What only some games allow. */
function checkGame({ variant, rules, hand, wild, seat }: Position): Failed | undefined {
  const game = variantName(rules)
  if (hand.norths && !variant.setsNorthsAside)
    return fail('impossible-situation', 'handFaults.norths', { game })
  if (!variant.callsSequences && hand.melds.some(({ shape }) => shape === 'sequence'))
    return fail('impossible-situation', 'handFaults.calledSequence', { game })
  if (WINDS.indexOf(seat) >= variant.seats)
    return fail('impossible-situation', 'handFaults.noSuchSeat', { game })
  if (wild === null) return undefined
  if (!variant.copies[wild])
    return fail('too-many-copies', 'handFaults.wildNotInPlay', { ...tileNames(wild), game })
  return variant.hasGold && meldTiles(hand).some((tile) => kindOf(tile) === wild)
    ? fail('impossible-situation', 'handFaults.calledGold', tileNames(wild))
    : undefined
}

export interface ReadOptions {
  size?: SizeCheck
  elsewhere?: Places
}

/** Turns unchecked text into a legal position, or says why it is not one. */
export function readPosition(
  text: PositionText,
  { size = checkSize, elsewhere = {} }: ReadOptions = {},
): Result<Position> {
  const hand = parseHand(text.hand)
  if (!hand.ok) return hand
  const seen = readTiles('seen', text.seen)
  if (!seen.ok) return seen
  const wild = readWild(text.wild)
  if (!wild.ok) return wild
  const indicators = readTiles('dora', text.dora)
  if (!indicators.ok) return indicators
  const ownDiscards = readTiles('ownDiscards', text.ownDiscards)
  if (!ownDiscards.ok) return ownDiscards

  const position = positionOf(hand.value, resolveRules(text.rules), seen.value)
  position.wild = wild.value
  position.indicators = indicators.value
  position.ownDiscards = ownDiscards.value
  position.seat = text.seat ?? position.seat
  position.roundWind = text.round ?? position.roundWind
  position.dice = text.dice ?? position.dice
  position.pocchiDrawnInRiichi = text.pocchiDrawnInRiichi ?? position.pocchiDrawnInRiichi
  return (
    size(hand.value, position.variant) ??
    checkCopies(position, elsewhere) ??
    checkGame(position) ??
    checkJokerLimits(playingHand(position).jokers) ??
    ok(position)
  )
}

/** For a hand that a person gives, whose size may say what game it is from. A question always names its game. */
export function readTypedPosition(text: PositionText): Result<Position> {
  const hand = parseHand(text.hand)
  if (!hand.ok) return hand
  const variant = variantForHand(variantIdOf(resolveRules(text.rules)), hand.value)
  return readPosition({ ...text, rules: { ...text.rules, variant } })
}

function readWinningPiece(text: string): Result<Piece> {
  if (!text.trim()) return fail('bad-notation', 'winFaults.noTile')
  const read = parseHand(text)
  if (!read.ok) return read
  if (handSize(read.value) === 1) return ok(piecesOf(read.value)[0]!)
  return fail('bad-notation', 'winFaults.severalTiles', { tiles: formatHand(read.value) })
}

type ReadyText = PositionText & Pick<ReadyRequest, 'ura' | 'flags' | 'honba' | 'sticks'>

function readBeforeWin(text: ReadyText, win: Tile[]): Result<BeforeWin> {
  const ura = readTiles('ura', text.ura)
  if (!ura.ok) return ura
  const position = readPosition(text, { size: checkOneShort, elsewhere: { win, indicators: ura.value } })
  if (!position.ok) return position
  const { flags = [], honba = 0, sticks = 0 } = text
  return ok({ position: position.value, ura: ura.value, flags, honba, sticks })
}

/** A hand whose winning tile is not named. Its flags are refused only if they rule out both ways to win. */
export function readReadyHand(text: ReadyText): Result<BeforeWin> {
  const ready = readBeforeWin(text, [])
  if (!ready.ok) return ready
  return (checkSituation(ready.value, false) && checkSituation(ready.value, true)) ?? ready
}

/** Turns unchecked text into a possible win, or says why it is not one. */
export function readWin(text: ReadyText & { win: string; tsumo: boolean }): Result<Win> {
  const piece = readWinningPiece(text.win)
  if (!piece.ok) return inField('win', piece)
  const ready = readBeforeWin(text, 'tile' in piece.value ? [piece.value.tile] : [])
  if (!ready.ok) return ready
  const { position } = ready.value
  const played = playingPiece(position, piece.value)
  return (
    ('joker' in played ? checkJokerLimits([...playingHand(position).jokers, played.joker]) : undefined) ??
    checkSituation(ready.value, text.tsumo) ??
    ok(winOf(ready.value, piece.value, text.tsumo))
  )
}
