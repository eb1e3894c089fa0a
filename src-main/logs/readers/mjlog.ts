/** Tenhou's own XML: one flat list of tags. */
import { parseXml, XmlElement } from '@rgrove/parse-xml'
import { z } from 'zod'
import { SEATS, seatSchema } from '@shared/mahjong/game'
import { isHonour, rankOf, redFive, suitOf, type Tile } from '@shared/mahjong/tiles'
import { messageOf, refuse } from '@shared/result'
import { roundTitle } from '@shared/text/names'
import { badLog, quote } from '../fault'
import { addChanges, type ReadGame, type Round } from '../game'
import {
  checkGameCount,
  counterSchema,
  MAX_GAMES,
  printable,
  roundNumberSchema,
  scoresSchema,
  tenhouRoom,
} from './fields'
import { unpackCall } from './mjlog-call'
import { RoundStream } from './rounds'

const END = '</mjloggm>'
const TILE_COUNT = 136
/** The most rounds that a game may have need fewer. */
const MAX_TAGS = 100_000

/** Bits of the game's type. */
const NO_RED_FIVES = 0x02
const NO_OPEN_TANYAO = 0x04
const TWO_WINDS = 0x08
const CHIPS = 0x200
const ROOM_BITS = 0xa0
const ROOMS: Record<number, string> = { 0x00: '般', 0x80: '上', 0x20: '特', 0xa0: '鳳' }

/** The letter gives the seat: T to W draw, and D to G discard. */
const TILE_TAG = /^([D-GT-W])(\d+)$/i

const wordSchema = z.int().min(0).max(0xffff)
const seedSchema = z.tuple([roundNumberSchema, counterSchema, counterSchema, z.int(), z.int(), z.int()])

function decodeName(name: string): string {
  try {
    return printable(decodeURIComponent(name))
  } catch {
    return printable(name)
  }
}

class MjlogReader {
  readonly game: Omit<ReadGame, 'rounds' | 'cutShort'> = {
    site: 'tenhou',
    title: '',
    names: ['', '', '', ''],
    redFives: true,
    openTanyao: true,
    saysOver: false,
  }
  readonly stream = new RoundStream()
  isStopped = false
  private tag!: XmlElement
  private lastDrawn = -1
  private declaring = -1

  read(tag: XmlElement): void {
    this.tag = tag
    const [, letter, id] = TILE_TAG.exec(tag.name) ?? []
    if (letter) return this.drawOrDiscard(letter.toUpperCase(), Number(id))
    switch (tag.name) {
      case 'GO':
        return this.readType(this.number('type', wordSchema))
      case 'UN':
        // The tag comes again, with one name, when a player reconnects.
        for (const seat of SEATS) this.game.names[seat] ||= decodeName(tag.attributes[`n${seat}`] ?? '')
        return
      case 'INIT':
        return this.stream.deal(() => this.deal())
      case 'N':
        this.lastDrawn = -1
        this.playing().moves.push(unpackCall(this.seat('who'), this.number('m', wordSchema), this.tile))
        return
      case 'REACH':
        if (this.number('step', z.int()) === 1) this.declaring = this.seat('who')
        return
      case 'DORA':
        this.playing().dora.push(this.tile(this.number('hai', z.int())))
        return
      case 'AGARI':
        return this.win()
      case 'RYUUKYOKU':
        // A game that was stopped has a last tag with no result.
        this.isStopped = 'owari' in tag.attributes && !tag.attributes.sc
        return this.isStopped ? undefined : this.end(this.playing())
    }
  }

  /** Where the reading is, for a message. */
  private place() {
    const round = this.stream.latest
    return { dealt: !!round, round: round ? roundTitle(round) : '', tag: quote(this.tag.name) }
  }

  private numbers(attribute: string): number[] {
    const text = this.tag.attributes[attribute]?.trim()
    return text ? text.split(',', TILE_COUNT).map((part) => (part.trim() ? Number(part) : NaN)) : []
  }

  private valid<T>(attribute: string, schema: z.ZodType<T>, value: unknown): T {
    return schema.safeParse(value).data ?? badLog('logFile.mjlog.invalid', { ...this.place(), attribute })
  }

  private number(attribute: string, schema: z.ZodType<number>): number {
    const numbers = this.numbers(attribute)
    return this.valid(attribute, schema, numbers.length === 1 ? numbers[0] : undefined)
  }

  private seat(attribute: string): number {
    return this.number(attribute, seatSchema)
  }

  /** Scores are written in hundreds. */
  private scores(attribute: string, hundreds: number[]): number[] {
    return this.valid(
      attribute,
      scoresSchema,
      hundreds.map((score) => score * 100),
    )
  }

  /** Where there are red fives, they are the first copy of each five. */
  private readonly tile = (id: number): Tile => {
    if (!Number.isInteger(id) || id < 0 || id >= TILE_COUNT) badLog('logFile.mjlog.noTile', this.place())
    const kind = id >> 2
    const isRed = this.game.redFives && id % 4 === 0 && !isHonour(kind) && rankOf(kind) === 5
    return isRed ? redFive(suitOf(kind)) : kind
  }

  private readonly refuseOutside = (): never => badLog('logFile.mjlog.outsideRound', this.place())

  private playing(): Round {
    return this.stream.playing(this.refuseOutside)
  }

  private readType(type: number): void {
    this.game.redFives = !(type & NO_RED_FIVES)
    this.game.openTanyao = !(type & NO_OPEN_TANYAO)
    if (type & CHIPS) this.game.kiriage = true
    const sign = type & CHIPS ? '祝' : ROOMS[type & ROOM_BITS]!
    this.game.title = tenhouRoom(sign, this.tag.attributes.lobby, type & TWO_WINDS ? '南' : '東')
  }

  private deal(): Round {
    const hands = SEATS.map((seat) => this.numbers(`hai${seat}`).map(this.tile))
    const [number, honba, sticks, , , indicator] = this.valid('seed', seedSchema, this.numbers('seed'))
    this.declaring = -1
    return {
      number,
      dealer: this.seat('oya'),
      honba,
      sticks,
      scores: this.scores('ten', this.numbers('ten')),
      hands,
      dora: [this.tile(indicator)],
      ura: [],
      moves: [],
      wins: [],
      changes: null,
    }
  }

  private drawOrDiscard(letter: string, id: number): void {
    const { moves } = this.playing()
    const tile = this.tile(id)
    if (letter >= 'T') {
      this.lastDrawn = id
      moves.push({ type: 'draw', seat: 'TUVW'.indexOf(letter), tile })
      return
    }
    const seat = 'DEFG'.indexOf(letter)
    moves.push({ type: 'discard', seat, tile, drawn: id === this.lastDrawn, riichi: seat === this.declaring })
    this.declaring = -1
  }

  private win(): void {
    const round = this.stream.winning(this.refuseOutside)
    round.wins.push({ seat: this.seat('who'), from: this.seat('fromWho') })
    const [dora, ura] = [this.numbers('doraHai'), this.numbers('doraHaiUra')]
    if (dora.length) round.dora = dora.map(this.tile)
    if (ura.length) round.ura = ura.map(this.tile)
    this.end(round)
  }

  private end(round: Round): void {
    // Each score is followed by its change. In a room with chips, the same follows for those.
    const pairs = this.numbers('sc')
    const changes = (pairs.length === 16 ? pairs.slice(0, 8) : pairs).filter((_, at) => at % 2 === 1)
    if (changes.length) round.changes = addChanges(round.changes, this.scores('sc', changes))
    this.game.saysOver = !!this.tag.attributes.owari
    this.stream.end()
  }
}

function tagsIn(xml: string): XmlElement[] {
  if (xml.split('<', MAX_TAGS + 1).length > MAX_TAGS)
    refuse('too-large', 'logFile.mjlog.tooManyTags', { most: MAX_TAGS })
  try {
    const { root } = parseXml(xml, { ignoreUndefinedEntities: true })
    return root!.children.filter((node) => node instanceof XmlElement)
  } catch (error) {
    if (error instanceof RangeError) badLog('logFile.mjlog.tooDeep')
    return badLog('logFile.mjlog.damaged', { reason: messageOf(error).split('\n')[0]!.slice(0, 200) })
  }
}

function readOne(text: string): ReadGame {
  const end = text.indexOf(END)
  if (end >= 0 && /\{\s*"|#json=/.test(text.slice(end))) badLog('logFile.mjlog.jsonFollows')
  const whole = text.slice(0, end < 0 ? text.lastIndexOf('>') + 1 : end)
  const reader = new MjlogReader()
  const { game, stream } = reader
  // A formatter may write `<T1></T1>`, and the cut may fall between the two.
  const tags = whole ? tagsIn(whole.replace(/(?<=>)\s*<\w[^<>/]*>$/, '') + END) : []
  for (const tag of tags) stream.attempt(() => reader.read(tag))
  if (end < 0 && text.includes('<AGARI', whole.length)) stream.loseWinner()
  return { ...game, rounds: stream.rounds, cutShort: end < 0 || !stream.ended || reader.isStopped }
}

/** Files that were joined hold several games. */
export function readMjlog(text: string): ReadGame[] {
  const games = text.slice(text.indexOf('<mjloggm')).split(/(?=<mjloggm)/, MAX_GAMES + 1)
  checkGameCount(games.length)
  return games.map(readOne)
}
