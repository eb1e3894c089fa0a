/** Turns against a riichi, from rounds that are really played. */
import { isSafer, safetyOf } from '@main/engine/defence'
import { isFuriten } from '@main/engine/game/actions'
import { firstRound, newTable, rulesetOf, type Table } from '@main/engine/game/table'
import { safeAgainst, threatOf, type SeatView } from '@main/engine/game/view'
import { shuffledWall } from '@main/engine/game/wall'
import { afterDraw, frameOf, heldPiece, without } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { missingOf } from '@main/engine/shanten'
import { playRound, type Player } from '@main/players/player'
import { speedPlayer } from '@main/players/speed'
import type { DefenceQuestion, SafetyRow } from '@shared/drills/defence'
import type { TileSafety } from '@shared/mahjong/defence'
import type { Seat } from '@shared/mahjong/game'
import { kindOf, KINDS } from '@shared/mahjong/tiles'
import type { GeneratorOptions } from '../kit/drill'
import { safetyTable, writeDefence } from './problem'

/** A pond shorter than this says too little. */
const SHORTEST_POND = 5

interface Turn {
  round: Table
  view: SeatView
  declarer: Seat
}

export interface Candidate {
  table: SafetyRow[]
  /** Call it before the next candidate is taken, since the round moves on. */
  write(): DefenceQuestion
}

/** It plays for speed until somebody declares riichi. Then it throws a safe tile, or else the least exposed. */
function carefulPlayer(random: Random): Player {
  const speed = speedPlayer(random)
  return {
    choose(view, actions) {
      const declarer = declarerIn(view)
      if (declarer < 0 || declarer === view.seat || view.drawn === null) return speed.choose(view, actions)
      const held = random.shuffled(view.position.hand.tiles)
      const tile =
        held.find(safeAgainst(view, declarer)) ??
        safetyOf(threatOf(view, declarer), held).sort((a, b) => a.open.length - b.open.length)[0]!.tile
      return { type: 'discard', piece: heldPiece(view.position, { tile: kindOf(tile) }), riichi: false }
    },
  }
}

const declarerIn = ({ seats }: SeatView): Seat => seats.findIndex(({ riichi }) => riichi)

function questionAt({ round, view: { position, seats }, declarer }: Turn): DefenceQuestion {
  const riichiAt = seats[declarer]!.pond.find(({ riichi }) => riichi)!.order
  return writeDefence({
    position,
    riichi: seats[declarer]!.wind,
    ponds: seats.map(({ wind, pond }) => ({
      seat: wind,
      tiles: pond.map(({ tile }) => tile),
      sinceRiichi: pond.filter(({ order }) => order > riichiAt).length,
    })),
    opponent: round.seats[declarer]!.hand,
  })
}

function* turnsOfARound({ random, rules }: GeneratorOptions): Generator<Turn, void> {
  const ruleset = rulesetOf(rules)
  const round = newTable(ruleset, firstRound(ruleset), shuffledWall(ruleset.variant, rules, random))
  const players = round.seats.map(() => carefulPlayer(random))
  for (const { view, actions } of playRound(round, players)) {
    const declarer = declarerIn(view)
    if (declarer < 0 || declarer === view.seat) continue
    // With a win to take, or against a riichi in furiten, there is nothing to defend.
    if (actions.some(({ type }) => type === 'win') || isFuriten(round.seats[declarer]!)) return
    if (view.drawn !== null && view.seats[declarer]!.pond.length >= SHORTEST_POND)
      yield { round, view, declarer }
  }
}

const candidateOf = (turn: Turn): Candidate => ({
  table: safetyTable(threatOf(turn.view, turn.declarer), turn.view.position.hand),
  write: () => questionAt(turn),
})

/** The turns of one round on which the hand holds a safe tile. */
export function* withASafeTile(options: GeneratorOptions): Generator<Candidate, void> {
  for (const turn of turnsOfARound(options)) {
    const candidate = candidateOf(turn)
    if (!candidate.table[0]!.open.length) yield candidate
  }
}

/**
 * The turns of one round on which it holds none. They are few, so each is tried with every tile that the wall could
 * have given it. `isPromising` saves the study of most: it gets the safest tile and its rivals, as judged before the draw.
 */
export function* withNoSafeTile(
  options: GeneratorOptions,
  isPromising: (safest: TileSafety, rivals: TileSafety[]) => boolean,
): Generator<Candidate, void> {
  for (const { round, view, declarer } of turnsOfARound(options)) {
    const before = without(view.position, { tile: view.drawn! })
    if (before.hand.tiles.some(safeAgainst(view, declarer))) continue
    const byKind = safetyOf(threatOf({ ...view, position: before }, declarer), KINDS)
    const held = [...new Set(before.hand.tiles.map(kindOf))].map((kind) => byKind[kind]!)
    for (const drawn of new Set(options.random.shuffled(round.wall.draws.slice(round.drawn - 1)))) {
      const own = byKind[kindOf(drawn)]!
      const rows = [{ ...own, hidden: own.hidden - 1 }, ...held.filter((row) => row !== own)]
      const safest = rows.reduce((a, b) => (b.open.length < a.open.length ? b : a))
      const rivals = rows.filter((row) => row !== safest)
      if (!safest.open.length || !rivals.every((rival) => isSafer(safest, rival))) continue
      if (!isPromising(safest, rivals)) continue
      const position = afterDraw(before, drawn)
      const candidate = candidateOf({ round, view: { ...view, drawn, position }, declarer })
      const hasWon = !missingOf(frameOf(position.hand, position.variant))
      if (candidate.table[0]!.open.length && !hasWon) yield candidate
    }
  }
}
