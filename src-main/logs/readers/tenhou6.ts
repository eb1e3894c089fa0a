/** The JSON of tenhou.net/6, in which Mahjong Soul games are saved too. */
import { z } from 'zod'
import type { Site } from '@shared/app/games'
import { FEWEST_SEATS, ROUNDS_A_WIND, seatAfter, SEATS, seatSchema, type Seat } from '@shared/mahjong/game'
import { kindOf, parseTile, SUITS, type Tile } from '@shared/mahjong/tiles'
import { fail, ok, type Result } from '@shared/result'
import { message, type Message } from '@shared/text/message'
import { roundTitle } from '@shared/text/names'
import { dayIn } from '../dates'
import { badLog, orBadLog, quote } from '../fault'
import { addChanges, type ReadGame, type Round } from '../game'
import {
  checked,
  checkRoundCount,
  counterSchema,
  namesFrom,
  printable,
  roundNumberSchema,
  scoresSchema,
  tenhouRoom,
} from './fields'
import { orderMoves, type TurnEnd, type TurnStart, type Turns } from './tenhou6-order'

const JUST_DRAWN = '60'
const NORTH_SET_ASIDE = 'f44'
const RED_FIVES = 5
/** More turns than the wall and the calls could give one player. */
const MAX_TURNS = 100
/** The start, the scores, two lists of indicators, and three lists for each player come first. */
const ENDING = 16
const FOURTH_PLAYER = ENDING - 3

const SOUL_ROOM = /の間|之[間间]|Room|友人戦|大会戦|Friendly|Tournament|雀魂|Mahjong ?Soul/i
const SOUL_ID = /^\d{6}-[\da-f]{8}-/
/** Such as 鳳南喰赤, in which 喰 allows open tanyao. */
const TENHOU_ROOM = /^[四三]?([般上特鳳若銀琥孔])([東南])/
/** The sign for chips, and those of the rooms that always have them. */
const CHIPS = /[祝若銀琥孔]/

const listSchema = z.array(z.union([z.int(), z.string()]).transform(String)).max(MAX_TURNS)
const startSchema = z.tuple([roundNumberSchema, counterSchema, counterSchema])
const claimSchema = z.tuple([seatSchema, seatSchema], z.unknown())

type Tenhou6Log = Record<string, unknown> & { log: unknown[] }

export const isTenhou6 = (value: unknown): value is Tenhou6Log =>
  typeof value === 'object' && value !== null && 'log' in value && Array.isArray(value.log)

/** 11 to 47 are suit and rank, and 51 to 53 the red fives. */
function tileOf(code: string, part: Message): Tile {
  const [suit, rank] = [Number(code[0]), Number(code[1])]
  const key = suit === RED_FIVES ? `0${SUITS[rank - 1]}` : `${rank || ''}${SUITS[suit - 1]}`
  return (
    (code.length === 2 ? parseTile(key) : undefined) ??
    badLog('logFile.tenhou6.notATile', { part, text: quote(code) })
  )
}

/** A set is its tiles, with a letter before the one that was called or added. */
function setOf(text: string, part: Message): { letter: string; at: number; tiles: Tile[] } | undefined {
  const [, before, letter, after] = /^((?:\d\d){0,3})([cpmka])((?:\d\d){1,4})$/.exec(text) ?? []
  if (!letter) return undefined
  const tiles = (before! + after!).match(/../g)!.map((code) => tileOf(code, part))
  if (tiles.length !== ('cp'.includes(letter) ? 3 : 4))
    badLog('logFile.tenhou6.notASet', { part, text: quote(text) })
  return { letter, at: before!.length / 2, tiles }
}

/** `calledLast` is for an older exporter for Mahjong Soul, whose letter in a triplet or quad shows only the side. */
function turnStartOf(text: string, seat: Seat, seats: number, part: Message, calledLast: boolean): TurnStart {
  const set = setOf(text, part)
  if (!set || 'ka'.includes(set.letter)) return { type: 'draw', seat, tile: tileOf(text, part) }
  // The called tile lies on the side of the player who gave it: left, across or right. An empty seat is passed over.
  const named = seatAfter(seat, set.at === 0 ? 3 : set.at === 1 ? 2 : 1)
  const from = named < seats ? named : set.at === 0 ? seats - 1 : 0
  const at = calledLast && set.letter !== 'c' ? set.tiles.length - 1 : set.at
  return { type: 'call', seat, from, tile: set.tiles[at]!, held: set.tiles.toSpliced(at, 1) }
}

function turnEndOf(text: string, part: Message): TurnEnd {
  if (text === '0') return 'pass'
  if (text === NORTH_SET_ASIDE) return 'north'
  const set = setOf(text, part)
  if (set && 'ka'.includes(set.letter)) {
    if (new Set(set.tiles.map(kindOf)).size > 1)
      badLog('logFile.tenhou6.notAQuad', { part, text: quote(text) })
    return { quad: kindOf(set.tiles[0]!) }
  }
  const code = text.replace(/^r/, '')
  return { tile: code === JUST_DRAWN ? null : tileOf(code, part), riichi: code !== text }
}

/** Undefined for a round that was left unfinished. A win has a list of changes, and one of details. */
function endingOf(ending: unknown, round: Message): Pick<Round, 'wins' | 'changes'> | undefined {
  if (!Array.isArray(ending) || !ending.length || ending[0] === '不明') return undefined
  const part = message('logFile.parts.result', { round })
  const result: Pick<Round, 'wins' | 'changes'> = { wins: [], changes: null }
  if (ending.length > 7 || (ending[0] === '和了' && ending.length < 3)) badLog('logFile.invalid', { part })
  for (let at = 1; at < ending.length; at += 2) {
    const changes = checked(scoresSchema, ending[at], part)
    // An older exporter for Mahjong Soul gives each winner the changes of the whole round.
    if (changes.join() !== result.changes?.join()) result.changes = addChanges(result.changes, changes)
    if (at + 1 === ending.length) break
    const [seat, from] = checked(claimSchema, ending[at + 1], part)
    result.wins.push({ seat, from })
  }
  // An abortive draw changes nothing.
  return { ...result, changes: result.changes ?? [0, 0, 0, 0] }
}

/** `roundsAWind` is what the log counts for each wind, where three play. */
function roundOf(parts: unknown, index: number, roundsAWind: number): Round | undefined {
  if (!Array.isArray(parts)) badLog('logFile.tenhou6.notAList', { number: index + 1 })
  const start = message('logFile.parts.start', { number: index + 1 })
  const [counted, honba, sticks] = checked(startSchema, parts[0], start)
  const omitsFourth =
    parts.length === FOURTH_PLAYER + 1 && typeof (parts[FOURTH_PLAYER] as unknown[] | null)?.[0] === 'string'
  const isThree = omitsFourth || JSON.stringify(parts.slice(FOURTH_PLAYER, ENDING)) === '[[],[],[]]'
  const seats = isThree ? SEATS.slice(0, FEWEST_SEATS) : SEATS
  const perWind = isThree ? roundsAWind : ROUNDS_A_WIND
  const dealer = counted % perWind
  const number = checked(roundNumberSchema, ROUNDS_A_WIND * Math.floor(counted / perWind) + dealer, start)
  if (dealer >= seats.length) badLog('logFile.invalid', { part: start })
  const round = roundTitle({ number, honba })

  const list = (at: number): string[] =>
    checked(listSchema, parts[at], message('logFile.parts.list', { number: at + 1, round }))
  const tiles = (at: number): Tile[] => list(at).map((code) => tileOf(code, round))
  const ending = endingOf(parts[omitsFourth ? FOURTH_PLAYER : ENDING], round)
  if (!ending) return undefined
  const turnsOf = (seat: Seat, calledLast: boolean): Turns => {
    const place = (turn: number): Message => message('logFile.parts.turn', { round, turn: turn + 1 })
    const takes = list(5 + 3 * seat).map((text, turn) =>
      turnStartOf(text, seat, seats.length, place(turn), calledLast),
    )
    const gives = list(6 + 3 * seat).map((text, turn) => turnEndOf(text, place(turn)))
    if (gives.length > takes.length)
      badLog('logFile.tenhou6.noDraw', { round, turn: takes.length + 1, player: seat + 1 })
    return { takes, gives }
  }
  const order = (calledLast: boolean) =>
    orderMoves(
      seats.map((seat) => turnsOf(seat, calledLast)),
      dealer,
      ending.wins,
    )
  const usual = order(false)
  const older = usual.stuck && order(true)
  const { moves, wins, stuck } = older && !older.stuck ? older : usual
  if (stuck) badLog('logFile.tenhou6.noOrder', { round, turn: stuck.turn, player: stuck.seat + 1 })
  const scores = checked(scoresSchema, parts[1], message('logFile.parts.scores', { round }))
  const hands = seats.map((seat) => tiles(4 + 3 * seat))
  return {
    number,
    dealer,
    honba,
    sticks,
    scores,
    hands,
    dora: tiles(2),
    ura: tiles(3),
    moves,
    ...ending,
    wins,
  }
}

/** Tenhou counts four rounds to a wind even with three players, and one exporter three. The order of play tells which. */
function roundsIn({ log }: Tenhou6Log): Result<Round | undefined>[] {
  const readBy = (roundsAWind: number) =>
    log.map((parts, index) => orBadLog(() => roundOf(parts, index, roundsAWind)))
  const endsInOrder = ({ wins, moves }: Round): boolean =>
    wins.every(({ from }) => from === moves.at(-1)?.seat)
  const fitting = (rounds: Result<Round | undefined>[]): number =>
    rounds.filter((round) => round.ok && (!round.value || endsInOrder(round.value))).length
  const usual = readBy(ROUNDS_A_WIND)
  if (fitting(usual) === log.length) return usual
  const other = readBy(FEWEST_SEATS)
  return fitting(other) > fitting(usual) ? other : usual
}

function siteOf(log: Tenhou6Log, room: string): Site {
  if (TENHOU_ROOM.test(room)) return 'tenhou'
  return SOUL_ROOM.test(room) || SOUL_ID.test(printable(log.ref)) || 'mjshead' in log
    ? 'mahjong-soul'
    : 'unknown'
}

export function readTenhou6(log: Tenhou6Log, cutShort: boolean): ReadGame {
  checkRoundCount(log.log.length)
  const rule = z.record(z.string(), z.unknown()).catch({}).parse(log.rule)
  const titles = Array.isArray(log.title) ? log.title.slice(0, 2).map(printable) : []
  const room = printable(rule.disp) || (titles[0] ?? '')
  const [, sign, wind] = TENHOU_ROOM.exec(room) ?? []
  const hasChips = !!sign && CHIPS.test(room)
  const roomName = sign ? tenhouRoom(hasChips ? '祝' : sign, log.lobby, wind!) : room
  const read = roundsIn(log)
  const last = read.at(-1)
  const isStopped = !!last?.ok && !last.value
  const rounds = (isStopped ? read.slice(0, -1) : read).map((round, index): Result<Round> => {
    if (!round.ok) return round
    return round.value ? ok(round.value) : fail('bad-log', 'logFile.tenhou6.noEnding', { number: index + 1 })
  })
  const day = dayIn(printable(log.ref))
  return {
    site: siteOf(log, room),
    ...(day && { day }),
    title: printable([titles[0] || roomName, titles[1]].filter(Boolean).join(', ')),
    names: namesFrom(log.name),
    redFives: ['aka', 'aka51', 'aka52', 'aka53'].some((key) => rule[key]),
    openTanyao: !sign || room.includes('喰'),
    ...(hasChips && { kiriage: true }),
    rounds,
    cutShort: cutShort || isStopped,
    // A round that was split off may still carry the results of its game.
    saysOver: Array.isArray(log.sc) && log.sc.length > 0 && rounds.length > 1,
  }
}
