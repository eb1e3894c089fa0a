/** Why one discard is worth more than another, read from the wins that each leads to. */
import { chancesAfter } from '@main/engine/outlook'
import type { Horizon } from '@main/engine/outlook/request'
import { endingsAfter, type LikelyWin } from '@main/engine/outlook/wins'
import type { Position } from '@main/engine/position'
import type { Asset, Plan, Trade } from '@shared/drills/discards'
import { wideningTiles, type OutlookRow } from '@shared/mahjong/outlook'
import type { Score } from '@shared/mahjong/riichi/score'
import type { YakuId } from '@shared/mahjong/riichi/yaku'

/** A yaku or dora is worth naming when it adds this many han to the average win. */
export const NOTABLE_HAN = 0.25
/** The final wait is, when it is this many times as wide. */
const NOTABLE_WAIT = 1.1
/** Room to grow is, with this many more tiles that widen the hand, if they also add this much more to its chance. */
const NOTABLE_TILES = 8
const NOTABLE_GROWTH = 1.02
/** More would hide the one that decides. */
const MOST_GAINS = 2
const YAKUMAN_HAN = 13

interface MeasuredPlan extends Plan {
  /** Those that any of its wins has. */
  yaku: YakuId[]
  waitTiles: number
  /** How many times as likely to win the exchange makes it. */
  growth: () => number
  /** The average over its wins. */
  mean(measure: (win: LikelyWin) => number | boolean): number
}

function hanOf({ yaku, dora, yakuman }: Score, id: string): number {
  const scored = yaku.find((each) => each.id === id) ?? dora.find((each) => each.id === id)
  return (scored?.han ?? 0) * (yakuman ? YAKUMAN_HAN : 1)
}

function measurePlan(position: Position, horizon: Horizon, row: OutlookRow): MeasuredPlan {
  const { wins, waitTiles } =
    'tile' in row.piece ? endingsAfter(position, row.piece.tile, horizon) : { wins: [], waitTiles: 0 }
  const chance = wins.reduce((sum, win) => sum + win.chance, 0)
  const mean: MeasuredPlan['mean'] = (measure) =>
    chance && wins.reduce((sum, win) => sum + win.chance * Number(measure(win)), 0) / chance
  const likeliest = wins[0]?.score
  const yaku = [...new Set(wins.flatMap(({ score }) => score.yaku.map(({ id }) => id)))]
  const han = Object.fromEntries(yaku.map((id) => [id, mean(({ score }) => hanOf(score, id))]))
  return {
    row,
    yaku,
    waitTiles,
    growth: () => row.win / chancesAfter(position, [row.piece], { ...horizon, exchanges: 0 })[0]!.win,
    mean,
    wins: likeliest ? { chance, average: mean(({ score }) => score.total), han, likeliest } : null,
  }
}

/** The yaku and dora that make `own` pay more, the weightiest first. */
function valueOf(own: MeasuredPlan, other: MeasuredPlan): Asset[] {
  const both = (measure: Parameters<MeasuredPlan['mean']>[0]): [number, number] => [
    own.mean(measure),
    other.mean(measure),
  ]
  const lead = ([ours, theirs]: [number, number]): number => ours - theirs
  const han = (id: string): [number, number] => both(({ score }) => hanOf(score, id))

  const ofValue: (Asset & { id: string })[] = [
    ...own.yaku.map((id) => ({
      on: 'yaku' as const,
      id,
      shares: both(({ score }) => hanOf(score, id) > 0),
    })),
    ...(['dora', 'red-dora'] as const).map((id) => ({ on: 'dora' as const, id, tiles: han(id) })),
  ]
  return ofValue
    .filter(({ id }) => lead(han(id)) >= NOTABLE_HAN)
    .sort((a, b) => lead(han(b.id)) - lead(han(a.id)))
}

/** What makes `own` win more often than its count of useful tiles would say. */
function shapeOf(own: MeasuredPlan, other: MeasuredPlan): Asset[] {
  const assets: Asset[] = []
  if (own.waitTiles >= NOTABLE_WAIT * other.waitTiles)
    assets.push({ on: 'wait', tiles: [own.waitTiles, other.waitTiles] })
  const canGrow = own.row.shanten === other.row.shanten && own.row.shanten > 0
  const hasRoom = wideningTiles(own.row) - wideningTiles(other.row) >= NOTABLE_TILES
  if (canGrow && hasRoom && own.growth() >= NOTABLE_GROWTH * other.growth()) assets.push({ on: 'growth' })
  return assets
}

/** Expected points are the chance times the average win, and the factor in which `own` leads more comes first. */
function assetsOf(own: MeasuredPlan, other: MeasuredPlan): Asset[] {
  if (!own.wins || !other.wins) return []
  const pay = own.wins.average / other.wins.average
  const value = pay > 1 ? valueOf(own, other) : []
  const shape = shapeOf(own, other)
  return pay >= own.wins.chance / other.wins.chance ? [...value, ...shape] : [...shape, ...value]
}

export function tradeOf(
  position: Position,
  horizon: Horizon,
  betterRow: OutlookRow,
  worseRow: OutlookRow,
): Trade {
  const [better, worse] = [
    measurePlan(position, horizon, betterRow),
    measurePlan(position, horizon, worseRow),
  ]
  return {
    better: { row: better.row, wins: better.wins },
    worse: { row: worse.row, wins: worse.wins },
    gains: assetsOf(better, worse).slice(0, MOST_GAINS),
    losses: assetsOf(worse, better).slice(0, 1),
  }
}
