import type { QuestionOf } from '@shared/drills'
import { scoreSpec } from '@shared/drills/scoring'
import type { Level } from '@shared/drills/spec'
import { formatPayments } from '@shared/mahjong/points'
import type { Drill } from '../kit/drill'
import { winProposer, type WinLevel } from '../wins/generate'
import { anyTrap, anyYaku, everyday, mixOf, PATTERN_YAKU, RARE_YAKU, YAKUMAN } from '../wins/recipes'
import {
  hasTheme,
  readWinProblem,
  scoreRequest,
  themesAmong,
  type ScoredWin,
  type WinProblem,
} from '../wins/scored-win'
import { hanAnswer } from '../wins/slips'
import { varyWin, winSignature } from '../wins/vary'
import { gradeScore } from './grade'
import { scoreChoices, scoreHint } from './help'

const specialFu = anyTrap('pinfu-self-draw', 'open-30', 'seven-pairs', 'value-pair', 'discard-triplet')
const hardCases = anyTrap('two-readings', 'quads', 'edge-of-mangan', 'double-wind-pair', 'discard-triplet')

const WIN_LEVELS: Record<Level, WinLevel> = {
  1: { pickRecipe: everyday, plain: true },
  2: { pickRecipe: everyday },
  3: { pickRecipe: mixOf([specialFu, 7], [anyYaku(PATTERN_YAKU), 3]), honba: 0.4 },
  4: { pickRecipe: hardCases, honba: 0.5 },
  5: {
    pickRecipe: mixOf(
      [hardCases, 3],
      [anyTrap('high-fu'), 2],
      [anyYaku([...PATTERN_YAKU, ...RARE_YAKU]), 4],
      [anyYaku(YAKUMAN), 1.5],
    ),
    honba: 0.6,
  },
}

export const scoreDrill: Drill<'score', WinProblem<QuestionOf<'score'>>> = {
  proposer(options) {
    const asks = options.settings.scoreAsks
    const isFuAlone = asks.every((step) => step === 'fu')
    const allows = (win: ScoredWin): boolean =>
      !(isFuAlone && hasTheme(win, 'limit-hands')) && (options.level === 5 || !hasTheme(win, 'yakuman'))
    const propose = winProposer({ ...WIN_LEVELS[options.level], allows }, options)
    return () => {
      const win = propose()
      return win && { ...win.body, asks }
    }
  },
  read: readWinProblem,
  themes: (win) => themesAmong(scoreSpec.themes, win),
  solve({ body, score }) {
    const all = {
      han: hanAnswer(score),
      fu: `${score.fu?.rounded ?? ''}`,
      payment: formatPayments(score.payout.payments),
    }
    return Object.fromEntries(body.asks.map((step) => [step, all[step]]))
  },
  hint: scoreHint,
  choices: scoreChoices,
  grade: gradeScore,
  describe({ body, score }) {
    const { han, fu, yakuman, payout } = score
    return {
      position: scoreRequest(body),
      solution: { ...(fu ? { han, fu: fu.rounded } : { yakuman }), payments: payout.payments },
    }
  },
  vary: (problem, random) => varyWin(problem, random)?.body,
  signature: winSignature,
}
