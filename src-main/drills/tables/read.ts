/** From a stored table back to a decision. It rebuilds the engine's table, which then gives the view and the legal actions. */
import { legalActions } from '@main/engine/game/actions'
import { waitsOfHand, type Ruleset, type SeatState, type Table } from '@main/engine/game/table'
import { viewOf, type SeatView } from '@main/engine/game/view'
import { MOST_QUADS, wallSize } from '@main/engine/game/wall'
import { visibleTiles } from '@main/engine/position'
import type { Decision } from '@main/players/player'
import type { HiddenHandsText, RevealedHand, TableText } from '@shared/drills/table'
import { tilesInField, tilesOfTable, type SeatTiles, type TableTiles } from '@shared/drills/table-tiles'
import { seatAfter, type Seat } from '@shared/mahjong/game'
import { handOf, isOpen, SIDES, withoutPiece, type Hand, type Meld } from '@shared/mahjong/hand'
import { formatTile, KINDS, kindOf, type Kind, type Tile, type Wind } from '@shared/mahjong/tiles'
import { completeSize, VARIANTS } from '@shared/mahjong/variant'
import { orRefusal, refuse, type Result } from '@shared/result'
import { message } from '@shared/text/message'

const variant = VARIANTS.riichi

const refuseSeat = (fault: 'calls' | 'riichi', wind: Wind): never =>
  refuse('impossible-situation', `tableFaults.${fault}`, { wind: message(`winds.${wind}`) })

function checkCopies(tiles: readonly Tile[]): void {
  const counts = KINDS.map(() => 0)
  for (const tile of tiles) counts[kindOf(tile)]!++
  for (const [kind, count] of counts.entries())
    if (count > variant.copies[kind]!)
      refuse('too-many-copies', 'tableFaults.copies', {
        key: formatTile(kind),
        count,
        copies: variant.copies[kind]!,
      })
}

/** The waits of a hand without its drawn tile, once its size and any riichi have been checked. */
function checkedWaits(
  ruleset: Ruleset,
  hand: Hand,
  wind: Wind,
  inRiichi: boolean,
  extra?: Tile | null,
): Kind[] {
  const size = hand.tiles.length
  const needed = completeSize(variant) - 3 * hand.melds.length - Number(extra === undefined)
  if (size !== needed)
    refuse('bad-size', 'tableFaults.handSize', { wind: message(`winds.${wind}`), size, needed })
  const waits =
    extra === null
      ? []
      : waitsOfHand(ruleset, extra === undefined ? hand : withoutPiece(hand, { tile: extra }))
  return inRiichi && !waits.length ? refuseSeat('riichi', wind) : waits
}

/** Who plays after the last discard, and the set that they have just called with it, if any. */
function followDiscards(text: TableText, seats: SeatTiles[]): { due: Seat; called?: Meld } {
  const discards = seats
    .flatMap(({ pond }, seat) => pond.map((discard) => ({ ...discard, seat })))
    .sort((a, b) => a.order - b.order)
  const calls = seats.map(({ melds }) => melds.filter(({ taken }) => taken))
  const { phase } = text
  let next: { due: Seat; called?: Meld } = { due: text.dealer }
  for (const { seat, tile, called, order } of discards) {
    if (seat !== next.due) refuse('impossible-situation', 'tableFaults.outOfTurn', { count: order + 1 })
    next = { due: seatAfter(seat) }
    if (!called) continue
    const due = discards[order + 1]?.seat ?? (phase.name === 'turn' ? text.seat : phase.seat)
    const meld = calls[due]!.shift()
    const giver = meld && seatAfter(due, SIDES.indexOf(meld.taken!.from) + 1)
    if (giver !== seat || meld?.taken!.tile !== tile || (meld.shape === 'sequence' && due !== next.due))
      refuseSeat('calls', seats[due]!.wind)
    next = { due, called: meld }
  }
  const unmatched = calls.findIndex((left) => left.length)
  return unmatched < 0 ? next : refuseSeat('calls', seats[unmatched]!.wind)
}

function leadsToDecision(text: TableText, { seats, hand, newest }: TableTiles): boolean {
  const { phase, seat, order } = text
  const { due, called } = followDiscards(text, seats)
  const mustDiscard = called !== undefined && called.shape !== 'quad'
  if (phase.name === 'turn') {
    if (due !== seat || mustDiscard !== (newest === null)) return false
    if (newest === null) return !phase.replacement && hand.melds.at(-1) === called
    return hand.tiles.includes(newest) && (!phase.replacement || hand.melds.some(isQuad))
  }
  if (phase.seat === seat) return false
  const { pond, melds } = seats[phase.seat]!
  const last = pond.at(-1)
  if (!phase.quad) return last?.order === order.length - 1 && last.tile === newest && !last.called
  const isIt = (meld: Meld): boolean =>
    isQuad(meld) && meld.tiles.includes(newest!) && meld.concealed === (phase.quad === 'concealed')
  return due === phase.seat && !mustDiscard && melds.some(isIt)
}

const isQuad = ({ shape }: Meld): boolean => shape === 'quad'

/** Every turn starts with a draw or a call, and every quad that stands adds a draw. */
function checkWall(
  { phase, order, tilesLeft }: TableText,
  melds: Meld[],
  indicators: number,
  quads: number,
): void {
  if (melds.filter(isQuad).length > MOST_QUADS) refuse('impossible-situation', 'tableFaults.quads')
  if (!indicators || indicators > quads + 1) refuse('impossible-situation', 'tableFaults.indicators')
  const turns = order.length + Number(phase.name === 'turn' || phase.quad !== undefined)
  const drawn = turns - melds.filter(({ taken }) => taken).length + quads
  if (tilesLeft !== wallSize(variant) - drawn)
    refuse('impossible-situation', 'tableFaults.tilesLeft', { count: tilesLeft })
}

/** The opponents hold no concealed tile here, and the wall holds only its indicators. */
function tableOf(text: TableText): Table {
  const { phase, rules, game } = text
  const tiles = tilesOfTable(text)
  const { hand, newest, indicators } = tiles
  const ruleset = { variant, rules, game }
  const seats = tiles.seats.map(({ wind, pond, melds }, seat): SeatState => {
    const { score, riichi, doubleRiichi } = text.seats[seat]!
    const isOwn = seat === text.seat
    const inRiichi = riichi !== undefined
    const held = isOwn ? hand : handOf([], melds)
    if ((inRiichi && isOpen(held)) || (doubleRiichi && riichi !== 0)) refuseSeat('riichi', wind)
    return {
      hand: held,
      pond,
      score,
      riichi: doubleRiichi ? 'double-riichi' : inRiichi ? 'riichi' : null,
      // It changes the worth of a win, but no action and no view.
      ippatsu: false,
      waits: [],
      passedWin: isOwn && text.passedWin === true,
      liable: {},
    }
  })
  if (!leadsToDecision(text, tiles)) refuse('impossible-situation', 'tableFaults.notDue')
  const melds = tiles.seats.flatMap((seat) => seat.melds)
  // A quad does not stand while its tile is on offer.
  const pending = Number(phase.name === 'offer' && phase.quad !== undefined)
  const quads = melds.filter(isQuad).length - pending
  checkWall(text, melds, indicators.length, quads)
  checkCopies([
    ...hand.tiles,
    ...indicators,
    ...melds.flatMap((meld) => meld.tiles),
    ...seats.flatMap(({ pond }) => pond.flatMap(({ tile, called }) => (called ? [] : tile))),
  ])
  const own = seats[text.seat]!
  const extra = phase.name === 'turn' ? newest : undefined
  own.waits = checkedWaits(ruleset, hand, tiles.seats[text.seat]!.wind, own.riichi !== null, extra)
  const { number, dealer, honba, sticks } = text
  return {
    ...ruleset,
    start: { number, dealer, honba, sticks, scores: seats.map(({ score }) => score) },
    wall: { hands: [], draws: [], size: wallSize(variant), indicators, ura: [] },
    seats,
    phase:
      phase.name === 'turn'
        ? { name: 'turn', seat: text.seat, drawn: newest, replacement: phase.replacement === true }
        : { name: 'offer', seat: phase.seat, tile: newest!, quad: phase.quad ?? null },
    sticks,
    drawn: wallSize(variant) - text.tilesLeft,
    discarded: text.order.length,
    turned: indicators.length,
    quads,
    undisturbed: !melds.length,
  }
}

/** A seat in riichi, or one that can only pass, has a single action. A drill that needs a choice checks for one. */
export const readDecision = (text: TableText): Result<Decision> =>
  orRefusal(() => {
    const table = tableOf(text)
    return { view: viewOf(table, text.seat), actions: legalActions(table, text.seat) }
  })

/** The opponents' hands, checked against the table and ready to be shown. A question without a secret has none. */
export const readHiddenHands = (view: SeatView, secret?: HiddenHandsText): Result<RevealedHand[]> =>
  orRefusal(() => {
    const { position, game, seats } = view
    const hands = (secret?.hands ?? [])
      .map((text, seat) => ({ seat, hand: handOf(tilesInField('secret', text), [...seats[seat]!.melds]) }))
      .filter(({ seat }) => seat !== view.seat)
    checkCopies([...visibleTiles(position), ...hands.flatMap(({ hand }) => hand.tiles)])
    return hands.map(({ seat, hand }) => {
      const { wind, riichi } = seats[seat]!
      const waits = checkedWaits({ variant, rules: position.rules, game }, hand, wind, riichi !== null)
      return { seat, tiles: hand.tiles, waits }
    })
  })
