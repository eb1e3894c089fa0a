import type { Random } from '@main/engine/random'
import { rewrite } from '@main/engine/write-position'
import type { Asset, OutlookQuestion } from '@shared/drills/discards'
import { isHonour, isRed, kindAt, rankOf, suitOf } from '@shared/mahjong/tiles'
import { message, type Message } from '@shared/text/message'
import { themesWhere, type Drill } from '../kit/drill'
import { shortlist } from '../kit/hints'
import { mapPosition, randomSymmetry, type Symmetry } from '../kit/symmetry'
import { proposer } from './generate'
import { GAIN_THEMES, gradeOutlook, rankDiscards, readOutlook, type OutlookProblem } from './problem'

/** Only the suits change places: an indicator points one way, and honours differ in value. */
function vary({ body, position }: OutlookProblem, random: Random): OutlookQuestion {
  const any = randomSymmetry(random, position.variant)
  const symmetry: Symmetry = (tile) => {
    if (isHonour(tile)) return tile
    return isRed(tile) ? any(tile) : kindAt(suitOf(any(tile)), rankOf(tile))
  }
  return rewrite(body, mapPosition(position, symmetry))
}

/** What the best discard gains over its tempting rival. It needs nothing more if it is also the wider. */
function gainsOf(problem: OutlookProblem): Asset['on'][] {
  const { better, worse, gains } = rankDiscards(problem).lesson()
  return better.row.left > worse.row.left ? [] : gains.map(({ on }) => on)
}

function hint(problem: OutlookProblem): Message[] {
  const { table, lesson } = rankDiscards(problem)
  const tempting = lesson().worse.row
  const others = table.slice(1).filter((row) => row !== tempting)
  return [
    message(`hints.outlook.${gainsOf(problem)[0] ?? 'speed'}`),
    ...shortlist([table[0]!, tempting, ...others]),
  ]
}

export const outlookDrill: Drill<'outlook', OutlookProblem> = {
  proposer,
  read: readOutlook,
  grade: gradeOutlook,
  hint,
  vary,
  solve: (problem) => ({ discard: rankDiscards(problem).table[0]!.key }),
  signature: (problem) => rankDiscards(problem).table.map((row) => Math.round(row.expectedPoints!)),
  describe(problem) {
    const best = rankDiscards(problem).table.filter((row) => row.best)
    return {
      position: { op: 'outlook', ...problem.body },
      solution: { discards: best.map((row) => row.key) },
    }
  },
  themes(problem) {
    const gained = gainsOf(problem)
    return themesWhere({
      [GAIN_THEMES.dora]: gained.includes('dora'),
      [GAIN_THEMES.yaku]: gained.includes('yaku'),
      [GAIN_THEMES.wait]: gained.includes('wait'),
      [GAIN_THEMES.growth]: gained.includes('growth'),
      'speed-first': gained.length === 0,
      'called-sets': problem.position.hand.melds.length > 0,
    })
  },
}
