/**
 * A game as it is saved: what the log said, and none of the rules that Machi concluded from it. Tiles are in notation.
 * A released version only gains optional fields. For any other change, add a version and keep reading this one.
 */
import { z } from 'zod'
import { MAX_NAME_LENGTH, SITES } from '@shared/app/games'
import { bySeatSchema, SEATS, seatSchema } from '@shared/mahjong/game'
import { formatTile, kindOf, NORTH, parseTile, sortTiles, type Tile } from '@shared/mahjong/tiles'
import { message } from '@shared/text/message'
import { badLog, quote } from './fault'
import { MAX_ROUNDS, type Game, type Move, type Round } from './game'
import type { Replayed } from './read'
import { lastScores } from './replay-game'
import { checked, counterSchema, roundNumberSchema, scoresSchema } from './readers/fields'

export const headerSchema = z.object({
  /** Version 2 is for three players: its lists have three seats, and its moves may set a North aside. */
  version: z.literal([1, 2]),
  site: z.enum(SITES),
  title: z.string().max(MAX_NAME_LENGTH),
  day: z.int().min(0).max(100_000).optional(),
  names: bySeatSchema(z.string().max(MAX_NAME_LENGTH)),
  redFives: z.boolean(),
  openTanyao: z.boolean(),
  kiriage: z.literal(true).optional(),
  /** For the list of games: how many rounds there are, and the scores at the end. */
  length: z.int(),
  scores: bySeatSchema(z.int()),
  /** The log stops before the game does. The first release did not record it. */
  cutShort: z.boolean().optional(),
  /** How many rounds were left out for a fault, if any were. */
  skipped: z.int().min(1).optional(),
})
export type GameHeader = z.infer<typeof headerSchema>

const roundsSchema = z
  .array(
    z.object({
      number: roundNumberSchema,
      dealer: seatSchema,
      honba: counterSchema,
      sticks: counterSchema,
      scores: scoresSchema,
      hands: bySeatSchema(z.string()),
      dora: z.string(),
      ura: z.string(),
      moves: z.string(),
      wins: z.array(z.object({ seat: seatSchema, from: seatSchema })),
      changes: bySeatSchema(z.int()).nullable(),
    }),
  )
  .min(1)
  .max(MAX_ROUNDS)

export interface StoredGame {
  header: GameHeader
  /** JSON, which only workers need to open. */
  rounds: string
}

/** A seat, a sign and tiles. `+` draws, `-` discards, `=` discards the drawn tile, `c` and a seat calls, `q` makes a quad, `n` sets a North aside. */
const MOVE = /^([0-3])([-+=qn]|c[0-3])((?:\d[mpsz]){1,4})(!?)$/

const packTiles = (tiles: Tile[]): string => tiles.map(formatTile).join('')

const unpackTiles = (text: string): Tile[] =>
  (text.match(/..?/g) ?? []).map(
    (key) => parseTile(key) ?? badLog('logFile.saved.notATile', { text: quote(key) }),
  )

function packMove(move: Move): string {
  switch (move.type) {
    case 'draw':
      return `${move.seat}+${formatTile(move.tile)}`
    case 'discard':
      return `${move.seat}${move.drawn ? '=' : '-'}${formatTile(move.tile)}${move.riichi ? '!' : ''}`
    case 'call':
      return `${move.seat}c${move.from}${packTiles([move.tile, ...sortTiles(move.held)])}`
    case 'quad':
      return `${move.seat}q${formatTile(move.kind)}`
    case 'north':
      return `${move.seat}n${formatTile(NORTH)}`
  }
}

function unpackMove(text: string): Move {
  const [, who, sign, tiles, riichi] =
    MOVE.exec(text) ?? badLog('logFile.saved.notAMove', { text: quote(text) })
  const seat = Number(who)
  const [tile, ...held] = unpackTiles(tiles!) as [Tile, ...Tile[]]
  if (sign === '+') return { type: 'draw', seat, tile }
  if (sign === 'q') return { type: 'quad', seat, kind: kindOf(tile) }
  if (sign === 'n') return { type: 'north', seat }
  if (sign![0] === 'c') return { type: 'call', seat, from: Number(sign![1]), tile, held }
  return { type: 'discard', seat, tile, drawn: sign === '=', riichi: riichi === '!' }
}

const packRound = (round: Round): z.infer<typeof roundsSchema>[number] => ({
  ...round,
  hands: round.hands.map((hand) => packTiles(sortTiles(hand))),
  dora: packTiles(round.dora),
  ura: packTiles(round.ura),
  moves: round.moves.map(packMove).join(' '),
})

export function packGame(replayed: Replayed): StoredGame {
  const { rounds, houseRules, ...header } = replayed.game
  const { endings, finished, skipped } = replayed
  return {
    header: {
      version: header.names.length < SEATS.length ? 2 : 1,
      ...header,
      length: rounds.length,
      scores: lastScores(endings),
      cutShort: !finished,
      ...(skipped > 0 && { skipped }),
    },
    rounds: JSON.stringify(rounds.map(packRound)),
  }
}

export function unpackGame(stored: StoredGame): Game {
  const part = message('logFile.parts.saved')
  const { site, title, names, redFives, openTanyao, kiriage } = checked(headerSchema, stored.header, part)
  const rounds = checked(roundsSchema, JSON.parse(stored.rounds), part).map((round) => ({
    ...round,
    hands: round.hands.map(unpackTiles),
    dora: unpackTiles(round.dora),
    ura: unpackTiles(round.ura),
    moves: round.moves.split(' ').map(unpackMove),
  }))
  return { site, title, names, redFives, openTanyao, ...(kiriage && { kiriage }), rounds }
}

/** What every log of a round agrees on, whatever its format and names. A game's stored id hashes it: never change it. */
export function fingerprintOf(round: Round): string {
  const { number, honba, hands, moves } = packRound(round)
  return [number, honba, ...hands, moves.replaceAll('=', '-')].join(' ')
}
