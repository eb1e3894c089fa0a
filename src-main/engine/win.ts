/** A claim to win, for either scoring system, and the situations in which none can be made. */
import { isOpen, meldTiles, type Hand, type Piece } from '@shared/mahjong/hand'
import type { WinFlag } from '@shared/mahjong/riichi/request'
import { kindOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import { fail, type Failed } from '@shared/result'
import type { Catalogue } from '@shared/text/message'
import { playingHand, playingPiece, type Position } from './position'

/** The situation is possible. The hand may still be incomplete, or have no yaku. */
export interface Win {
  /** Its hand is whole, and one tile short. */
  position: Position
  piece: Piece
  tsumo: boolean
  /** The ura dora indicators. */
  ura: readonly Tile[]
  flags: readonly WinFlag[]
  honba: number
  sticks: number
}

/** All of a win but its tile, and who supplied it. */
export type BeforeWin = Omit<Win, 'piece' | 'tsumo'>

/** Field by field, because objects made by spreading differ in layout, which slows scoring down. */
export const winOf = (
  { position, ura = [], flags = [], honba = 0, sticks = 0 }: Pick<Win, 'position'> & Partial<BeforeWin>,
  piece: Piece,
  tsumo: boolean,
): Win => ({ position, piece, tsumo, ura, flags, honba, sticks })

/** The win as it plays, with jokers in place of its wild tiles. */
export function playingWin(win: Win): Win {
  const { position, piece, tsumo } = win
  if (position.wild === null) return win
  return winOf(
    { ...win, position: { ...position, hand: playingHand(position) } },
    playingPiece(position, piece),
    tsumo,
  )
}

export const isDealer = ({ position }: BeforeWin): boolean => position.seat === 'E'

export const inRiichi = ({ flags }: Pick<Win, 'flags'>): boolean =>
  flags.includes('riichi') || flags.includes('double-riichi')

export const hasQuad = ({ melds }: Hand): boolean => melds.some(({ shape }) => shape === 'quad')

function whyNot(win: BeforeWin, tsumo: boolean): keyof Catalogue['winFaults']['situation'] | undefined {
  const { hand, variant } = win.position
  const has = (flag: WinFlag): boolean => win.flags.includes(flag)
  if (inRiichi(win) && isOpen(hand)) return 'openRiichi'
  if (has('ippatsu') && !inRiichi(win)) return 'ippatsuAlone'
  if (has('after-kan')) {
    if (!hasQuad(hand) && !hand.norths)
      return variant.setsNorthsAside ? 'replacementNoNorth' : 'replacementNoQuad'
    if (!tsumo) return 'replacementDiscarded'
    if (has('last-tile')) return 'replacementLast'
  }
  if (has('robbing-kan')) {
    if (tsumo) return 'robbingDrawn'
    if (has('last-tile')) return 'robbingLast'
  }
  if (!has('first-turn')) return undefined
  if (hand.melds.length) return 'firstTurnSet'
  if (hand.norths) return 'firstTurnNorth'
  if (inRiichi(win)) return 'firstTurnRiichi'
  return isDealer(win) && !tsumo ? 'firstTurnDealer' : undefined
}

export function checkSituation(win: BeforeWin, tsumo: boolean): Failed | undefined {
  const reason = whyNot(win, tsumo)
  return reason && fail('impossible-situation', `winFaults.situation.${reason}`)
}

/**
 * The kinds among these winning tiles that cannot have been robbed from a quad, whose owner holds the other three
 * copies. Seen tiles may be those three, so they do not count.
 */
export function unrobbableAmong(
  pieces: readonly Piece[],
  { position: { hand, indicators }, ura }: BeforeWin,
): Kind[] {
  const elsewhere = [...hand.tiles, ...meldTiles(hand), ...indicators, ...ura].map(kindOf)
  return pieces
    .flatMap((piece) => ('tile' in piece ? kindOf(piece.tile) : []))
    .filter((kind) => elsewhere.includes(kind))
}
