import type { Level } from '@shared/drills/spec'
import { yaku as spec } from '@shared/drills/yaku'
import type { Drill } from '../drill'
import { winProposer, type Course } from '../wins/generate'
import { anyTrap, anyYaku, everyday, mixOf, PATTERN_YAKU, RARE_YAKU, YAKUMAN } from '../wins/recipes'
import { hasTheme, scoreRequest, themesAmong, winIn, type ScoredWin } from '../wins/scored-win'
import { hanAnswer } from '../wins/slips'
import { essenceOfWin, varyWin } from '../wins/vary'
import { gradeYaku } from './grade'

const allows = (win: ScoredWin): boolean => !hasTheme(win, 'yakuman')
const traps = anyTrap('two-readings', 'discard-triplet')

const COURSES: Record<Level, Course> = {
  1: { menu: everyday, plain: true, allows },
  2: { menu: everyday, allows },
  3: { menu: anyYaku(PATTERN_YAKU), allows },
  4: { menu: mixOf([anyYaku(RARE_YAKU), 7], [traps, 3]), allows },
  5: { menu: mixOf([anyYaku([...PATTERN_YAKU, ...RARE_YAKU]), 5], [traps, 1], [anyYaku(YAKUMAN), 4]) },
}

export const yaku: Drill<'yaku'> = {
  proposer: (brief) => winProposer(COURSES[brief.level], brief),
  themes: (question) => themesAmong(spec.themes, question),
  solve(question) {
    const { score } = winIn(question)
    return { yaku: score.yaku.map(({ id }) => id), han: hanAnswer(score) }
  },
  grade: gradeYaku,
  describe(question) {
    const { yaku, han, yakuman } = winIn(question).score
    return {
      position: scoreRequest(question),
      solution: { yaku: yaku.map(({ id }) => id), ...(yakuman ? { yakuman } : { han }) },
    }
  },
  vary: varyWin,
  essence: essenceOfWin,
}
