/** The state of a round, with every hidden tile. A player gets only a view of it. */
import type { Discard } from '@shared/mahjong/defence'
import {
  GAME_RULES,
  seatAfter,
  type DrawCause,
  type GameRules,
  type LiableYaku,
  type Seat,
} from '@shared/mahjong/game'
import type { Hand } from '@shared/mahjong/hand'
import type { Score } from '@shared/mahjong/riichi/score'
import { presetFor, resolveRules, type RuleChoice, type Rules } from '@shared/mahjong/rules'
import { isWind, WINDS, type Kind, type Tile, type Wind } from '@shared/mahjong/tiles'
import { variantOf, type Variant } from '@shared/mahjong/variant'
import { waitsOf } from '../analyse'
import { frameOf, positionOf } from '../position'
import { missingOf } from '../shanten'
import { hasQuad, type Win } from '../win'
import { MOST_QUADS, type Wall } from './wall'

/** All the rules by which a table plays. */
export interface Ruleset {
  variant: Variant
  rules: Rules
  game: GameRules
}

export function rulesetOf(choice: RuleChoice = {}): Ruleset {
  const rules = resolveRules(choice)
  return { variant: variantOf(rules), rules, game: GAME_RULES[presetFor(choice)] }
}

/** Where the game stands when a round is dealt. */
export interface RoundStart {
  /** 0 is East 1, and 4 is South 1. */
  number: number
  dealer: Seat
  honba: number
  sticks: number
  scores: readonly number[]
}

export const firstRound = ({ variant, game }: Ruleset): RoundStart => ({
  number: 0,
  dealer: 0,
  honba: 0,
  sticks: 0,
  scores: Array<number>(variant.seats).fill(game.startingScore),
})

export interface SeatState {
  /** With the tile just drawn. It is replaced and never changed, so a view may keep it. */
  hand: Hand
  /** Likewise. */
  pond: readonly Discard[]
  score: number
  riichi: 'riichi' | 'double-riichi' | null
  ippatsu: boolean
  /** The kinds that completed the hand when it last held no extra tile. */
  waits: Kind[]
  /** It has let a winning tile go by since its last turn, or since its riichi. */
  passedWin: boolean
  /** Who fed the set that made each of these yakuman certain. */
  liable: Partial<Record<LiableYaku, Seat>>
}

/** On self-draw, `from` is the winner. */
export interface Winner {
  seat: Seat
  from: Seat
  win: Win
  score: Score
}

export type TablePhase =
  /** The seat is due to draw, unless the round is drawn first. */
  | { name: 'draw'; seat: Seat; replacement: boolean }
  /** The seat holds an extra tile. After a call, or on drawing a joker, it has drawn none. */
  | { name: 'turn'; seat: Seat; drawn: Tile | null; replacement: boolean }
  /** The others may claim the seat's tile: a discard, the fourth tile of a quad, or a North that it sets aside. */
  | { name: 'offer'; seat: Seat; tile: Tile; quad: 'added' | 'concealed' | null; north?: true }
  /** The winners are in the order of play after the discarder. */
  | { name: 'over'; winners: Winner[]; draw: DrawCause | null }

export interface Table extends Ruleset {
  start: RoundStart
  wall: Wall
  seats: SeatState[]
  phase: TablePhase
  sticks: number
  /** How many tiles have been drawn, how many discarded, and how many indicators turned. */
  drawn: number
  discarded: number
  turned: number
  /** The quads that have had their replacement tile. */
  quads: number
  /** Nobody has called, made a quad or set a North aside. */
  undisturbed: boolean
}

/** A quick test that every ready hand passes, with or without its drawn tile, and that most other hands fail. */
export const mayBeReady = ({ variant }: Ruleset, hand: Hand): boolean =>
  hand.jokers.length > 0 || missingOf(frameOf({ tiles: hand.tiles, jokers: [], melds: [] }, variant)) <= 1

/** The sites let a hand wait on a tile that its own called sets have used up, so those are left out. */
export function waitsOfHand(ruleset: Ruleset, hand: Hand): Kind[] {
  if (!mayBeReady(ruleset, hand)) return []
  return waitsOf(positionOf({ ...hand, melds: [] }, ruleset.rules))
}

export const newTable = ({ variant, rules, game }: Ruleset, start: RoundStart, wall: Wall): Table => ({
  variant,
  rules,
  game,
  start,
  wall,
  seats: wall.hands.map((hand, seat) => ({
    hand,
    pond: [],
    score: start.scores[seat]!,
    riichi: null,
    ippatsu: false,
    waits: waitsOfHand({ variant, rules, game }, hand),
    passedWin: false,
    liable: {},
  })),
  phase: { name: 'draw', seat: start.dealer, replacement: false },
  sticks: start.sticks,
  drawn: 0,
  discarded: 0,
  turned: 1,
  quads: 0,
  undisturbed: true,
})

/** The tiles that nobody has drawn, in order. */
export const tilesToCome = ({ wall, drawn }: Table): Tile[] =>
  wall.draws.slice(drawn).filter((draw) => typeof draw !== 'string')

/** One player alone, with no dora, whose round ends only in a win or when these draws run out. */
export function soloTable(rules: Rules, hand: Hand, draws: Wall['draws']): Table {
  // Riichi would leave no choice on the later turns.
  const game = { ...GAME_RULES['wrc-2025'], riichiNeedsTiles: Infinity }
  const ruleset = { variant: { ...variantOf(rules), seats: 1 }, rules, game }
  return newTable(ruleset, firstRound(ruleset), {
    hands: [hand],
    draws,
    size: draws.length,
    indicators: [],
    ura: [],
  })
}

export const tilesLeft = ({ wall, drawn }: Table): number => wall.size - drawn

/** How many turns after `from` the seat plays. */
export const stepsFrom = ({ seats }: Variant, from: Seat, seat: Seat): number => (seat - from + seats) % seats

/** The other seats, in the order of play. */
export function othersAfter({ seats }: Table, seat: Seat): Seat[] {
  const others: Seat[] = []
  for (let steps = 1; steps < seats.length; steps++) others.push(seatAfter(seat, steps, seats.length))
  return others
}

export const windOf = ({ variant, start }: Table, seat: Seat): Wind =>
  WINDS[stepsFrom(variant, start.dealer, seat)]!

export const isFirstTurn = (table: Table, seat: Seat): boolean =>
  table.undisturbed && !table.seats[seat]!.pond.length

/** The abortive draw that follows the last discard, unless somebody wins on it. */
export function abortiveDraw({ seats, quads, undisturbed }: Table): DrawCause | undefined {
  if (seats.filter(({ riichi }) => riichi).length === 4) return 'four-riichi'
  const first = seats[0]!.pond[0]?.tile
  const alike = seats.filter(({ pond }) => pond.length === 1 && pond[0]!.tile === first)
  if (undisturbed && alike.length === 4 && isWind(first!)) return 'four-winds'
  // A player who has made all four quads may play on for the yakuman.
  return quads === MOST_QUADS && seats.filter(({ hand }) => hasQuad(hand)).length > 1
    ? 'four-quads'
    : undefined
}
