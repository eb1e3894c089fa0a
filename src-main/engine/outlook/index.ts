import type { Prospect } from '@shared/mahjong/analysis'
import { isOpen, pieceKey, piecesOf, type Hand, type Piece } from '@shared/mahjong/hand'
import {
  outlookKey,
  type Chances,
  type NoWin,
  type Outlook,
  type OutlookRequest,
  type OutlookRow,
} from '@shared/mahjong/outlook'
import { fail, ok, type Result } from '@shared/result'
import { discardTable } from '../analyse'
import { canBeScored, countUnseen, playingHand, withGoldShown, type Position } from '../position'
import { inField, readTiles, readTypedPosition } from '../read-position'
import { condense } from './condense'
import { explore } from './explore'
import { type Graph } from './graph'
import { checkOutlook, countsPoints, readDiscardKeys, withRulesFives, type Horizon } from './request'
import { shapeAfter } from './shapes'
import { solve, type Figures } from './solve'
import { EXCHANGE_GROWTH, MOST_HANDS, MOST_WORK } from './work'

export interface OutlookOptions extends Horizon {
  /** The keys (`5m`, `0m`, `{any}`) of the discards to study. Leaving out those that step back saves most. */
  only?: readonly string[]
  byDraws?: boolean
  /** A lower limit than the usual one, for a caller that must not wait long. */
  mostWork?: number
  /** Called often, with the share of the work that is done. */
  onProgress?: (done: number) => void
}

/** Sums of the same terms in another order differ by less than this share. */
const ROUNDING = 1e-9
/** Building the graph takes about as long as this many passes over it. */
const PASSES_TO_EXPLORE = 230
const PROGRESS_STEP = 0.002

function distinctPieces(hand: Hand, only?: readonly string[]): Piece[] {
  const byKey = new Map(piecesOf(hand).map((piece) => [outlookKey(piece), piece]))
  return [...byKey].filter(([key]) => only?.includes(key) ?? true).map(([, piece]) => piece)
}

/** Only the figures, for sifting many hands. Each must have points, and be no further out than 2-shanten. */
export const chancesAfter = (
  position: Position,
  discards: readonly Piece[],
  { draws, exchanges }: Horizon,
): Figures[] => solve(condense(explore(position, discards, exchanges)!), countUnseen(position), draws)

function chancesOf(graph: Graph, position: Position, draws: number, onPass: () => void): Chances[] {
  const figures = solve(graph, countUnseen(position), draws, onPass)
  return countsPoints(position) ? figures : figures.map((each) => ({ ...each, expectedPoints: null }))
}

/** Above zero if `b` is the better. With too few draws for any win, the nearer and wider hand is. */
function compareRows(a: OutlookRow, b: OutlookRow): number {
  const [first, second] = [a.expectedPoints ?? a.win, b.expectedPoints ?? b.win]
  if (first === 0 && second === 0) return b.tenpai - a.tenpai || a.shanten - b.shanten || b.left - a.left
  return Math.abs(second - first) > ROUNDING * first ? second - first : 0
}

function whyNoWin(position: Position, { shanten, left }: Prospect, draws: number): NoWin {
  if (draws <= shanten) return 'draws'
  return left > 0 && isOpen(position.hand) && canBeScored(position) ? 'yaku' : 'tiles'
}

/** The far smaller search without the exchange shows, in a moment, most of those that would not end in time. */
const isExchangeTooMuch = (position: Position, nearest: Piece[], passes: number, mostWork: number): boolean =>
  !explore(position, nearest, 0, {
    passes,
    mostWork: mostWork / EXCHANGE_GROWTH,
    mostHands: MOST_HANDS / EXCHANGE_GROWTH,
  })

export function outlookOf(position: Position, options: OutlookOptions): Result<Outlook> {
  const { draws, exchanges, mostWork = MOST_WORK } = options
  const refusal = checkOutlook(position, options)
  if (refusal) return refusal
  const table = discardTable(position)

  const horizons = options.byDraws ? Array.from({ length: draws }, (_, index) => index + 1) : []
  const solved = horizons.length ? horizons : [draws]
  const passes = solved.reduce((sum, each) => sum + each + 1, 0)
  const work = PASSES_TO_EXPLORE + passes
  const pieces = distinctPieces(playingHand(position), options.only)
  const absent = options.only?.find((key) => !pieces.some((piece) => outlookKey(piece) === key))
  if (absent !== undefined) return fail('bad-request', 'answerFaults.notHeld', { key: absent })
  const rowOf = (piece: Piece) => table.find(({ key }) => key === pieceKey(piece))!
  const nearest = pieces.filter((piece) => rowOf(piece).shanten === table[0]!.shanten)
  const graph =
    !(exchanges && isExchangeTooMuch(position, nearest, passes, mostWork)) &&
    explore(position, pieces, exchanges, {
      passes,
      mostWork,
      onProgress: (done) => options.onProgress?.((done * PASSES_TO_EXPLORE) / work),
    })
  if (!graph)
    return fail('too-large', 'outlookFaults.tooManyHands', {
      saving: exchanges ? 'exchange' : options.byDraws ? 'byDraws' : 'none',
    })
  let done = PASSES_TO_EXPLORE
  const condensed = condense(graph)
  const chances = solved.map((each) =>
    chancesOf(condensed, position, each, () => options.onProgress?.(++done / work)),
  )

  const discards = pieces.map((piece, at): OutlookRow => {
    const row = rowOf(piece)
    return {
      ...row,
      ...withGoldShown(position, { key: outlookKey(piece), piece }),
      ...chances.at(-1)![at]!,
      noWin: chances.at(-1)![at]!.win > 0 ? null : whyNoWin(position, row, draws),
      ...shapeAfter(position, row, row.shanten > table[0]!.shanten),
      ...(options.byDraws && { byDraws: horizons.map((_, index) => chances[index]![at]!) }),
    }
  })
  discards.sort(compareRows)
  for (const row of discards) row.best = compareRows(discards[0]!, row) === 0
  return ok({ draws, exchanges, unseen: countUnseen(position), discards })
}

/** From unchecked text. It reports progress seldom enough to send between threads. */
export function outlookFor(request: OutlookRequest, report?: (done: number) => void): Result<Outlook> {
  const read = readTypedPosition(request)
  if (!read.ok) return read
  // The model leaves ura dora out, but a slip in them is still reported.
  const ura = readTiles('ura', request.ura)
  if (!ura.ok) return ura
  const position = withRulesFives(read.value)
  const only = request.only && readDiscardKeys(request.only, position)
  if (only && !only.ok) return inField('only', only)
  let reported = 0
  const onProgress = (done: number): void => {
    if (done >= reported + PROGRESS_STEP) report?.((reported = done))
  }
  const { draws, exchanges = 0, byDraws } = request
  return outlookOf(position, { draws, exchanges, only: only?.value, byDraws, onProgress })
}
