import { discardTable } from '@main/engine/analyse'
import { outlookOf, type OutlookOptions } from '@main/engine/outlook'
import { checkOutlook, countsPoints, withRulesFives } from '@main/engine/outlook/request'
import type { Position } from '@main/engine/position'
import type { Asset, DiscardAnswer, OutlookQuestion, Trade } from '@shared/drills/discards'
import type { Graded } from '@shared/drills/question'
import type { Grade } from '@shared/drills/spec'
import type { OutlookRow } from '@shared/mahjong/outlook'
import { fail, ok, unwrap, type Result } from '@shared/result'
import { readHand, type HandProblem } from '../kit/hand-problem'
import { tradeOf } from './trade'

export type OutlookProblem = HandProblem<OutlookQuestion>

export interface Ranking {
  /** The best first. */
  table: OutlookRow[]
  /** The best discard against its most tempting rival. */
  lesson: () => Trade
}

export const GAIN_THEMES = {
  dora: 'keeping-dora',
  yaku: 'keeping-yaku',
  wait: 'final-wait',
  growth: 'room-to-grow',
} as const satisfies Record<Asset['on'], string>

/** A win must pay this much more to tempt a player away from the widest discard. */
export const TEMPTING = 1.08
/** Making a question and grading it need the same search, and the next questions are made in between. */
const MOST_KEPT = 16
const kept = new Map<string, Result<Ranking>>()

/** The widest other discard or, if none is as wide as the best, one whose wins pay more. */
function temptingRival(table: OutlookRow[]): OutlookRow {
  const best = table[0]!
  const others = table.filter((row) => !row.best)
  const level = others.filter((row) => row.shanten === best.shanten && row.win > 0)
  const widest = level.toSorted((a, b) => b.left - a.left)[0]
  if (!widest || widest.left >= best.left) return widest ?? others[0] ?? best
  const payment = (row: OutlookRow): number => row.expectedPoints! / row.win
  return level.find((row) => payment(row) > TEMPTING * payment(best)) ?? level[0]!
}

export function rankingOf(position: Position, options: OutlookOptions): Result<Ranking> {
  const outlook = outlookOf(position, options)
  if (!outlook.ok) return outlook
  const table = outlook.value.discards
  let lesson: Trade | undefined
  return ok({ table, lesson: () => (lesson ??= tradeOf(position, options, table[0]!, temptingRival(table))) })
}

export function keepRanking(body: OutlookQuestion, ranking: Result<Ranking>): Result<Ranking> {
  kept.set(JSON.stringify(body), ranking)
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!)
  return ranking
}

const searchOnce = ({ body, position }: OutlookProblem): Result<Ranking> =>
  kept.get(JSON.stringify(body)) ?? keepRanking(body, rankingOf(position, body))

export const rankDiscards = (problem: OutlookProblem): Ranking => unwrap(searchOnce(problem))

/** Up to here, a hand cannot grow in too many ways for the search. */
const SURE_SHANTEN = 2

export function readOutlook(body: OutlookQuestion): Result<OutlookProblem> {
  const read = readHand(body, { turn: 'discard', jokers: false })
  if (!read.ok) return read
  const problem = { body, position: withRulesFives(read.value.position) }
  const refusal = checkOutlook(problem.position, body)
  if (refusal) return refusal
  if (!countsPoints(problem.position)) return fail('bad-size', 'questionFaults.noPoints')
  const { shanten } = discardTable(problem.position)[0]!
  if (body.draws <= shanten)
    return fail('impossible-situation', 'questionFaults.tooFewDraws', { draws: body.draws })
  const searched = shanten > SURE_SHANTEN ? searchOnce(problem) : undefined
  return searched?.ok === false ? searched : ok(problem)
}

/** A discard that keeps this share of the best one's expected points is close. */
const CLOSE = 0.9

function gradeRow(chosen: OutlookRow, best: OutlookRow): Grade {
  if (chosen.best) return { verdict: 'best', cost: 0 }
  const share = best.expectedPoints ? chosen.expectedPoints! / best.expectedPoints : 0
  const lapse = chosen.shanten > best.shanten ? 'blunder' : 'mistake'
  return { verdict: share >= CLOSE ? 'close' : lapse, cost: 1 - share }
}

export function gradeOutlook(problem: OutlookProblem, { discard }: DiscardAnswer): Result<Graded<'outlook'>> {
  const { table, lesson } = rankDiscards(problem)
  const chosen = table.find((row) => row.key === discard)
  if (!chosen) return fail('bad-answer', 'answerFaults.notHeld', { key: discard })
  const trade =
    chosen.best || chosen === lesson().worse.row
      ? lesson()
      : tradeOf(problem.position, problem.body, table[0]!, chosen)
  return ok({ ...gradeRow(chosen, table[0]!), explanation: { table, chosen, trade } })
}
