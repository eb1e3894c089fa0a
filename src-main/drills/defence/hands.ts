/**
 * The hands that are tried at a turn. One tile is seldom provably safer than all the others, and a round takes long to
 * play, so some of the player's tiles are exchanged for tiles that are still in the wall. The table stays as it was.
 */
import { tilesToCome, type Table } from '@main/engine/game/table'
import { threatOf, viewOf, type SeatView } from '@main/engine/game/view'
import { frameOf, visibleTiles } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import { missingOf } from '@main/engine/shanten'
import type { DefenceQuestion, SafetyRow } from '@shared/drills/defence'
import { handOf } from '@shared/mahjong/hand'
import { kindOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import { countNeighbours } from '../kit/features'
import { writeDecision, writeHiddenHands } from '../tables/write'
import type { Turn } from './deal'
import { writeDefence } from './problem'
import { exposuresOf, extraWaits, isProvedSafer, rankedRows, type Exposure } from './rows'

const MOST_EXCHANGED = 6
const HANDS_AN_ANSWER = 8
/** By the estimate, a rival must be this many times as risky as the answer, and this much more. */
const CLEAR_RISK = { times: 1.2, more: 0.002 }

export interface Candidate {
  view: SeatView
  rows: SafetyRow[]
  write(): DefenceQuestion
}

export interface Wishes {
  /** Whether a hand is worth making for this answer, out of these rivals. */
  isPromising(answer: Exposure, rivals: Exposure[]): boolean
  /** The weight with which a rival comes into the hand. */
  lure(answer: Exposure, rival: Exposure): number
}

/**
 * The proofs say so, by more than thirteen orphans, by which nobody would tell two tiles apart. The coach clearly
 * agrees, and still does once the other opponents count too.
 */
export function isClearlySafer(
  { dangers, threats }: Pick<Turn, 'dangers' | 'threats'>,
  answer: Exposure,
  rival: Exposure,
): boolean {
  const riskTo = (all: boolean, { tile }: Exposure): number =>
    dangers.reduce((sum, { seat, risks }) => (all || threats.includes(seat) ? sum + risks[tile]! : sum), 0)
  return (
    isProvedSafer(answer, rival) &&
    riskTo(false, rival) > CLEAR_RISK.times * riskTo(false, answer) + CLEAR_RISK.more &&
    riskTo(true, rival) > riskTo(true, answer) &&
    extraWaits(answer, rival).some((kinds) => kinds.some((kind) => kind !== 'thirteen-orphans'))
  )
}

/** The turn with these concealed tiles, unless they have won. */
function candidateOf(
  { table: live, view: { seat }, threats }: Turn,
  tiles: Tile[],
  drawn: Tile,
): Candidate[] {
  const own = live.seats[seat]!
  const hand = handOf(tiles, own.hand.melds)
  if (!missingOf(frameOf(hand, live.variant))) return []
  const table: Table = {
    ...live,
    seats: live.seats.with(seat, { ...own, hand, passedWin: false }),
    phase: { name: 'turn', seat, drawn, replacement: false },
  }
  const view = viewOf(table, seat)
  const [riichi, second] = threats.map((threat) => view.seats[threat]!.wind)
  const write = (): DefenceQuestion =>
    writeDefence({
      table: writeDecision(table, seat),
      secret: writeHiddenHands(table, seat),
      riichi: riichi!,
      second,
    })
  return [
    {
      view,
      rows: rankedRows(
        exposuresOf(
          threats.map((threat) => threatOf(view, threat)),
          hand.tiles,
        ),
      ),
      write,
    },
  ]
}

/** A tile that the player could hold, and how exposed its kind is with it and the copies before it in the hand. */
interface Copy {
  tile: Tile
  isHeld: boolean
  exposure: Exposure
}

function copiesAt({ table, view, threats }: Turn): Copy[] {
  const { position } = view
  const { tiles: held, melds } = position.hand
  const onShow = visibleTiles({ ...position, hand: handOf([], melds) })
  const opponents = threats.map((seat) => threatOf(view, seat))
  const taken = new Map<Kind, Tile[]>()
  return [...held, ...tilesToCome(table)].map((tile, at) => {
    const alike = [...(taken.get(kindOf(tile)) ?? []), tile]
    taken.set(kindOf(tile), alike)
    const visible = [...onShow, ...alike]
    const [exposure] = exposuresOf(
      opponents.map((threat) => ({ ...threat, visible })),
      [tile],
    )
    return { tile, isHeld: at < held.length, exposure: exposure! }
  })
}

/** The copy, and those of its kind that come before it. */
const upTo = ({ exposure: last }: Copy, copies: Copy[]): Copy[] =>
  copies.filter(({ exposure }) => exposure.tile === last.tile && exposure.hidden >= last.hidden)

/** Adds rivals until the hand has `size` tiles. Those that fit it are likelier, so that it still looks played. */
function filled(core: Copy[], size: number, lures: [Copy, weight: number][], random: Random): Tile[] {
  const held = core.map(({ tile }) => tile)
  const weights = lures.map(
    ([copy, weight]) => [copy, weight * (2 + countNeighbours(held, kindOf(copy.tile)))] as const,
  )
  const rivals = lures.map(([copy]) => copy)
  const hand = new Set(core)
  while (hand.size < size) for (const copy of upTo(random.weighted(weights), rivals)) hand.add(copy)
  return [...hand].slice(0, size).map(({ tile }) => tile)
}

/** The hand as it came, and then hands near it. */
export function* handsAt(
  turn: Turn,
  random: Random,
  { isPromising, lure }: Wishes,
): Generator<Candidate, void> {
  const { tiles: held } = turn.view.position.hand
  yield* candidateOf(turn, held, turn.view.drawn!)
  const copies = copiesAt(turn)
  for (const last of random.shuffled(copies)) {
    const answer = last.exposure
    const alike = upTo(last, copies)
    if (alike.length > 1 && !last.isHeld) continue
    const rivals = copies.filter(
      ({ exposure }) => exposure.tile !== answer.tile && isClearlySafer(turn, answer, exposure),
    )
    const kept = rivals.filter(({ isHeld }) => isHeld)
    const spare = MOST_EXCHANGED - (held.length - kept.length - (last.isHeld ? alike.length : 0))
    if (spare < 0 || rivals.length < held.length) continue
    if (
      !isPromising(
        answer,
        rivals.map(({ exposure }) => exposure),
      )
    )
      continue
    const lures = rivals.map((copy): [Copy, number] => [copy, lure(answer, copy.exposure)])
    // Each try lets one more tile go than the last, as far as it may.
    for (let tries = 0; tries < HANDS_AN_ANSWER; tries++) {
      const core = [...alike, ...random.shuffled(kept).slice(Math.min(tries, spare))]
      const tiles = filled(core, held.length, lures, random)
      // Any of them may be the one just drawn, or that would point to the answer.
      yield* candidateOf(turn, tiles, random.pick(tiles))
    }
  }
}
