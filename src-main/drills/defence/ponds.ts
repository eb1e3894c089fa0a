/** A question that holds four ponds and no table, as those of the first release and of the lesson do. */
import { waitsOf } from '@main/engine/analyse'
import type { Threat } from '@main/engine/defence'
import { visibleTiles, type Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { inField, readPosition, readTiles } from '@main/engine/read-position'
import type { DefenceQuestion } from '@shared/drills/defence'
import { tilesInField } from '@shared/drills/table-tiles'
import { FULL_HAND, type Hand } from '@shared/mahjong/hand'
import { WINDS, type Tile, type Wind } from '@shared/mahjong/tiles'
import { formatTiles, formatTilesInOrder } from '@shared/notation'
import { fail, ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import { randomSymmetry } from '../kit/symmetry'

type Ponds = { seat: Wind; tiles: Tile[]; sinceRiichi: number }[]

function readPonds({ ponds, seat, riichi }: DefenceQuestion): Result<Ponds> {
  if (ponds.map((pond) => pond.seat).join() !== WINDS.join())
    return fail('bad-request', 'questionFaults.defence.ponds')
  if (seat === riichi) return fail('impossible-situation', 'questionFaults.defence.ownRiichi')
  const read: Ponds = []
  for (const pond of ponds) {
    const tiles = readTiles('ponds', pond.tiles)
    if (!tiles.ok) return tiles
    // The declarer's pond also holds the riichi tile itself.
    if (tiles.value.length < pond.sinceRiichi + Number(pond.seat === riichi))
      return fail('impossible-situation', 'questionFaults.defence.sinceRiichi', {
        wind: message(`winds.${pond.seat}`),
        count: pond.sinceRiichi,
      })
    read.push({ ...pond, tiles: tiles.value })
  }
  return ok(read)
}

function readOpponent({ secret, rules }: DefenceQuestion): Result<Hand | undefined> {
  if (!secret) return ok(undefined)
  const position = readPosition({ hand: secret.hand, rules })
  if (!position.ok) return inField('secret', position)
  const { hand } = position.value
  const isReady = hand.tiles.length === FULL_HAND - 1 && waitsOf(position.value).length > 0
  return isReady ? ok(hand) : fail('impossible-situation', 'questionFaults.defence.opponent')
}

export function readPondsAlone(
  body: DefenceQuestion,
): Result<{ position: Position; threat: Threat; opponent: Hand | undefined }> {
  const { hand, seat, riichi, indicator, rules } = body
  if (body.second || body.secret?.hands) return fail('bad-request', 'questionFaults.defence.noTable')
  const ponds = readPonds(body)
  if (!ponds.ok) return ponds
  const opponent = readOpponent(body)
  if (!opponent.ok) return opponent
  const tilesOfPonds = (wanted: (wind: Wind) => boolean): Tile[] =>
    ponds.value.flatMap((pond) => (wanted(pond.seat) ? pond.tiles : []))
  const elsewhere = { ponds: tilesOfPonds(() => true), opponent: opponent.value?.tiles ?? [] }
  const read = readPosition({ hand, seat, dora: indicator, rules }, { elsewhere })
  if (!read.ok) return read
  const count = read.value.indicators.length
  if (count !== 1) return fail('bad-request', 'questionFaults.defence.indicator', { count })
  if (read.value.hand.tiles.length !== FULL_HAND) return fail('bad-size', 'questionFaults.defence.hand')

  const position = {
    ...read.value,
    ownDiscards: tilesOfPonds((wind) => wind === seat),
    seen: tilesOfPonds((wind) => wind !== seat),
  }
  const threat = {
    discards: tilesOfPonds((wind) => wind === riichi),
    passed: ponds.value.flatMap(({ tiles, sinceRiichi }) => tiles.slice(tiles.length - sinceRiichi)),
    melds: [],
    visible: visibleTiles(position),
  }
  return ok({ position, threat, opponent: opponent.value })
}

export function varyPonds(body: DefenceQuestion, random: Random): DefenceQuestion {
  const symmetry = randomSymmetry(random)
  const mapped = (text: string): Tile[] => tilesInField('body', text).map(symmetry)
  return {
    ...body,
    hand: formatTiles(mapped(body.hand)),
    ponds: body.ponds.map((pond) => ({ ...pond, tiles: formatTilesInOrder(mapped(pond.tiles)) })),
    indicator: formatTiles(mapped(body.indicator)),
    ...(body.secret && { secret: { hand: formatTiles(mapped(body.secret.hand)) } }),
  }
}
