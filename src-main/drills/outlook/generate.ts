/** A hand meets three searches, each some ten times as costly as the one before, and most fail the first. */
import { discardTable } from '@main/engine/analyse'
import { chancesAfter } from '@main/engine/outlook'
import type { Horizon } from '@main/engine/outlook/request'
import type { Figures } from '@main/engine/outlook/solve'
import { heldPiece, type Position } from '@main/engine/position'
import { writeTable } from '@main/engine/write-position'
import type { Asset, OutlookQuestion } from '@shared/drills/discards'
import type { Level } from '@shared/drills/spec'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { outlookKey, type OutlookRow } from '@shared/mahjong/outlook'
import { parseTile } from '@shared/mahjong/tiles'
import { ok, unwrap } from '@shared/result'
import { mostIsolated } from '../discard/isolation'
import type { GeneratorOptions } from '../kit/drill'
import { dealPosition, widthsFor, type DealPattern } from './deal'
import { restsOnSelfDraw, wantsCalls } from './fairness'
import { GAIN_THEMES, keepRanking, rankingOf, TEMPTING, type Ranking } from './problem'

interface OutlookLevel {
  /** The runner-up's expected points, as a share of the best discard's. */
  runnerUp: [least: number, most: number]
  shanten: [shanten: number, weight: number][]
  /** One of these must be among what the best discard gains. */
  gains: Asset['on'][]
  /** The chance that the answer may be the most isolated tile. */
  isolated: number
}

const ANY_GAIN: Asset['on'][] = ['dora', 'yaku', 'wait', 'growth']
// prettier-ignore
const DEMANDS: Record<Level, OutlookLevel> = {
  1: { runnerUp: [0.3, 0.88], shanten: [[1, 1]], gains: ['dora', 'yaku'], isolated: 1 },
  2: { runnerUp: [0.6, 0.91], shanten: [[1, 1]], gains: ['yaku', 'wait'], isolated: 0.65 },
  3: { runnerUp: [0.7, 0.93], shanten: [[1, 2], [2, 1]], gains: ANY_GAIN, isolated: 0.55 },
  4: { runnerUp: [0.8, 0.95], shanten: [[1, 2], [2, 1]], gains: ANY_GAIN, isolated: 0.48 },
  5: { runnerUp: [0.8, 0.95], shanten: [[1, 2], [2, 1]], gains: ANY_GAIN, isolated: 0.42 },
}

interface OutlookPattern extends DealPattern, Pick<OutlookLevel, 'runnerUp' | 'gains'> {
  mayBeIsolated: boolean
}

/** An exchange tends to bring the runner-up closer, by about this share. */
const exchangeGain = ({ widestIsBest }: OutlookPattern): number => (widestIsBest ? 0.1 : 0.06)
/** It helps the best discard more only where that has about this much more `roomOf`. */
const LIKELY_GROWTH = 8

/** Such hands are rare and the search often gives up on them, so far fewer questions than this have the widest best. */
const WIDEST_SOUGHT = 0.35

const seeksGrowth = ({ gains }: OutlookPattern): boolean => gains.every((gain) => gain === 'growth')

function leadFits(
  first: number,
  second: number,
  pattern: OutlookPattern,
  exchanges: Horizon['exchanges'],
): boolean {
  const [least, most] = pattern.runnerUp
  const slack = exchanges || seeksGrowth(pattern) ? 0 : exchangeGain(pattern)
  return second >= (least - slack) * first && second <= (most - slack) * first
}

/** The best of the wider discards without an exchange. The answer must not hang on the exchange. */
function firstChoice(
  position: Position,
  table: DiscardRow[],
  draws: number,
  pattern: OutlookPattern,
): string | undefined {
  // A lone red five is listed under its kind, and is never the answer.
  const isPlain = (key: string): boolean => position.hand.tiles.includes(parseTile(key)!)
  const contenders = table.filter(
    (row) =>
      row.shanten === pattern.shanten &&
      row.left >= widthsFor(pattern)[0] * table[0]!.left &&
      isPlain(row.key),
  )
  const barred = pattern.mayBeIsolated ? [] : mostIsolated(position, table)
  const mayLead = (row: DiscardRow): boolean => row.best === pattern.widestIsBest && !barred.includes(row)
  if (contenders.length < 2 || !contenders.some(mayLead)) return undefined

  const chances = chancesAfter(
    position,
    contenders.map(({ piece }) => piece),
    { draws, exchanges: 0 },
  )
  const [first, second] = chances.toSorted((a, b) => b.expectedPoints - a.expectedPoints)
  const leader = contenders[chances.indexOf(first!)]!
  const payment = ({ expectedPoints, win }: Figures): number => expectedPoints / win
  const tempts = !pattern.widestIsBest || chances.some((other) => payment(other) > TEMPTING * payment(first!))
  return tempts && mayLead(leader) && leadFits(first!.expectedPoints, second!.expectedPoints, pattern, 0)
    ? leader.key
    : undefined
}

/** The tiles that widen a hand, each counted by the share that it adds to the useful ones. */
const roomOf = ({ widening, left }: OutlookRow): number =>
  widening.reduce((sum, draw) => sum + (draw.left * (draw.to - left)) / left, 0)

function teaches(
  { table, lesson }: Ranking,
  choice: string,
  pattern: OutlookPattern,
  exchanges: Horizon['exchanges'],
): boolean {
  const [best, second] = table as [OutlookRow, OutlookRow]
  if (best.key !== choice || !leadFits(best.expectedPoints!, second.expectedPoints!, pattern, exchanges))
    return false
  const { better, worse, gains, losses } = lesson()
  if (restsOnSelfDraw(lesson())) return false
  if (pattern.widestIsBest) {
    const paysMore = !!worse.wins && worse.wins.average >= TEMPTING * better.wins!.average
    return worse.row.left < best.left && paysMore && losses.some((loss) => 'id' in loss)
  }
  // A hand grows only by an exchange.
  if (seeksGrowth(pattern) && !exchanges) return roomOf(best) - roomOf(worse.row) >= LIKELY_GROWTH
  return gains.some(({ on }) => pattern.gains.includes(on))
}

function patternFor({ level, random, theme }: GeneratorOptions): OutlookPattern {
  const demand = DEMANDS[level]
  const widestIsBest = theme ? theme === 'speed-first' : level > 1 && random.chance(WIDEST_SOUGHT)
  const open = theme ? theme === 'called-sets' : level >= 4 && !widestIsBest && random.chance(0.2)
  const wished = ANY_GAIN.filter((gain) => GAIN_THEMES[gain] === theme)
  return {
    // Further out, such hands are too slow to find.
    shanten: theme || widestIsBest || open ? 1 : random.weighted(demand.shanten),
    open,
    withDiscards: level === 5,
    runnerUp: demand.runnerUp,
    gains: wished.length ? wished : demand.gains,
    widestIsBest,
    mayBeIsolated: random.chance(demand.isolated),
  }
}

export function proposer(options: GeneratorOptions): () => OutlookQuestion | undefined {
  const pattern = patternFor(options)
  return () => {
    const dealt = dealPosition(options, pattern)
    if (!dealt || wantsCalls(dealt.position)) return undefined
    const { position, horizon } = dealt
    const { draws } = horizon
    const table = discardTable(position)
    const choice = firstChoice(position, table, draws, pattern)
    if (!choice) return undefined

    const only = table
      .filter(({ shanten }) => shanten === pattern.shanten)
      .map(({ piece }) => outlookKey(heldPiece(position, piece)))
    if (!teaches(unwrap(rankingOf(position, { draws, exchanges: 0, only })), choice, pattern, 0))
      return undefined
    const ranking = unwrap(rankingOf(position, horizon))
    if (!teaches(ranking, choice, pattern, horizon.exchanges)) return undefined

    const { rules, ...written } = writeTable(position)
    const body = { ...written, draws, exchanges: 1 as const, rules }
    keepRanking(body, ok(ranking))
    return body
  }
}
