/** mjai: one JSON object for each event. */
import { z } from 'zod'
import { bySeatSchema, FEWEST_SEATS, GAME_RULES, ROUNDS_A_WIND, seatSchema } from '@shared/mahjong/game'
import { EAST, kindOf, parseTile, WINDS, type Tile } from '@shared/mahjong/tiles'
import { refuse } from '@shared/result'
import { message, type Message } from '@shared/text/message'
import { badLog, quote } from '../fault'
import { addChanges, type ReadGame, type Round } from '../game'
import { checked, checkGameCount, counterSchema, namesFrom, scoresSchema } from './fields'
import type { JsonValue } from './json-values'
import { RoundStream } from './rounds'
import { isThreeHanded } from './seats'

const HONOUR_LETTERS = [...WINDS, 'P', 'F', 'C']

function tileNamed(name: string): Tile | undefined {
  if (name === '?') refuse('unsupported-log', 'logFile.mjai.hiddenTiles')
  return HONOUR_LETTERS.includes(name)
    ? EAST + HONOUR_LETTERS.indexOf(name)
    : parseTile(name.replace(/^5(.)r$/, '0$1'))
}

const tile = z.string().transform(tileNamed).pipe(z.number())
const tiles = z.array(tile)
/** Where three play, some programs deal the empty seat unknown tiles. */
const withoutBlankFourth = (hands: unknown): unknown =>
  Array.isArray(hands) && /^\[("\?",?)+\]$/.test(JSON.stringify(hands[FEWEST_SEATS]))
    ? hands.slice(0, FEWEST_SEATS)
    : hands
const outcome = {
  deltas: scoresSchema.or(z.tuple([]).transform(() => null)).nullish(),
  scores: scoresSchema.nullish(),
}
const actor = seatSchema

const SCHEMAS = {
  deal: z.object({
    bakaze: z.enum(WINDS),
    kyoku: z.int().min(1).max(4),
    honba: counterSchema.default(0),
    kyotaku: counterSchema.optional(),
    oya: seatSchema,
    dora_marker: tile,
    tehais: z.preprocess(withoutBlankFourth, bySeatSchema(tiles)),
    scores: scoresSchema.nullish(),
  }),
  move: z.object({ actor, pai: tile, tsumogiri: z.boolean().nullish() }),
  call: z.object({ actor, target: seatSchema, pai: tile, consumed: tiles.min(2).max(3) }),
  quad: z.object({ actor, consumed: tiles.min(1) }),
  actor: z.object({ actor }),
  dora: z.object({ dora_marker: tile }),
  win: z.object({
    actor,
    target: seatSchema,
    ura_markers: tiles.nullish(),
    uradora_markers: tiles.nullish(),
    ...outcome,
  }),
  draw: z.object(outcome),
}

type MjaiEvent = Record<string, unknown> & { type: string }

export const isMjaiEvent = (value: unknown): value is MjaiEvent =>
  typeof value === 'object' && value !== null && 'type' in value && typeof value.type === 'string'

class MjaiReader {
  readonly stream = new RoundStream()
  cutShort = true
  private readonly names: string[]
  private declaring = -1
  /** The first dialect of mjai gives these only as they change. */
  private carried = { scores: [] as number[], sticks: 0 }

  constructor(names: unknown) {
    this.names = namesFrom(names)
  }

  get game(): ReadGame {
    const { names, stream, cutShort } = this
    const rules = { redFives: false, openTanyao: true }
    // Converters end any run of rounds with `end_game`, so it does not show that the game is over.
    return { site: 'unknown', title: '', names, ...rules, rounds: stream.rounds, cutShort, saysOver: false }
  }

  read(event: MjaiEvent, place: Message): void {
    const part = message('logFile.parts.typed', { part: place, type: event.type })
    const fields = <T>(schema: z.ZodType<T>): T => checked(schema, event, part)
    const { stream } = this
    const refuseOutside = (): never => badLog('logFile.mjai.outsideRound', { part })
    const playing = (): Round => stream.playing(refuseOutside)

    switch (event.type) {
      case 'start_kyoku':
        this.cutShort = true
        return stream.deal(() => this.deal(fields(SCHEMAS.deal)))
      case 'tsumo': {
        const { actor, pai } = fields(SCHEMAS.move)
        return void playing().moves.push({ type: 'draw', seat: actor, tile: pai })
      }
      case 'dahai': {
        const { actor, pai, tsumogiri } = fields(SCHEMAS.move)
        const riichi = actor === this.declaring
        this.declaring = -1
        return void playing().moves.push({
          type: 'discard',
          seat: actor,
          tile: pai,
          drawn: !!tsumogiri,
          riichi,
        })
      }
      case 'chi':
      case 'pon':
      case 'daiminkan': {
        const { actor, target, pai, consumed } = fields(SCHEMAS.call)
        return void playing().moves.push({
          type: 'call',
          seat: actor,
          from: target,
          tile: pai,
          held: consumed,
        })
      }
      case 'ankan':
      case 'kakan': {
        const { actor, consumed } = fields(SCHEMAS.quad)
        return void playing().moves.push({ type: 'quad', seat: actor, kind: kindOf(consumed[0]!) })
      }
      case 'reach':
        this.declaring = fields(SCHEMAS.actor).actor
        return
      case 'reach_accepted':
        this.carried.scores[fields(SCHEMAS.actor).actor]! -= 1000
        this.carried.sticks++
        return
      case 'dora':
        return void playing().dora.push(fields(SCHEMAS.dora).dora_marker)
      case 'hora':
        return this.win(stream.winning(refuseOutside), fields(SCHEMAS.win))
      case 'ryukyoku':
        return this.end(playing(), fields(SCHEMAS.draw))
      case 'nukidora':
      case 'kita':
        return void playing().moves.push({ type: 'north', seat: fields(SCHEMAS.actor).actor })
      case 'end_game':
        this.cutShort = !stream.ended
        return
      default:
        // Other programs add events of their own, but one that moves a tile cannot be passed over.
        if ('actor' in event && 'pai' in event)
          badLog('logFile.mjai.unknownType', { part: place, type: quote(event.type) })
    }
  }

  private deal(deal: z.infer<typeof SCHEMAS.deal>): Round {
    const { startingScore, uma } =
      GAME_RULES[isThreeHanded({ hands: deal.tehais }) ? 'tenhou-three' : 'tenhou']
    const scores = deal.scores ?? uma.map((_, seat) => this.carried.scores[seat] ?? startingScore)
    const sticks = deal.kyotaku ?? this.carried.sticks
    this.carried = { scores: [...scores], sticks }
    this.declaring = -1
    return {
      number: ROUNDS_A_WIND * WINDS.indexOf(deal.bakaze) + deal.kyoku - 1,
      dealer: deal.oya,
      honba: deal.honba,
      sticks,
      scores,
      hands: deal.tehais,
      dora: [deal.dora_marker],
      ura: [],
      moves: [],
      wins: [],
      changes: null,
    }
  }

  private win(round: Round, win: z.infer<typeof SCHEMAS.win>): void {
    round.wins.push({ seat: win.actor, from: win.target })
    const ura = win.ura_markers ?? win.uradora_markers
    if (ura?.length) round.ura = ura
    this.carried.sticks = 0
    this.end(round, win)
  }

  private end(round: Round, { deltas, scores }: z.infer<typeof SCHEMAS.draw>): void {
    const changes = deltas ?? scores?.map((score, seat) => score - (this.carried.scores[seat] ?? 0))
    // Some converters give each winner the changes of the whole round.
    if (changes && changes.join() !== round.changes?.join()) {
      round.changes = addChanges(round.changes, changes)
      this.carried.scores = addChanges(this.carried.scores, changes)
    }
    this.stream.end()
  }
}

/** A file may hold several games. */
export function readMjai(values: Iterable<JsonValue>): ReadGame[] {
  const readers: MjaiReader[] = []
  let lostItsStart = false
  for (const { value: event, line, item, fragment } of values) {
    if (fragment !== undefined) {
      const last = readers.at(-1)
      if (fragment.includes('"hora"')) last?.stream.loseWinner()
      if (last && fragment) last.cutShort = true
      break
    }
    const place = item
      ? message('logFile.parts.event', { item, line })
      : message('logFile.parts.line', { line })
    if (!isMjaiEvent(event)) {
      const refuseIt = (): never => badLog('logFile.mjai.notAnEvent', { part: place })
      const stream = readers.at(-1)?.stream
      // Outside a round it may be another log altogether.
      if (!stream || stream.ended) refuseIt()
      else stream.attempt(refuseIt)
      continue
    }
    if (event.type === 'start_game' || (event.type === 'start_kyoku' && !readers.length))
      checkGameCount(readers.push(new MjaiReader(event.names)))
    lostItsStart ||= !readers.length && 'actor' in event
    const reader = readers.at(-1)
    reader?.stream.attempt(() => reader.read(event, place))
  }
  if (lostItsStart && readers[0]) readers[0].cutShort = true
  return readers.map(({ game }) => game)
}
