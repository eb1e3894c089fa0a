/** What the three opponents are likely to do in each turn that is left of the round. */
import type { SeatView } from '@main/engine/game/view'
import { KINDS, type Counts, type Kind } from '@shared/mahjong/tiles'
import type { Opponent } from './danger'
import { atTurn, DECLARES, OPPONENT_WINS, READY, type Model } from './model'
import { calledSets, costOf, usuallyReady } from './signs'
import { addFigures, noFigures, type Figures, type Stakes } from './stakes'

/** A turn is the opponents' play, and then the player's draw and discard. The last one has no draw. */
export interface Turn {
  /** How much of a full go-round the opponents play: less at the start after a pass, and at the end of the wall. */
  share: number
  /** The chance that an opponent wins without the player's discard, and the figures of that. */
  ends: number
  ending: Figures
  /** The chance that somebody declares the first riichi. */
  alarm: number
  /** How many of the opponents without riichi are ready, on average. */
  ready: number
  dealIn: Figures
}

/** A discard deals in with the chance `riichi + turn.ready * quiet`. */
export interface Risk {
  riichi: number
  quiet: number
}

export interface Hazards {
  turns: Turn[]
  /** By kind. */
  risks: Risk[]
  /** The unseen tiles in groups of like danger, so that the player can throw a safe draw and fold on a dangerous one. */
  draws: (Risk & { share: number })[]
  /** How many opponents are in riichi. */
  declared: number
  exhausted: { ready: Figures; notReady: Figures }
}

/** All that the hazards are worked out from. */
export interface Scene {
  view: SeatView
  model: Model
  opponents: Opponent[]
  stakes: Stakes
  unseen: Counts
  /** How many opponents play before the player next draws. */
  before: number
  /** With any that a quad is about to turn. */
  indicators: number
}

/** A riichi makes the others fold, so they get ready more slowly. */
const SLOWED = { byOthers: 0.35, byOwn: 0.8 }
/** The chance, each turn, that a ready hand gives up against a riichi. */
const GIVES_UP = 0.1
/** A closed hand may yet call, so its chance of being ready grows partly as that of an open one. */
const WILL_CALL = 0.3
/** Hands hurry to be ready for the payments at a draw. */
const LAST_RUSH = 0.12
const DRAW_GROUPS = [0.012, 0.07, Infinity]

function groupDraws(risks: Risk[], unseen: Counts, ready: number): Hazards['draws'] {
  const groups = DRAW_GROUPS.map(() => ({ share: 0, riichi: 0, quiet: 0 }))
  let total = 0
  for (const kind of KINDS) {
    const [{ riichi, quiet }, copies] = [risks[kind]!, unseen[kind]!]
    const group = groups[DRAW_GROUPS.findIndex((most) => riichi + ready * quiet < most)]!
    group.share += copies
    group.riichi += copies * riichi
    group.quiet += copies * quiet
    total += copies
  }
  return groups
    .filter(({ share }) => share)
    .map(({ share, riichi, quiet }) => ({
      share: share / total,
      riichi: riichi / share,
      quiet: quiet / share,
    }))
}

/** One way for an opponent to threaten, in riichi or without, with the figures of each way that it can win. */
interface Threat {
  inRiichi: boolean
  waits: number[]
  /** By turn: the chance that it is there. */
  chances: number[]
  /** On a full go-round: the chance that it wins without the player's discard, and those figures weighed by it. */
  wins: number
  winning: Figures
  dealIn: Figures
}

function threatOf(
  scene: Scene,
  { seat, waits }: Opponent,
  inRiichi: boolean,
  chances: number[],
  staked: boolean,
): Threat {
  const { view, model, stakes, opponents, indicators } = scene
  const value = costOf(view, seat, indicators, inRiichi) * model.cost
  const winning = noFigures()
  let wins = 0
  for (const from of opponents) {
    const fed = inRiichi && !view.seats[from.seat]!.riichi ? OPPONENT_WINS.inRiichi : OPPONENT_WINS.quiet
    const chance = model.danger * (from.seat === seat ? OPPONENT_WINS.selfDraw : fed)
    wins += chance
    addFigures(winning, chance, stakes.theirWin(seat, from.seat, value, staked))
  }
  return { inRiichi, waits, chances, wins, winning, dealIn: stakes.theirWin(seat, view.seat, value, staked) }
}

function sharesOf({ view, before, opponents }: Scene): number[] {
  const { tilesLeft, seats } = view
  if (tilesLeft <= before) return [tilesLeft / opponents.length]
  const after = tilesLeft - before - 1
  const full = Array<number>(Math.floor(after / seats.length)).fill(1)
  return [before / opponents.length, ...full, (after % seats.length) / opponents.length]
}

/**
 * `alarmed` takes it that one of the closed hands has declared riichi, where none has yet. `riichi` says that the
 * player is in riichi, and `staked` that the stick for it is still to be paid.
 */
export function hazardsOf(scene: Scene, alarmed: boolean, riichi: boolean, staked: boolean): Hazards {
  const { view, opponents, stakes, unseen } = scene
  const shares = sharesOf(scene)
  const seatOf = ({ seat }: Opponent) => view.seats[seat]!
  const closed = opponents.filter((each) => !seatOf(each).riichi && !calledSets(seatOf(each)).length)
  const declared = opponents.filter((each) => seatOf(each).riichi).length + Number(alarmed)
  const pace = declared ? SLOWED.byOthers : riichi ? SLOWED.byOwn : 1
  const threats: Threat[] = []
  const alarms = shares.map(() => 0)
  const readyAtEnd = view.seats.map(() => 1)

  for (const opponent of opponents) {
    const seat = seatOf(opponent)
    if (seat.riichi) {
      threats.push(
        threatOf(
          scene,
          opponent,
          true,
          shares.map(() => 1),
          staked,
        ),
      )
      continue
    }
    const now = seat.pond.length
    const isClosed = closed.includes(opponent)
    const usual = (turn: number): number =>
      isClosed
        ? (1 - WILL_CALL) * usuallyReady(seat, turn) + WILL_CALL * atTurn(READY[1]!, turn)
        : usuallyReady(seat, turn)
    const [inRiichi, quiet]: [number[], number[]] = [[], []]
    let hasDeclared = alarmed && isClosed ? 1 / closed.length : 0
    for (const [at, share] of shares.entries()) {
      const declares = isClosed ? share * pace * atTurn(DECLARES, now + at) : 0
      if (declared) hasDeclared += (1 - hasDeclared) * declares * SLOWED.byOthers
      else alarms[at]! += declares
      const grown = (pace * (usual(now + at + 1) - usual(now))) / (1 - usual(now))
      const stillReady = opponent.ready * (declared ? (1 - GIVES_UP) ** at : 1)
      inRiichi.push(hasDeclared)
      quiet.push((1 - hasDeclared) * (stillReady + (1 - stillReady) * grown))
    }
    threats.push(threatOf(scene, opponent, false, quiet, staked))
    if (hasDeclared) threats.push(threatOf(scene, opponent, true, inRiichi, staked))
    const ready = hasDeclared + quiet.at(-1)!
    readyAtEnd[opponent.seat] = ready + (1 - ready) * LAST_RUSH * Math.min(1, (shares.length - 1) / 3)
  }

  // A riichi that is there from the start has its own risks. Every other threat shares the quiet ones.
  const fixed = (threat: Threat): number =>
    threat.inRiichi && (alarmed || threat.chances[0] === 1) ? threat.chances[0]! : 0
  const soon = Math.min(1, shares.length - 1)
  const growing = threats.map((threat) => threat.chances[soon]! - fixed(threat))
  const growingSum = growing.reduce((sum, each) => sum + each, 0)
  const risks = KINDS.map((kind: Kind) => {
    const risk = { riichi: 0, quiet: 0 }
    for (let at = 0; at < threats.length; at++) {
      const chance = threats[at]!.waits[kind]!
      risk.riichi += fixed(threats[at]!) * chance
      if (growingSum > 0) risk.quiet += (growing[at]! / growingSum) * chance
    }
    return risk
  })

  const turns = shares.map((share, at): Turn => {
    const turn = { share, ends: 0, ending: noFigures(), alarm: alarms[at]!, ready: 0, dealIn: noFigures() }
    const threatening = threats.reduce((sum, { chances }) => sum + chances[at]!, 0)
    const wins = threats.reduce((sum, threat) => sum + threat.chances[at]! * threat.wins, 0)
    for (const threat of threats) {
      const chance = threat.chances[at]!
      addFigures(turn.ending, chance / wins, threat.winning)
      addFigures(turn.dealIn, chance / threatening, threat.dealIn)
      turn.ready += chance - fixed(threat)
    }
    turn.ends = 1 - Math.exp(-share * wins)
    return turn
  })
  const exhausted = (own: number): Figures => stakes.draw(readyAtEnd.with(view.seat, own), staked)
  return {
    turns,
    risks,
    draws: groupDraws(risks, unseen, turns[soon]!.ready),
    declared,
    exhausted: { ready: exhausted(1), notReady: exhausted(0) },
  }
}
