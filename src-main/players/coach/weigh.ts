/** The figures of each legal action. */
import { quadTiles, swapsOf, type Action } from '@main/engine/game/actions'
import { stepsFrom } from '@main/engine/game/table'
import type { SeatView } from '@main/engine/game/view'
import { frameOf, unseenCopies } from '@main/engine/position'
import { doraCount } from '@main/engine/riichi/dora'
import { missingOf } from '@main/engine/shanten'
import { isOpen, meldOf, withoutPiece, withoutTiles, type Hand } from '@shared/mahjong/hand'
import { kindOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import type { Opponent } from './danger'
import { Future } from './future'
import type { Scene } from './hazards'
import { Ladder } from './ladder'
import type { Model } from './model'
import { Planner } from './plans'
import { Search } from './search'
import { addFigures, DEAL_IN, FIGURES, noFigures, Stakes, WORTH, type Figures } from './stakes'

/** `quick` searches only hands that are one step from ready, without exchanges, and steps back only to fold. */
export type Depth = 'quick' | 'full'

export interface Weighed {
  action: Action
  figures: Figures
  discard: Tile | null
  risk: number
  shanten: number
  folds: boolean
}
type Outcome = Omit<Weighed, 'action'>

export interface Weighing {
  model: Model
  opponents: Opponent[]
  depth: Depth
  weighsPlacement: boolean
  /** Without them, only worth is worked out. */
  withParts: boolean
}

/** By shanten: how far the search counts, against the ladder. The ladder knows more of what a hand may become. */
const SEARCHED = [1, 0.8, 0.5]
/** Each of the two misses some yaku, so the hand is worth at least this share of either. */
const AT_LEAST = 0.8
/** By shanten: how likely the hand is to fold later, and so to need its safe tiles. */
const MAY_FOLD = [0.1, 0.35, 0.6]
/** Later calls are searched once calling makes this share of the hand's worth. */
const WORTH_CALLING = 0.55
/** A hand two steps from ready is searched only if the ladder gives it this share of the best. */
const CONTENDER = 0.8
/** Dealing in with a dora costs this much more. */
const BY_DORA = 0.4
/** A hand that gains less than this over folding is as good as given up. */
const GIVEN_UP = 30

/** The hands that can follow one action, all with the same turns to come. */
class Hands {
  private readonly future: Future
  private readonly ladder: Ladder

  constructor(
    private readonly scene: Scene,
    private readonly hand: Hand,
    private readonly planner: Planner,
    private readonly weighing: Weighing,
  ) {
    this.future = new Future(scene, hand.tiles, weighing.withParts ? FIGURES : 1)
    this.ladder = new Ladder(this.future)
  }

  private afterDiscard(discard: Tile | null, figures: Figures): Pick<Outcome, 'figures' | 'risk'> {
    if (discard === null) return { figures, risk: 0 }
    const { opponents, stakes, view } = this.scene
    const byDora = 1 + BY_DORA * doraCount(discard, view.position.indicators)
    const sum = noFigures()
    for (const { seat, risks, value } of opponents) {
      const chance = (1 - sum[DEAL_IN]!) * risks[kindOf(discard)]!
      if (chance) addFigures(sum, chance, stakes.theirWin(seat, view.seat, value * byDora, false))
    }
    const risk = sum[DEAL_IN]!
    return { figures: addFigures(sum, 1 - risk, figures), risk }
  }

  /** For each discard, or null for none: its outcome without riichi and, if it can be declared, with it. */
  outcomes(discards: (Tile | null)[]): { quiet: Outcome; riichi?: Outcome }[] {
    const { future, hand, ladder, planner, scene } = this
    const isFull = this.weighing.depth === 'full'
    const fold = future.start(future.fold)
    const hands = discards.map((discard) => {
      const rest = discard === null ? hand : withoutPiece(hand, { tile: discard })
      return { discard, rest, shanten: missingOf(frameOf(rest, scene.view.position.variant)) - 1 }
    })
    const nearest = Math.min(...hands.map(({ shanten }) => shanten))
    const isTried = (shanten: number): boolean => isFull || isOpen(hand) || shanten === nearest
    const rows = hands.map((row) => ({
      ...row,
      ...ladder.gainOf(isTried(row.shanten) ? planner.plansOf(row.rest) : [], row.shanten),
    }))
    const best = rows.reduce((a, b) => (b.gain[WORTH]! > a.gain[WORTH]! ? b : a))
    const search = new Search(future, hand, isOpen(hand) || best.byCalling > WORTH_CALLING)

    const gains = rows.map(({ discard, shanten, gain }) => {
      const isContender = gain[WORTH]! >= CONTENDER * best.gain[WORTH]!
      if (!isTried(shanten) || shanten > 2 || (shanten === 2 && !(isFull && isContender))) return undefined
      const lines = search.after(discard, isFull && shanten === nearest && shanten < 2)
      const searched = addFigures(future.start(lines.quiet), -1, fold)
      const share = SEARCHED[shanten]!
      const mixes = [
        [share, 1 - share],
        [AT_LEAST, 0],
        [0, isOpen(hand) && shanten ? AT_LEAST : 0],
      ] as const
      const mixed = mixes.map(([a, b]) => addFigures(addFigures(noFigures(), a, searched), b, gain))
      return { gain: mixed.reduce((a, b) => (b[WORTH]! > a[WORTH]! ? b : a)), riichi: lines.riichi }
    })
    // The hands that were not searched keep their place behind the best one that was.
    const searchedBest = gains[rows.indexOf(best)]?.gain[WORTH]
    const roughBest = best.gain[WORTH]!
    const scale = searchedBest && roughBest ? Math.min(1, Math.max(0, searchedBest / roughBest)) : 1

    return rows.map(({ discard, rest, shanten, gain: rough }, at) => {
      const gain = gains[at]?.gain ?? addFigures(noFigures(), scale, rough)
      const folded = future.start(future.foldLine(rest.tiles))
      const mayFold = MAY_FOLD[Math.min(shanten, MAY_FOLD.length - 1)]!
      const played = addFigures(addFigures(gain, 1 - mayFold, fold), mayFold, folded)
      const lead = played[WORTH]! - folded[WORTH]!
      const outcome = (figures: Figures, folds: boolean): Outcome => ({
        discard,
        shanten,
        folds,
        ...this.afterDiscard(discard, figures),
      })
      const riichi = gains[at]?.riichi
      return {
        quiet: outcome(lead > 0 ? played : folded, lead < GIVEN_UP),
        riichi: riichi && outcome(future.start(riichi), false),
      }
    })
  }
}

function afterQuad(hand: Hand, kind: Kind): Hand {
  const others = hand.melds.filter(({ shape, tiles }) => shape !== 'triplet' || kindOf(tiles[0]!) !== kind)
  const quad = meldOf(quadTiles(hand, kind), others.length === hand.melds.length)!
  return { ...hand, tiles: hand.tiles.filter((tile) => kindOf(tile) !== kind), melds: [...others, quad] }
}

/** Every action but a win, the best first. */
export function weigh(view: SeatView, actions: readonly Action[], weighing: Weighing): Weighed[] {
  const { position, seats, seat, offer } = view
  const { hand, rules } = position
  const { model, opponents, weighsPlacement } = weighing
  const unseen = unseenCopies(position)
  const stakes = new Stakes(view, weighsPlacement, model)
  const planner = new Planner(position, unseen)
  const handsOf = (held: Hand, before = opponents.length, quads = 0): Hands => {
    const indicators = position.indicators.length + (rules.quadDora === false ? 0 : quads)
    return new Hands({ view, model, opponents, stakes, unseen, before, indicators }, held, planner, weighing)
  }
  const inRiichi = seats[seat]!.riichi !== null
  const waiting = (hands: Hands): Outcome => {
    const { quiet, riichi } = hands.outcomes([null])[0]!
    // A ready hand can declare riichi with its next discard.
    return riichi && (inRiichi || riichi.figures[WORTH]! > quiet.figures[WORTH]!) ? riichi : quiet
  }
  const tiles = [
    ...new Set(
      actions.flatMap((action) =>
        action.type === 'discard' && 'tile' in action.piece ? action.piece.tile : [],
      ),
    ),
  ]
  const discards = tiles.length ? handsOf(hand).outcomes(tiles) : []

  function afterCall(held: Tile[]): Outcome {
    const meld = meldOf([offer!.tile, ...held], false)!
    const rest = { ...withoutTiles(hand, held), melds: [...hand.melds, meld] }
    if (meld.shape === 'quad') return waiting(handsOf(rest, 0, 1))
    const allowed = [...new Set(rest.tiles)].filter(
      (tile) => !swapsOf(meld, offer!.tile).includes(kindOf(tile)),
    )
    return handsOf(rest)
      .outcomes(allowed.length ? allowed : rest.tiles)
      .map(({ quiet }) => quiet)
      .reduce((a, b) => (b.figures[WORTH]! > a.figures[WORTH]! ? b : a))
  }

  function outcomeOf(action: Action): Outcome {
    if (action.type === 'discard') {
      const { quiet, riichi } =
        discards[tiles.findIndex((tile) => 'tile' in action.piece && tile === action.piece.tile)]!
      return action.riichi || inRiichi ? (riichi ?? quiet) : quiet
    }
    if (action.type === 'call') return afterCall(action.held)
    if (action.type === 'quad') return waiting(handsOf(afterQuad(hand, action.kind), 0, 1))
    if (action.type === 'pass')
      return waiting(handsOf(hand, stepsFrom(position.variant, offer!.seat, seat) - 1))
    const shanten = Math.min(...discards.map(({ quiet }) => quiet.shanten))
    return { figures: stakes.abort(), discard: null, risk: 0, shanten, folds: true }
  }

  return actions
    .filter(({ type }) => type !== 'win')
    .map((action) => ({ action, ...outcomeOf(action) }))
    .sort((a, b) => b.figures[WORTH]! - a.figures[WORTH]!)
}
