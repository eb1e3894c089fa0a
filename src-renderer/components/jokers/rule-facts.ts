/** The facts that a joker's rule turns on. Every sentence states only what its data holds. */
import type { Arrangement, Group } from '@shared/mahjong/analysis'
import type { JokerId } from '@shared/mahjong/hand'
import type { Joker } from '@shared/mahjong/jokers'
import type { StandIn } from '@shared/mahjong/jokers/explanations'
import { USUAL_TABLE, type PositionRequest } from '@shared/mahjong/position'
import { isHonour, rankOf, suitOf, SUITS } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message, type Message, type Param } from '@shared/text/message'

/** What the table adds to a joker's rule, apart from the seen tiles. */
export function tableFact({ condition }: Joker, position: PositionRequest): string | undefined {
  const { seat = USUAL_TABLE.seat, dice = USUAL_TABLE.dice, pocchiDrawnInRiichi = false } = position
  if (condition.on === 'seat') return t('jokerFacts.seatIs', { wind: message(`winds.${seat}`) })
  if (condition.on === 'dice') return t('jokerFacts.diceAre', { dice })
  if (condition.on === 'riichi') return t('jokerFacts.drawnInRiichi', { drawn: pocchiDrawnInRiichi })
  return undefined
}

/** These count themselves along with the real tiles. */
const PARITY_JOKERS: JokerId[] = ['odd-suit', 'even-suit']

function groundsText({ joker, tile, grounds }: StandIn): string | undefined {
  const suit = message(`tiles.suits.${SUITS[suitOf(tile)]!}`)
  if (isHonour(tile) && ['pattern', 'suit-count', 'extreme', 'dice'].includes(grounds.on))
    return t('standIns.grounds.honour')
  switch (grounds.on) {
    case 'tile':
    case 'place':
      return undefined
    case 'dice': {
      const [dice, rank] = [grounds.dice, rankOf(tile)]
      return t('standIns.grounds.dice', { dice, rank, divides: dice % rank === 0 })
    }
    case 'seat':
      return t('standIns.grounds.seat', { wind: message(`winds.${grounds.seat}`) })
    case 'riichi':
      return t('standIns.grounds.riichi', { drawn: grounds.drawnInRiichi })
    case 'shown':
    case 'held':
      return t(`standIns.grounds.${grounds.on}`, { copies: grounds.copies })
    case 'suit-count': {
      const { count } = grounds
      return PARITY_JOKERS.includes(joker)
        ? t('standIns.grounds.suitParity', { count, suit, total: count + 1, isEven: count % 2 === 1 })
        : t('standIns.grounds.suitCount', { count, suit })
    }
    case 'pattern': {
      const sets = grounds.sets.map((set) => set.map(rankOf).join(''))
      return sets.length
        ? t('standIns.grounds.sets', { suit, sets: { and: sets } })
        : t('standIns.grounds.noSet', { suit, shape: grounds.shape })
    }
    case 'extreme':
      return grounds.copies
        ? t('standIns.grounds.extreme', { end: grounds.end, rank: grounds.rank! })
        : t('standIns.grounds.held', { copies: 0 })
  }
}

function withGrounds(statement: Message, standIn: StandIn): Message {
  const grounds = groundsText(standIn)
  return grounds
    ? message('standIns.withGrounds', { statement, grounds })
    : message('standIns.alone', { statement })
}

const piecesIn = ({ joker, tile }: StandIn) => ({ joker: { joker }, tile: { tile } })

export const standInText = (standIn: StandIn): Message =>
  withGrounds(message('standIns.allowed', piecesIn(standIn)), standIn)

function placeIn(group: Group | undefined, slot: number): { place: string; sequence: Param } {
  if (group?.shape !== 'sequence') return { place: group?.shape ?? 'none', sequence: '' }
  return { place: slot === 1 ? 'middle' : 'end', sequence: { shape: group.slots.map(({ tile }) => tile) } }
}

/** It names the joker's place only where the rule is about the place. */
export function refusalText(standIn: StandIn, hand: Arrangement): Message {
  const { group, slot, grounds } = standIn
  const place = placeIn(
    grounds.on === 'place' || grounds.on === 'pattern' ? hand.groups[group] : undefined,
    slot,
  )
  return withGrounds(message('standIns.forbidden', { ...piecesIn(standIn), ...place }), standIn)
}
