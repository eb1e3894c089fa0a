/** Plays a logged round on the engine's table, which checks every move and works out the ending from the tiles. */
import {
  firstLacked,
  foulIn,
  HOUSE_FOULS,
  quadTiles,
  tileToWinOn,
  winAt,
  type Action,
  type Foul,
} from '@main/engine/game/actions'
import { answerOffer, drawCause, drawTile, endInDraw, takeTurn, turnIndicators } from '@main/engine/game/play'
import {
  newTable,
  othersAfter,
  rulesetOf,
  tilesLeft,
  type Ruleset,
  type Table,
} from '@main/engine/game/table'
import { wallSize } from '@main/engine/game/wall'
import { scoreWin } from '@main/engine/riichi/score'
import { ROUNDS_A_WIND, SEATS, type DrawCause, type Seat } from '@shared/mahjong/game'
import { handOf, meldOf } from '@shared/mahjong/hand'
import { formatTile, KIND_COUNT, kindOf, type Tile } from '@shared/mahjong/tiles'
import { completeSize, type Variant } from '@shared/mahjong/variant'
import { formatTiles } from '@shared/notation'
import type { Failure } from '@shared/result'
import { message, type Catalogue, type Message, type MessageId, type Param } from '@shared/text/message'
import { roundTitle, seatName, variantName } from '@shared/text/names'
import { badLog } from './fault'
import type { Claim, Game, Move, Round } from './game'

/** The site's preset, with what the log says and shows of its room. */
export function rulesetFor({ site, names, redFives, openTanyao, kiriage, houseRules }: Game): Ruleset {
  const preset = site === 'mahjong-soul' ? site : 'tenhou'
  const variant = names.length < SEATS.length ? 'three-player' : 'riichi'
  const ruleset = rulesetOf({ preset, variant, redFives, openTanyao, kiriage, ...houseRules })
  // Where three players won, the room allowed it. Where it did not, the log has a draw.
  return { ...ruleset, game: { ...ruleset.game, threeWinnersAbort: false } }
}

/** A room may allow what its site's preset forbids, such as swap calling. */
const graveFoul = (table: Table, seat: Seat, action: Action): Foul | undefined => {
  const foul = foulIn(table, seat, action)
  return HOUSE_FOULS.some((each) => each === foul) ? undefined : foul
}

export function actionOf(move: Exclude<Move, { type: 'draw' }>): Action {
  if (move.type === 'discard')
    return { type: 'discard', piece: { tile: move.tile }, riichi: move.riichi, fromHand: !move.drawn }
  return move
}

type FoulsOf<Type extends Move['type']> = keyof Catalogue['replayFaults'][Type]

class RoundReplay {
  readonly table: Table
  /** Of the tiles that the log has shown so far. */
  private readonly copies = new Uint8Array(KIND_COUNT)

  constructor(
    private readonly game: Game,
    private readonly round: Round,
  ) {
    const { hands, dora, ura, moves } = round
    const ruleset = rulesetFor(game)
    const { seats } = ruleset.variant
    const named = [
      round.dealer,
      round.number % ROUNDS_A_WIND,
      ...[...moves, ...round.wins].flatMap((each) => ('from' in each ? [each.seat, each.from] : each.seat)),
    ]
    if (
      named.some((seat) => seat >= seats) ||
      [hands, round.scores, round.changes ?? hands].some(({ length }) => length !== seats)
    )
      this.refuseRound(message('replayFaults.seats', { seats }))
    for (const [seat, { length: count }] of hands.entries())
      if (count !== completeSize(ruleset.variant) - 1)
        this.refuseRound(message('replayFaults.dealt', { player: seatName(game.names, seat), count }))
    if (!dora.length) this.refuseRound(message('replayFaults.noIndicator'))
    const draws = moves.flatMap((move) => (move.type === 'draw' ? move.tile : []))
    const lacked = [...hands.flat(), ...dora, ...ura, ...draws].find(
      (tile) => !ruleset.variant.copies[kindOf(tile)],
    )
    if (lacked !== undefined)
      this.refuseRound(
        message('replayFaults.notInPlay', { key: formatTile(lacked), game: variantName(ruleset.rules) }),
      )
    for (const tile of [...hands.flat(), ...dora, ...ura])
      if (this.isOneTooMany(tile, ruleset.variant))
        this.refuseRound(message('replayFaults.fifthDealt', { key: formatTile(kindOf(tile)) }))
    this.table = newTable(ruleset, round, {
      hands: hands.map((tiles) => handOf(tiles)),
      draws,
      size: wallSize(ruleset.variant),
      indicators: dora,
      ura,
    })
  }

  private isOneTooMany(tile: Tile, { copies }: Variant): boolean {
    return ++this.copies[kindOf(tile)]! > copies[kindOf(tile)]!
  }

  private refuseRound(fault: Message): never {
    return badLog('replayFaults.inRound', { round: roundTitle(this.round), fault })
  }

  private refuse(seat: Seat, id: MessageId, params: Record<string, Param> = {}): never {
    const fault = { id, params: { ...params, player: seatName(this.game.names, seat) } }
    const turn = this.table.seats[seat]!.pond.length + 1
    return badLog('replayFaults.atTurn', { round: roundTitle(this.round), turn, fault })
  }

  private draw(seat: Seat, tile: Tile): void {
    const { table } = this
    if (table.phase.name === 'offer') answerOffer(table, [])
    if (table.phase.name !== 'draw' || table.phase.seat !== seat)
      this.refuse(seat, 'replayFaults.draw.out-of-turn')
    if (tilesLeft(table) === 0) this.refuse(seat, 'replayFaults.draw.empty-wall')
    if (this.isOneTooMany(tile, table.variant))
      this.refuse(seat, 'replayFaults.draw.fifth-copy', { key: formatTile(kindOf(tile)) })
    drawTile(table)
  }

  private call(move: Extract<Move, { type: 'call' }>): void {
    const { table } = this
    const { phase } = table
    const { seat, from, tile, held } = move
    const isOnOffer = phase.name === 'offer' && phase.seat === from && phase.tile === tile
    const foul = isOnOffer
      ? graveFoul(table, seat, move)
      : meldOf([tile, ...held], false)
        ? 'out-of-turn'
        : 'no-set'
    if (foul)
      this.refuse(seat, `replayFaults.call.${foul as FoulsOf<'call'>}`, {
        tiles: formatTiles([tile, ...held]),
        key: formatTile(tile),
        giver: seatName(this.game.names, from),
        lacked: formatTile(firstLacked(table.seats[seat]!.hand, held) ?? tile),
      })
    answerOffer(table, [{ seat, action: move }])
  }

  play(move: Move): void {
    const { table } = this
    const { seat } = move
    if (move.type === 'draw') return this.draw(seat, move.tile)
    if (move.type === 'call') return this.call(move)
    const action = actionOf(move)
    const foul = graveFoul(table, seat, action)
    if (foul && move.type === 'discard')
      this.refuse(seat, `replayFaults.discard.${foul as FoulsOf<'discard'>}`, { key: formatTile(move.tile) })
    if (foul && move.type === 'quad')
      this.refuse(seat, `replayFaults.quad.${foul as FoulsOf<'quad'>}`, {
        key: formatTile(move.kind),
        count: quadTiles(table.seats[seat]!.hand, move.kind).length,
      })
    if (foul && move.type === 'north') this.refuse(seat, `replayFaults.north.${foul as FoulsOf<'north'>}`)
    takeTurn(table, action)
  }

  private checkClaim({ seat, from }: Claim): void {
    const { table } = this
    const tile = table.phase.name !== 'over' && table.phase.seat === from ? tileToWinOn(table, seat) : null
    if (tile === null)
      this.refuse(seat, seat === from ? 'replayFaults.win.notDrawn' : 'replayFaults.win.notDiscarded')
    const foul = graveFoul(table, seat, { type: 'win' })
    if (!foul) return
    const [key, score] = [formatTile(tile), scoreWin(winAt(table, seat))]
    if (!score.ok) this.refuse(seat, 'replayFaults.win.cannotBe', { key, cause: score.error })
    this.refuse(seat, 'replayFaults.win.furiten', { key })
  }

  /** A log says that a round was drawn, but not always why. */
  private causeOfDraw(): DrawCause {
    const { table, round } = this
    const { phase } = table
    const last = round.moves.at(-1)?.seat ?? round.dealer
    if (!foulIn(table, last, { type: 'abort' })) return 'nine-terminals'
    // Where the wall has run out and somebody was paid, the draw was not an abortive one.
    const abortiveDraws = tilesLeft(table) > 0 || !round.changes?.some(Boolean)
    if (phase.name === 'offer') {
      const waitsOnIt = (seat: Seat): boolean => table.seats[seat]!.waits.includes(kindOf(phase.tile))
      if (abortiveDraws && othersAfter(table, last).filter(waitsOnIt).length === 3) return 'three-wins'
      answerOffer(table, [])
    }
    return (
      drawCause({ ...table, game: { ...table.game, abortiveDraws } }) ??
      this.refuse(last, 'replayFaults.playsOn', { count: tilesLeft(table) })
    )
  }

  end(): void {
    const { table } = this
    const { wins } = this.round
    if (!wins.length) return endInDraw(table, this.causeOfDraw())
    if (new Set(wins.map(({ seat }) => seat)).size < wins.length)
      this.refuseRound(message('replayFaults.winsTwice'))
    // A log lists only the indicators that were turned, so the last quad's counts if it is there.
    turnIndicators(table)
    for (const claim of wins) this.checkClaim(claim)
    if (table.phase.name === 'turn') takeTurn(table, { type: 'win' })
    else
      answerOffer(
        table,
        wins.map(({ seat }) => ({ seat, action: { type: 'win' } })),
      )
  }
}

/** Gives the table once the round is over. `visit` sees it before each move, and `beforeEnd` after the last. */
export function replayRound(
  game: Game,
  round: Round,
  visit?: (table: Table, move: Move, index: number) => void,
  beforeEnd?: (table: Table) => void,
): Table {
  const replay = new RoundReplay(game, round)
  for (const [index, move] of round.moves.entries()) {
    visit?.(replay.table, move, index)
    replay.play(move)
  }
  beforeEnd?.(replay.table)
  replay.end()
  return replay.table
}

/** The round was called a draw while there was still play in it, as when a game is stopped. */
export const wasStopped = ({ params }: Failure): boolean =>
  (params?.fault as Message | undefined)?.id === 'replayFaults.playsOn'
