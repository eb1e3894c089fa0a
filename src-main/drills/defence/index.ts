import { waitsOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { positionOf, type Position } from '@main/engine/position'
import { scoreWin } from '@main/engine/riichi/score'
import { winOf } from '@main/engine/win'
import { writeHand } from '@main/engine/write-position'
import { riskOf, type SafetyRow, type ShownThreat } from '@shared/drills/defence'
import type { Grade } from '@shared/drills/spec'
import type { WaitKind } from '@shared/mahjong/defence'
import { formatTile, isHonour, kindOf, type Kind } from '@shared/mahjong/tiles'
import { fail, ok } from '@shared/result'
import { message, type Catalogue } from '@shared/text/message'
import type { Drill } from '../kit/drill'
import { analyzeRequest } from '../kit/hand-problem'
import { shortlist } from '../kit/hints'
import { varyTable } from '../tables/vary'
import { defenceThemes, proposer, secondThreat } from './generate'
import { varyPonds } from './ponds'
import { hiddenHandsIn, readDefence, writeDefence, type DefenceProblem, type Opponent } from './problem'
import { bestAndRivals, extraWaits } from './rows'

/** The least that a choice must add to the estimated chance of dealing in, to earn each verdict. */
const ADDED_RISK = { mistake: 0.01, blunder: 0.04 }

/** The costs only rank mistakes. They are no chances of dealing in. */
function gradeRisk(best: SafetyRow, chosen: SafetyRow, extra: WaitKind[]): Grade {
  if (!extra.length) return { verdict: 'best', cost: 0 }
  const added = chosen.risks ? riskOf(chosen)! - riskOf(best)! : Infinity
  const risksTwoSided = extra.includes('two-sided')
  if (risksTwoSided && !best.open.length && added >= ADDED_RISK.blunder)
    return { verdict: 'blunder', cost: 1 }
  return (risksTwoSided || extra.length > 1) && added >= ADDED_RISK.mistake
    ? { verdict: 'mistake', cost: 0.4 }
    : { verdict: 'close', cost: 0.1 }
}

/** An open hand may be ready and still unable to win on a discard, for furiten or for want of a yaku. */
function reveal(
  { wind, inRiichi, hand, discards, passed }: Opponent,
  { rules, roundWind }: Position,
): ShownThreat {
  if (!hand) return { wind, inRiichi }
  const position = { ...positionOf(hand, rules), seat: wind, roundWind }
  const waits = waitsOf(position)
  const isFuriten = [...discards, ...passed].some((tile) => waits.includes(kindOf(tile)))
  const hasYaku = (tile: Kind): boolean =>
    scoreWin(winOf({ position, ura: [], flags: [] }, { tile }, false)).ok
  const wins = isFuriten ? [] : waits.filter((wait) => inRiichi || hasYaku(wait))
  return { wind, inRiichi, wins: wins.map((wait) => ({ wait, finished: arrange(position, wait) })) }
}

/** What protects the safest tile. */
function shelterOf({ tile, against }: SafetyRow): keyof Catalogue['hints']['defence'] {
  if (against.length > 1) return 'two'
  const common = against[0]!.waits.filter(({ kind }) => kind === (isHonour(tile) ? 'single' : 'two-sided'))
  const reasons = common.map(({ ruledOut }) => ruledOut?.reason)
  const furiten = (['own-discard', 'passed'] as const).find((reason) => reasons.includes(reason))
  if (furiten) return furiten
  if (isHonour(tile)) return 'honour'
  return (['wall', 'suji'] as const).find((reason) => reasons.includes(reason)) ?? 'shapes'
}

export const defenceDrill: Drill<'defence', DefenceProblem> = {
  proposer,
  read: readDefence,
  themes: ({ rows, threats: [, second] }) =>
    defenceThemes(...bestAndRivals(rows), second && secondThreat(second.inRiichi)),
  solve: ({ rows }) => ({ discard: formatTile(rows[0]!.tile) }),
  hint: ({ rows }) => [
    message(`hints.defence.${shelterOf(rows[0]!)}`),
    ...shortlist(rows.map(({ tile, best }) => ({ piece: { tile }, best }))),
  ],

  grade({ rows, threats, position, revealed }, { discard }) {
    const chosen = rows.find((row) => formatTile(row.tile) === discard)
    if (!chosen) return fail('bad-answer', 'answerFaults.notHeld', { key: discard })
    const best = chosen.best ? chosen : rows[0]!
    const extra = extraWaits(best, chosen)
    const shown = threats.map((threat) => reveal(threat, position))
    return ok({
      ...gradeRisk(best, chosen, extra.flat()),
      explanation: { rows, chosen, best, extra, threats: shown, revealed },
    })
  },

  describe({ body, position, rows }) {
    const best = rows.filter((row) => row.best)
    return {
      position: analyzeRequest(writeHand(position)),
      solution: {
        discards: best.map(({ tile }) => formatTile(tile)),
        openTo: best[0]!.against[0]!.open,
        ...(body.second && { openToSecond: best[0]!.against[1]!.open }),
        opponent: body.secret?.hand,
      },
    }
  },

  vary: ({ body }, random) =>
    body.table
      ? writeDefence(varyTable({ ...body, table: body.table, secret: hiddenHandsIn(body) }, random))
      : varyPonds(body, random),

  signature: ({ rows }) =>
    rows.map(({ against, best }) => [best, ...against.map(({ open }) => open)].join(' ')).sort(),
}
