/**
 * The rest of the round, worked backwards from the last turn. A hand's `Line` has its figures before every turn.
 * While nobody is in riichi it has them twice: for a calm table, and for one where somebody has declared since.
 */
import { KIND_COUNT, kindOf, type Kind, type Tile } from '@shared/mahjong/tiles'
import { hazardsOf, type Hazards, type Risk, type Scene } from './hazards'
import { atTurn, CARELESS } from './model'
import { FIGURES, GAIN, noFigures, WORTH, type Figures } from './stakes'

export type Line = number[]

/** A discard, and the hand that it leaves. `kind` is `ANY_KIND` where the tile is not known. */
export interface Out {
  kind: Kind
  line: Line
}
export const ANY_KIND = KIND_COUNT

/** Tiles that change the hand, counted as copies in the wall, and the discards that may follow. */
export interface Change {
  copies: number
  outs: Out[]
}

/** Winning tiles, counted likewise, and the mean figures of a win on them. */
export interface Wins {
  copies: number
  figures: Figures
}

/** All that the rest of the round needs to know of a hand. */
export interface Stage {
  /** For a ready hand. It has wins on a discard for each of the future's hazards. */
  waits?: { selfDraw: Wins; discard: Wins[] }
  riichi?: boolean
  /** For a hand that is not ready. */
  shanten?: number
  draws: Change[]
  /** Draws that the hand may keep or throw. */
  exchanges: Change[]
  calls: Change[]
}

export const NO_CHANGES = { draws: [], exchanges: [], calls: [] }

/** A folding player throws the safest tiles first, and gets new safe ones as the round goes on. */
const FOLD_ORDER = [0.24, 0.15, 0.09, 0.05, 0.03, 0.02]
/** The tiles held now say less of each later turn. */
const FADED = Array.from({ length: 32 }, (_, turn) => 0.7 ** turn)
/** Of the tiles shown in a turn, this many leave the unseen ones without telling against a hand's useful tiles. */
const SEEN_A_TURN = 1.5
/** A hand that has to give up a tile has some choice of which. */
const SPARE_TILE = 0.75
/** By shanten, on the risk of a useless draw: a far hand can keep it, and throw a safer spare tile. */
const BY_SPARE_TILES = [1, 0.85, 0.65, 0.5]

const riskOf = ({ riichi, quiet }: Risk, ready: number): number => riichi + ready * quiet

export class Future {
  /** The calm table first, or only the table as it is where no first riichi can come. */
  readonly hazards: Hazards[]
  readonly turns: number
  /** For the hand as it is now. Later hands share it, since most of their tiles are the same. */
  readonly fold: Line
  private inRiichi: Hazards[] | undefined
  private readonly foldRisks: Risk[]
  private readonly unseen: number
  private readonly sums: number[][]
  private readonly careless: number[]
  /** By table: what a win gains from the stick of a riichi that is yet to come. */
  private readonly sticks: Figures[]
  private readonly readyLines = new Map<number, Line>()

  /** `tiles` are those held. With a `width` of 1, only worth is worked out. */
  constructor(
    readonly scene: Scene,
    tiles: readonly Tile[],
    private readonly width: number,
  ) {
    const now = hazardsOf(scene, false, false, false)
    const mayAlarm = now.turns.some(({ alarm }) => alarm > 0)
    this.hazards = mayAlarm ? [now, hazardsOf(scene, true, false, false)] : [now]
    for (const { risks, draws } of this.hazards) {
      const mean = (part: keyof Risk): number =>
        SPARE_TILE * draws.reduce((sum, each) => sum + each.share * each[part], 0)
      risks[ANY_KIND] = { riichi: mean('riichi'), quiet: mean('quiet') }
    }
    this.turns = now.turns.length
    this.unseen = scene.unseen.reduce((sum, copies) => sum + copies, 0)
    this.sums = this.hazards.map(noFigures)
    const { seats, seat } = scene.view
    this.careless = now.turns.map((_, turn) => atTurn(CARELESS, seats[seat]!.pond.length + turn))
    this.sticks = [noFigures(), scene.stakes.stick()]
    this.foldRisks = this.hazards.map((hazards) => this.foldRisk(hazards, tiles))
    this.fold = this.foldLine(tiles)
  }

  private foldRisk({ risks, turns }: Hazards, tiles: readonly Tile[]): Risk {
    const { ready } = turns[0]!
    const held: Risk[] = []
    for (let first = 0, end = 1; first < tiles.length; first = end++) {
      const kind = kindOf(tiles[first]!)
      while (end < tiles.length && kindOf(tiles[end]!) === kind) end++
      // Once one copy has passed, the others are safe.
      const risk = { riichi: risks[kind]!.riichi / (end - first), quiet: risks[kind]!.quiet / (end - first) }
      for (let copy = first; copy < end; copy++) {
        let at = held.length
        for (; at > 0 && riskOf(held[at - 1]!, ready) > riskOf(risk, ready); at--) held[at] = held[at - 1]!
        held[at] = risk
      }
    }
    const sum = { riichi: 0, quiet: 0 }
    for (let at = 0; at < FOLD_ORDER.length; at++) {
      const { riichi, quiet } = held[at] ?? risks[ANY_KIND]!
      sum.riichi += FOLD_ORDER[at]! * riichi
      sum.quiet += FOLD_ORDER[at]! * quiet
    }
    return sum
  }

  /** The figures of giving up now, with these tiles in hand. */
  foldLine(tiles: readonly Tile[]): Line {
    const own = this.hazards.map((hazards) => this.foldRisk(hazards, tiles))
    return this.solve(this.hazards, NO_CHANGES, (table, turn, line, sum) => {
      const { ready, dealIn } = this.hazards[table]!.turns[turn]!
      const usual = riskOf(this.foldRisks[table]!, ready)
      const risk = usual + (riskOf(own[table]!, ready) - usual) * FADED[turn]!
      this.addDiscard(sum, 1, risk, dealIn, line, this.placeOf(table, turn + 1))
    })
  }

  /** The figures before the first turn. */
  start(line: Line): Figures {
    return noFigures().map((_, at) => (at < this.width ? line[at]! : 0))
  }

  private placeOf(table: number, turn: number): number {
    return (table * this.turns + turn) * this.width
  }

  /** The chance of drawing one given unseen copy. */
  private perCopy(turn: number): number {
    return this.scene.model.luck / Math.max(this.unseen - SEEN_A_TURN * turn, this.unseen / 2)
  }

  private addDiscard(
    sum: Figures,
    chance: number,
    risk: number,
    dealIn: Figures,
    line: Line,
    place: number,
  ): void {
    for (let at = 0; at < this.width; at++)
      sum[at]! += chance * (risk * dealIn[at]! + (1 - risk) * line[place + at]!)
  }

  /** Adds the best of the change's discards, if it is worth more than `least`, and says whether it is. */
  private addChange(
    sum: Figures,
    chance: number,
    { outs }: Change,
    table: number,
    turn: number,
    least: number,
  ): boolean {
    const { risks, turns } = this.hazards[table]!
    const { ready, dealIn } = turns[turn]!
    const place = this.placeOf(table, turn + 1)
    let best: Out | undefined
    for (let at = 0; at < outs.length; at++) {
      const out = outs[at]!
      const risk = riskOf(risks[out.kind]!, ready)
      const worth = risk * dealIn[0]! + (1 - risk) * out.line[place]!
      if (worth <= least) continue
      least = worth
      best = out
    }
    if (best) this.addDiscard(sum, chance, riskOf(risks[best.kind]!, ready), dealIn, best.line, place)
    return best !== undefined
  }

  /** The player's draw and discard, for a hand that is still free to fold. */
  private drawFreely(stage: Stage, table: number, turn: number, line: Line, sum: Figures): void {
    const hazards = this.hazards[table]!
    const { ready, dealIn } = hazards.turns[turn]!
    const place = this.placeOf(table, turn + 1)
    const perCopy = this.perCopy(turn)
    const foldRisk = riskOf(this.foldRisks[table]!, ready)
    const folded = foldRisk * dealIn[0]! + (1 - foldRisk) * this.fold[place]!
    const unchanged = line[place]!
    let rest = 1 - this.addSelfDraw(sum, stage, table, turn)
    for (const draw of stage.draws) {
      const chance = Math.min(rest, draw.copies * perCopy)
      if (this.addChange(sum, chance, draw, table, turn, folded)) rest -= chance
    }
    for (const exchange of stage.exchanges) {
      const chance = Math.min(rest, exchange.copies * perCopy)
      const risk = riskOf(hazards.risks[ANY_KIND]!, ready)
      const thrown = Math.max(folded, risk * dealIn[0]! + (1 - risk) * unchanged)
      if (this.addChange(sum, chance, exchange, table, turn, thrown)) rest -= chance
    }
    const spared = BY_SPARE_TILES[Math.min(stage.shanten ?? 0, BY_SPARE_TILES.length - 1)]!
    for (const draw of hazards.draws) {
      const drawn = riskOf(draw, ready)
      const risk = Math.max(spared * drawn, Math.min(drawn, foldRisk))
      if (risk * dealIn[0]! + (1 - risk) * unchanged >= folded)
        this.addDiscard(sum, rest * draw.share, risk, dealIn, line, place)
      else this.addDiscard(sum, rest * draw.share, foldRisk, dealIn, this.fold, place)
    }
  }

  /** Gives the chance of the self-draw. */
  private addSelfDraw(sum: Figures, { waits }: Stage, table: number, turn: number): number {
    if (!waits) return 0
    const chance = Math.min(1, waits.selfDraw.copies * this.perCopy(turn))
    for (let at = 0; at < this.width; at++)
      sum[at]! += chance * (waits.selfDraw.figures[at]! + this.sticks[table]![at]!)
    return chance
  }

  /** Many ready hands have waits as wide and as dear as another's, and so the same line. */
  lineOf(stage: Stage): Line {
    if (!stage.waits || stage.exchanges.length) return this.newLine(stage)
    let key = stage.riichi ? 1 : 2
    for (const { copies, figures } of [stage.waits.selfDraw, ...stage.waits.discard])
      key = key * Math.PI + copies * (Math.E + figures[WORTH]! + Math.SQRT2 * figures[GAIN]!)
    const line = this.readyLines.get(key) ?? this.newLine(stage)
    this.readyLines.set(key, line)
    return line
  }

  private newLine(stage: Stage): Line {
    if (!stage.riichi)
      return this.solve(this.hazards, stage, (table, turn, line, sum) =>
        this.drawFreely(stage, table, turn, line, sum),
      )
    const { view } = this.scene
    const staked = !view.seats[view.seat]!.riichi
    const all = (this.inRiichi ??= this.hazards.map((_, table) =>
      hazardsOf(this.scene, table > 0, true, staked),
    ))
    return this.solve(all, stage, (table, turn, line, sum) => {
      const { draws, turns } = all[table]!
      const { ready, dealIn } = turns[turn]!
      let risk = 0
      for (const draw of draws) risk += draw.share * riskOf(draw, ready)
      const rest = 1 - this.addSelfDraw(sum, stage, table, turn)
      this.addDiscard(sum, rest, risk, dealIn, line, this.placeOf(table, turn + 1))
    })
  }

  /** `draw` adds up the figures of the player's own draw and discard on a turn. */
  private solve(
    all: Hazards[],
    stage: Stage,
    draw: (table: number, turn: number, line: Line, sum: Figures) => void,
  ): Line {
    const { width, sums } = this
    const line = new Array<number>(all.length * this.turns * width).fill(0.5)
    for (let turn = this.turns - 1; turn >= 0; turn--)
      for (let table = all.length - 1; table >= 0; table--) {
        const { turns, exhausted } = all[table]!
        const { share, ends, ending, alarm } = turns[turn]!
        const isLast = turn === this.turns - 1
        const sum = sums[table]!
        for (let at = 0; at < width; at++)
          sum[at] = isLast ? (stage.waits ? exhausted.ready : exhausted.notReady)[at]! : 0
        if (!isLast) draw(table, turn, line, sum)
        const careless = this.careless[turn]!
        const perCopy = share * this.perCopy(turn) * (stage.riichi ? Math.min(1, careless) : careless)
        if (!isLast && stage.calls.length) this.addCalls(sum, stage, table, turn, perCopy)
        const wins = stage.waits?.discard[table]
        const won = wins ? Math.min(1, wins.copies * perCopy) : 0
        const place = this.placeOf(table, turn)
        for (let at = 0; at < width; at++) {
          const goesOn =
            table + 1 < all.length ? sum[at]! + alarm * (sums[table + 1]![at]! - sum[at]!) : sum[at]!
          line[place + at] =
            (wins ? won * (1 - ends / 2) * (wins.figures[at]! + this.sticks[table]![at]!) : 0) +
            ends * (1 - won / 2) * ending[at]! +
            (1 - won) * (1 - ends) * goesOn
        }
      }
    return line
  }

  /** A call takes the place of the draw, whose figures `sum` holds, wherever it is worth more. */
  private addCalls(sum: Figures, { calls }: Stage, table: number, turn: number, perCopy: number): void {
    const called = CALLED.fill(0)
    let rest = 1
    for (const call of calls) {
      const chance = rest * Math.min(1, call.copies * perCopy)
      if (this.addChange(called, chance, call, table, turn, sum[0]!)) rest -= chance
    }
    for (let at = 0; at < this.width; at++) sum[at] = rest * sum[at]! + called[at]!
  }
}

const CALLED = Array<number>(FIGURES).fill(0.5)
