import { waitsOf } from '@main/engine/analyse'
import { arrange } from '@main/engine/arrange'
import { positionOf } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { DefenceExplanation, SafetyRow } from '@shared/drills/defence'
import type { Grade } from '@shared/drills/spec'
import type { WaitKind } from '@shared/mahjong/defence'
import { handOf } from '@shared/mahjong/hand'
import { formatTile, isHonour } from '@shared/mahjong/tiles'
import { fail, ok } from '@shared/result'
import { message, type Catalogue } from '@shared/text/message'
import type { Drill } from '../kit/drill'
import { analyzeRequest } from '../kit/hand-problem'
import { shortlist } from '../kit/hints'
import { mapPosition, randomSymmetry } from '../kit/symmetry'
import { defenceThemes, proposer } from './generate'
import { readDefence, writeDefence, type DefenceProblem } from './problem'

/** The costs only rank mistakes. They are no chances of dealing in. */
function gradeRisk(best: SafetyRow, extra: WaitKind[]): Grade {
  if (!extra.length) return { verdict: 'best', cost: 0 }
  const risksTwoSided = extra.includes('two-sided')
  if (risksTwoSided && !best.open.length) return { verdict: 'blunder', cost: 1 }
  return risksTwoSided || extra.length > 1
    ? { verdict: 'mistake', cost: 0.4 }
    : { verdict: 'close', cost: 0.1 }
}

function reveal({ opponent, position: { rules } }: DefenceProblem): DefenceExplanation['revealed'] {
  if (!opponent) return []
  const position = positionOf(opponent, rules)
  return waitsOf(position).map((wait) => ({ wait, finished: arrange(position, wait) }))
}

/** What protects the safest tile. */
function shelterOf({ tile, waits }: SafetyRow): keyof Catalogue['hints']['defence'] {
  const common = waits.filter(({ kind }) => kind === (isHonour(tile) ? 'single' : 'two-sided'))
  const reasons = common.map(({ ruledOut }) => ruledOut?.reason)
  const furiten = (['own-discard', 'passed'] as const).find((reason) => reasons.includes(reason))
  if (furiten) return furiten
  if (isHonour(tile)) return 'honour'
  return (['wall', 'suji'] as const).find((reason) => reasons.includes(reason)) ?? 'shapes'
}

export const defenceDrill: Drill<'defence', DefenceProblem> = {
  proposer,
  read: readDefence,
  themes: ({ table }) => defenceThemes(table),
  solve: ({ table }) => ({ discard: formatTile(table[0]!.tile) }),
  hint: ({ table }) => [
    message(`hints.defence.${shelterOf(table[0]!)}`),
    ...shortlist(table.map(({ tile, best }) => ({ piece: { tile }, best }))),
  ],

  grade(problem, { discard }) {
    const { table } = problem
    const chosen = table.find((row) => formatTile(row.tile) === discard)
    if (!chosen) return fail('bad-answer', 'answerFaults.notHeld', { key: discard })
    const best = chosen.best ? chosen : table[0]!
    const extra = [...new Set(chosen.open)].filter((kind) => !best.open.includes(kind))
    return ok({
      ...gradeRisk(best, extra),
      explanation: { table, chosen, best, extra, revealed: reveal(problem) },
    })
  },

  describe({ body, position, table }) {
    const best = table.filter((row) => row.best)
    return {
      position: analyzeRequest(writeHand(position)),
      solution: {
        discards: best.map(({ tile }) => formatTile(tile)),
        openTo: best[0]!.open,
        opponent: body.secret?.hand,
      },
    }
  },

  vary({ position, riichi, ponds, opponent }, random) {
    const symmetry = randomSymmetry(random)
    return writeDefence({
      position: mapPosition(position, symmetry),
      riichi,
      ponds: ponds.map((pond) => ({ ...pond, tiles: pond.tiles.map(symmetry) })),
      opponent: opponent && handOf(opponent.tiles.map(symmetry)),
    })
  },

  signature: ({ table }) => table.map(({ open }) => open.join()).sort(),
}
