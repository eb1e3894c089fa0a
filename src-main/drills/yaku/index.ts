import type { QuestionOf } from '@shared/drills'
import { yakuSpec } from '@shared/drills/scoring'
import type { Level } from '@shared/drills/spec'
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
import { gradeYaku } from './grade'
import { yakuChoices, yakuHint } from './help'

const allows = (win: ScoredWin): boolean => !hasTheme(win, 'yakuman')
const traps = anyTrap('two-readings', 'discard-triplet')

const WIN_LEVELS: Record<Level, WinLevel> = {
  1: { pickRecipe: everyday, plain: true, allows },
  2: { pickRecipe: everyday, allows },
  3: { pickRecipe: anyYaku(PATTERN_YAKU), allows },
  4: { pickRecipe: mixOf([anyYaku(RARE_YAKU), 7], [traps, 3]), allows },
  5: { pickRecipe: mixOf([anyYaku([...PATTERN_YAKU, ...RARE_YAKU]), 5], [traps, 1], [anyYaku(YAKUMAN), 4]) },
}

export const yakuDrill: Drill<'yaku', WinProblem<QuestionOf<'yaku'>>> = {
  proposer(options) {
    const propose = winProposer(WIN_LEVELS[options.level], options)
    return () => propose()?.body
  },
  read: readWinProblem,
  themes: (win) => themesAmong(yakuSpec.themes, win),
  solve({ score }) {
    return { yaku: score.yaku.map(({ id }) => id), han: hanAnswer(score) }
  },
  hint: ({ score }) => yakuHint(score),
  choices: yakuChoices,
  grade: gradeYaku,
  describe({ body, score }) {
    const { yaku, han, yakuman } = score
    return {
      position: scoreRequest(body),
      solution: { yaku: yaku.map(({ id }) => id), ...(yakuman ? { yakuman } : { han }) },
    }
  },
  vary: (problem, random) => varyWin(problem, random)?.body,
  signature: winSignature,
}
