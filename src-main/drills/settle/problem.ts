/** A round's ending as a question gives it, and as the ledger takes it. */
import {
  extrasOf,
  resultsAfter,
  roundAfter,
  settlementOf,
  type PaidWin,
  type RoundEnd,
} from '@main/engine/game/ledger'
import { drawnEnd, faultInScores, faultInSeats } from '@main/engine/game/needs'
import { basicPoints, whyImpossible, yakumanPoints } from '@main/engine/riichi/payout'
import type { ThemeOf } from '@shared/drills'
import type { Claim, Ended, SettleQuestion } from '@shared/drills/scores'
import type { Seat } from '@shared/mahjong/game'
import { fail, ok, type Failed, type Result } from '@shared/result'
import { themesWhere, type Problem } from '../kit/drill'

export interface SettleProblem extends Problem<SettleQuestion> {
  end: RoundEnd
}

function worthOf({ rules, game }: Ended, claim: Claim): Pick<PaidWin, 'value' | 'yakuman' | 'liable'> {
  if ('han' in claim) return { value: basicPoints(claim.han, claim.fu, rules), yakuman: 0, liable: [] }
  const yakuman = claim.yakuman === 'daisuushii' && rules.doubleYakuman ? 2 : 1
  const liable = game.liableFor.includes(claim.yakuman) ? [{ payer: claim.fedBy, multiple: yakuman }] : []
  return { value: yakumanPoints(yakuman), yakuman, liable }
}

export function endOf(ended: Ended): RoundEnd {
  const { ending, riichi, scores } = ended
  if ('ready' in ending) return drawnEnd(ended, ending.ready)
  const { from, claims } = ending
  const stepsTo = (seat: Seat): number => (seat - from + scores.length) % scores.length
  const claimants = claims.map(({ seat }) => seat).sort((a, b) => stepsTo(a) - stepsTo(b))
  const winners = extrasOf(ended, claimants, (seat) => riichi.includes(seat)).map((extras) => ({
    ...extras,
    from,
    ...worthOf(
      ended,
      claims.find(({ seat }) => seat === extras.seat)!,
    ),
  }))
  return { ...drawnEnd(ended), draw: null, winners }
}

function faultInEnding({ ending, riichi, sticks }: Ended): Failed | undefined {
  const named = 'ready' in ending ? ending.ready : ending.claims.map(({ seat }) => seat)
  if ([named, riichi].some((seats) => new Set(seats).size < seats.length))
    return fail('bad-request', 'settleDrill.faults.twice')
  if (riichi.length > sticks) return fail('bad-request', 'settleDrill.faults.sticks')
  if ('ready' in ending)
    return riichi.every((seat) => named.includes(seat))
      ? undefined
      : fail('bad-request', 'settleDrill.faults.notReady')
  const tsumo = named.includes(ending.from)
  if (tsumo && named.length > 1) return fail('bad-request', 'settleDrill.faults.twoSelfDraws')
  for (const claim of ending.claims) {
    if (!('han' in claim) && (claim.fedBy === claim.seat || riichi.includes(claim.seat)))
      return fail('bad-request', 'settleDrill.faults.fed')
    const impossible = 'han' in claim && whyImpossible(claim.han, claim.fu, tsumo)
    if (impossible) return { ok: false, error: { code: 'impossible-score', ...impossible } }
  }
  return undefined
}

const seatsNamedIn = ({ ending, riichi }: Ended): Seat[] =>
  'ready' in ending
    ? [...riichi, ...ending.ready]
    : [
        ...riichi,
        ending.from,
        ...ending.claims.flatMap((claim) => ('fedBy' in claim ? [claim.seat, claim.fedBy] : claim.seat)),
      ]

export const faultInEnded = (ended: Ended): Failed | undefined =>
  faultInSeats(ended, seatsNamedIn(ended)) ?? faultInScores(ended) ?? faultInEnding(ended)

export function readSettle(body: SettleQuestion): Result<SettleProblem> {
  const fault = faultInEnded(body)
  if (fault) return fault
  const end = endOf(body)
  return body.isLast === !roundAfter(end)
    ? ok({ body, end })
    : fail('bad-request', 'settleDrill.faults.isLast')
}

/** The answer to a `settle` request. Lists are by seat. */
export function settledAnswer(end: RoundEnd): object {
  const [{ changes, scores }, next] = [settlementOf(end), roundAfter(end)]
  return {
    changes,
    scores,
    next: next && { dealer: next.dealer, honba: next.honba, sticks: next.sticks },
    results: next ? null : resultsAfter(end).map(({ points }) => points),
  }
}

export function settleThemes({ body, end }: SettleProblem): ThemeOf<'settle'>[] {
  const { ending, isLast, honba, sticks } = body
  const claims = 'claims' in ending ? ending.claims : []
  const tsumo = end.winners.some(({ seat, from }) => seat === from)
  const scores = resultsAfter({ ...end, sticks: 0 }).map(({ score }) => score)
  return themesWhere({
    ties: isLast && new Set(scores).size < scores.length,
    'final-result': isLast,
    liability: claims.some((claim) => 'fedBy' in claim),
    'two-winners': claims.length > 1,
    draws: !claims.length,
    'honba-and-sticks': honba + sticks > 0,
    'self-draw': tsumo,
    'on-a-discard': claims.length > 0 && !tsumo,
  })
}
