/** The hands that a nearly ready hand can become by draws and calls, each scored by the engine once it is ready. */
import type { OpenSeat } from '@main/engine/game/view'
import { frameOf, type Position } from '@main/engine/position'
import { readingsOf } from '@main/engine/reading/split'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import { bestValue } from '@main/engine/riichi/score'
import type { Value } from '@main/engine/riichi/value'
import { ChangingHand } from '@main/engine/shanten/changing-hand'
import { hasKind, kindsIn, type Distance } from '@main/engine/shanten/distance'
import { winOf, type Win } from '@main/engine/win'
import { isOpen, meldOf, meldTiles, type Hand, type Meld } from '@shared/mahjong/hand'
import {
  countKinds,
  isHonour,
  isRed,
  kindAt,
  kindOf,
  KINDS,
  rankOf,
  redFive,
  SEQUENCES,
  suitOf,
  tilesOf,
  type Counts,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { NO_CHANGES, type Change, type Future, type Line, type Out, type Stage, type Wins } from './future'
import { IN_WALL, THROWN } from './model'
import { addFigures, noFigures, unseenDora } from './stakes'

/** A hand of 3k+1 tiles. Where it is ready and closed, it has a line in riichi too. */
export interface Lines {
  quiet: Line
  riichi?: Line
}

/** A hand's key is the sum of these over its tiles and sets. They are whole numbers, so the order does not matter. */
const keysFrom = (seed: number): number[] =>
  KINDS.map((kind) => Math.floor((Math.abs(Math.sin(seed + kind * 7.31) * 1e4) % 1) * 2 ** 45))
const KEYS = { tile: keysFrom(1), sequence: keysFrom(400), triplet: keysFrom(800), red: keysFrom(1200) }

const FIVES = [0, 1, 2].map((suit) => kindAt(suit, 5))
/** By kind: the pairs of held tiles with which it can be called. */
const PARTNERS = KINDS.map((kind) => [
  [kind, kind],
  ...SEQUENCES.filter((kinds) => kinds.includes(kind)).map((kinds) => kinds.filter((each) => each !== kind)),
])
const YAKUMAN_HAN = 13
/** A wait that the player's own discards make look safe comes out more often against riichi. */
const TRAP = 1.45
/** Against a riichi, the others throw this share of what they would have, and the tiles that are safe far more. */
const FOLDING = 0.5
const THROWN_AS_SAFE = 2.5
/** By called sets: how much less the opponents feed a hand that shows what it is. */
const WARY = [1, 0.95, 0.85, 0.75, 0.65]
/** An exchange is tried only if it adds this share to the useful tiles. */
const WIDER = 1.15

const noWins = (): Wins => ({ copies: 0, figures: noFigures() })

function averaged(wins: Wins): Wins {
  if (wins.copies) for (let at = 0; at < wins.figures.length; at++) wins.figures[at]! /= wins.copies
  return wins
}

/** How often the opponents throw a copy at each of the future's tables, for each time that the player draws it. */
export function thrownAt(
  { hazards, scene }: Future,
  table: number,
  kind: Kind,
  riichi: boolean,
  isTrap: boolean,
): number {
  const { declared, risks } = hazards[table]!
  const { model, opponents } = scene
  const { feeding, feedingRiichi } = model
  const usual = riichi
    ? feedingRiichi * THROWN.againstRiichi[kind]! * (isTrap ? TRAP : 1)
    : feeding * THROWN.quiet[kind]!
  if (!declared) return usual
  // A player in riichi throws all that they draw. The others fold, and throw what is safe.
  const isSafe = !riichi && risks[kind]!.riichi === 0
  return (
    declared +
    ((opponents.length - declared) / opponents.length) * (isSafe ? THROWN_AS_SAFE : FOLDING * usual)
  )
}

export const mayDeclare = ({ scene: { view } }: Future): boolean => {
  const { riichi, score }: OpenSeat = view.seats[view.seat]!
  return riichi !== null || !view.game.riichiNeedsStick || score >= STICK_POINTS
}

export class Search {
  private readonly known = new Map<number, Lines>()
  private readonly hand: ChangingHand
  private readonly melds: Meld[]
  /** By kind: the copies in the hand and its sets, at the start and now. */
  private readonly dealt: Counts
  private readonly owned: Counts
  private readonly discarded: Counts
  /** By suit: whether the hand holds the red five, and the chance that a five drawn is the red one. */
  private readonly reds: boolean[]
  private readonly redChances: number[]
  private readonly position: Position
  private readonly wins: Win[]
  private key = 0

  /** `start` has 3k+2 tiles where a discard is due, or else 3k+1. Without `mayCall`, no later call is tried. */
  constructor(
    private readonly future: Future,
    private readonly start: Hand,
    private readonly mayCall: boolean,
  ) {
    const { view, unseen } = future.scene
    const tiles = [...start.tiles, ...meldTiles(start)]
    const { rules, seen, indicators, ownDiscards } = view.position
    this.hand = new ChangingHand(frameOf(start, view.position.variant))
    this.melds = start.melds.map((meld) => ({ ...meld, tiles: meld.tiles.map(kindOf) }))
    this.dealt = countKinds(tiles)
    this.owned = this.dealt.slice()
    this.discarded = countKinds(ownDiscards)
    this.reds = FIVES.map((_, suit) => rules.redFives && tiles.includes(redFive(suit)))
    const shown = [...tiles, ...seen, ...indicators, ...ownDiscards]
    this.redChances = FIVES.map((five, suit) =>
      rules.redFives && unseen[five] && !shown.includes(redFive(suit)) ? 1 / unseen[five] : 0,
    )
    this.position = { ...view.position, hand: { tiles: [], jokers: [], melds: this.melds } }
    this.wins = [false, true].map((tsumo) => winOf({ position: this.position }, { tile: 0 }, tsumo))
  }

  /** For the starting hand, less any `discard`. `mayExchange` also tries the draws that only widen it. */
  after(discard: Tile | null, mayExchange: boolean): Lines {
    if (discard === null) return this.linesOf(mayExchange)
    const losesRed = isRed(discard) && this.reds[suitOf(discard)]!
    if (losesRed) this.setRed(suitOf(discard), false)
    this.add(kindOf(discard), -1)
    const lines = this.linesOf(mayExchange)
    this.add(kindOf(discard), 1)
    if (losesRed) this.setRed(suitOf(discard), true)
    return lines
  }

  private setRed(suit: number, held: boolean): void {
    this.reds[suit] = held
    this.key += held ? -KEYS.red[suit]! : KEYS.red[suit]!
  }

  private add(kind: Kind, copies: 1 | -1): void {
    this.hand.add(kind, copies)
    this.owned[kind]! += copies
    this.key += copies * KEYS.tile[kind]!
  }

  private left(kind: Kind): number {
    return Math.max(0, this.future.scene.unseen[kind]! - Math.max(0, this.owned[kind]! - this.dealt[kind]!))
  }

  private hasThrown(kind: Kind): boolean {
    return this.discarded[kind]! > 0 || this.owned[kind]! < this.dealt[kind]!
  }

  private countUseful(distance: Distance): number {
    return kindsIn(distance).reduce((sum, kind) => sum + this.left(kind), 0)
  }

  private linesOf(mayExchange: boolean): Lines {
    const known = !mayExchange && this.known.get(this.key)
    if (known) return known
    const distance = this.hand.distance()
    const exchanges = mayExchange ? this.exchanges(distance) : []
    const lines =
      distance.missing === 1
        ? this.readyLines(distance, exchanges)
        : { quiet: this.lineBefore(distance, exchanges) }
    if (!mayExchange) this.known.set(this.key, lines)
    return lines
  }

  private lineBefore(distance: Distance, exchanges: Change[]): Line {
    const [draws, calls]: [Change[], Change[]] = [[], []]
    for (const kind of kindsIn(distance)) {
      const left = this.left(kind)
      if (!left) continue
      this.add(kind, 1)
      draws.push({ copies: left * IN_WALL[kind]!, outs: this.outs(this.hand.nearestDiscards()) })
      this.add(kind, -1)
      if (this.mayCall) this.addCalls(calls, kind, left, distance.missing - 1)
    }
    return this.future.lineOf({ shanten: distance.missing - 1, draws, exchanges, calls })
  }

  private outs(discards: Kind[], outs: Out[] = []): Out[] {
    for (const kind of discards) {
      this.add(kind, -1)
      const { quiet, riichi } = this.linesOf(false)
      this.add(kind, 1)
      outs.push({ kind, line: quiet })
      if (riichi) outs.push({ kind, line: riichi })
    }
    return outs
  }

  /** Adds the triplet, which any opponent can feed, and the sequences, which only one can. */
  private addCalls(calls: Change[], kind: Kind, left: number, missing: number): void {
    const { frame } = this.hand
    const { sevenPairs, thirteenOrphans } = frame
    const [triplet, sequences]: [Out[], Out[]] = [[], []]
    for (const [low, high] of PARTNERS[kind]! as [Kind, Kind][]) {
      if (frame.counts[low]! < (low === high ? 2 : 1) || !frame.counts[high]) continue
      const setKey = low === high ? KEYS.triplet[kind]! : KEYS.sequence[Math.min(low, kind)]!
      this.hand.add(low, -1)
      this.hand.add(high, -1)
      Object.assign(frame, { sets: frame.sets - 1, sevenPairs: false, thirteenOrphans: false })
      if (this.hand.distance().missing === missing) {
        this.melds.push(meldOf([kind, low, high], false)!)
        this.owned[kind]!++
        this.key += setKey + KEYS.tile[kind]!
        this.outs(
          this.hand.nearestDiscards().filter((each) => each !== kind),
          low === high ? triplet : sequences,
        )
        this.key -= setKey + KEYS.tile[kind]!
        this.owned[kind]!--
        this.melds.pop()
      }
      Object.assign(frame, { sets: frame.sets + 1, sevenPairs, thirteenOrphans })
      this.hand.add(low, 1)
      this.hand.add(high, 1)
    }
    const copies = left * thrownAt(this.future, 0, kind, false, false)
    if (triplet.length) calls.push({ copies, outs: triplet })
    else if (sequences.length) calls.push({ copies: copies / 3, outs: sequences })
  }

  /** For each draw that brings the hand no nearer, the discards that leave it widest, if that is clearly wider. */
  private exchanges(distance: Distance): Change[] {
    const least = this.countUseful(distance) * WIDER
    return KINDS.flatMap((kind) => {
      const left = this.left(kind)
      if (!left || hasKind(distance, kind)) return []
      this.add(kind, 1)
      const discards = this.hand.nearestDiscards().filter((each) => each !== kind)
      const widths = discards.map((each) => {
        this.add(each, -1)
        const width = this.countUseful(this.hand.distance())
        this.add(each, 1)
        return width
      })
      const widest = Math.max(...widths)
      const outs = widest > least ? this.outs(discards.filter((_, at) => widths[at] === widest)) : []
      this.add(kind, -1)
      return outs.length ? { copies: left * IN_WALL[kind]!, outs } : []
    })
  }

  /** The han that scoring plain tiles leaves out: red fives held, those that may be drawn, and new indicators. */
  private extraHan(win: Kind): number {
    const { indicators, view } = this.future.scene
    let han = unseenDora(indicators - view.position.indicators.length)
    for (let suit = 0; suit < FIVES.length; suit++) {
      const five = FIVES[suit]!
      const owned = this.owned[five]! + Number(win === five)
      if (owned && this.reds[suit]) han++
      else if (owned > this.dealt[five]!) han += (owned - this.dealt[five]!) * this.redChances[suit]!
    }
    return han
  }

  private isTrap(kind: Kind): boolean {
    if (isHonour(kind)) return false
    return (rankOf(kind) <= 3 || this.hasThrown(kind - 3)) && (rankOf(kind) >= 7 || this.hasThrown(kind + 3))
  }

  private readyLines(distance: Distance, exchanges: Change[]): Lines {
    const { future, position } = this
    const { stakes, indicators, view } = future.scene
    const closed = !isOpen(position.hand)
    const wary = closed ? 1 : WARY[this.melds.length]!
    const waits = kindsIn(distance)
    const isFuriten = waits.some((kind) => this.hasThrown(kind))
    const ways = closed && mayDeclare(future) ? [false, true] : [false]
    const stages = ways.map(() => ({ selfDraw: noWins(), discard: future.hazards.map(noWins) }))
    const ura = view.position.rules.uraDora === false ? 0 : unseenDora(indicators - 1)
    position.hand.tiles = tilesOf(this.hand.frame.counts)

    for (const kind of waits) {
      const left = this.left(kind)
      if (!left) continue
      const readings = readingsOf(position.hand, kind)
      const extra = this.extraHan(kind)
      for (const win of isFuriten ? this.wins.slice(1) : this.wins) {
        // A closed hand is scored in riichi, and has one han less without it.
        win.piece = { tile: kind }
        win.flags = closed ? RIICHI : []
        const value: Value | undefined = bestValue(readings, win)
        if (!value) continue
        for (const [at, riichi] of ways.entries()) {
          if (closed && !riichi && !value.yakuman && value.yaku.length === 1) continue
          const han = value.yakuman ? YAKUMAN_HAN : value.han + extra + (riichi ? ura : -Number(closed))
          const figures = stakes.ownWin(han, value.fu?.rounded ?? 30, win.tsumo, riichi)
          const { selfDraw, discard } = stages[at]!
          for (const [table, wins] of (win.tsumo ? [selfDraw] : discard).entries()) {
            const copies =
              left *
              (win.tsumo ? IN_WALL[kind]! : wary * thrownAt(future, table, kind, riichi, this.isTrap(kind)))
            wins.copies += copies
            addFigures(wins.figures, copies, figures)
          }
        }
      }
    }
    const [quiet, riichi] = stages.map(({ selfDraw, discard }, at) => {
      const stage: Stage = {
        ...NO_CHANGES,
        exchanges,
        riichi: ways[at]!,
        waits: { selfDraw: averaged(selfDraw), discard: discard.map(averaged) },
      }
      return future.lineOf(stage)
    })
    return { quiet: quiet!, riichi }
  }
}

const RIICHI = ['riichi'] as const
