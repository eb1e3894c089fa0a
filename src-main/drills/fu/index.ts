import { equalScores, rejectedReadings } from '@main/engine/riichi/score'
import type { QuestionOf } from '@shared/drills'
import { FU_PARTS, fuSpec, type FuExplanation, type FuPart } from '@shared/drills/scoring'
import type { Grade, Level } from '@shared/drills/spec'
import type { FuItem, Score } from '@shared/mahjong/riichi/score'
import { formatMeld, formatTiles } from '@shared/notation'
import { parseCount } from '@shared/notation/answers'
import { fail, ok, type Result } from '@shared/result'
import type { Drill } from '../kit/drill'
import { winProposer, type WinLevel } from '../wins/generate'
import { anyTrap, everyday, mixOf } from '../wins/recipes'
import {
  explainWin,
  hasTheme,
  NARROW_WAITS,
  readWinProblem,
  scoreRequest,
  themesAmong,
  type ScoredWin,
  type WinProblem,
} from '../wins/scored-win'
import { fuSlip, totalSlip } from '../wins/slips'
import { varyWin, winSignature } from '../wins/vary'
import { fuChoices, fuHint } from './help'

function partOf({ reason, group }: FuItem): FuPart | undefined {
  if (NARROW_WAITS.includes(reason)) return 'wait'
  return group ?? (reason === 'base' ? undefined : 'win')
}

/** In the order of `FU_PARTS`. */
const partsOf = ({ fu }: Score): number[] =>
  FU_PARTS.map((part) => fu!.items.reduce((sum, item) => sum + (partOf(item) === part ? item.fu : 0), 0))

/** Showing the groups takes the choice of reading away, so only a hand with no such choice is shown so. */
const hasOneCount = ({ winning, score }: ScoredWin): boolean =>
  score.arrangement.form === 'standard' &&
  rejectedReadings(winning).length === 0 &&
  equalScores(winning, score).every(({ fu }) => fu?.raw === score.fu?.raw)

const groupsOf = ({ arrangement: { groups } }: Score): QuestionOf<'fu'>['groups'] => ({
  tiles: groups.map(({ slots, meld, shape }) => {
    const tiles = slots.map(({ tile }) => tile)
    const isSet = meld && shape !== 'pair' && shape !== 'orphans'
    return isSet ? formatMeld({ shape, tiles, concealed: meld === 'concealed' }) : formatTiles(tiles)
  }),
  winning: groups.findIndex(({ slots }) => slots.some(({ role }) => role === 'drawn')),
})

const LAST_GROUPED_LEVEL = 2

const RECIPES_BY_LEVEL: Record<Level, WinLevel['pickRecipe']> = {
  1: everyday,
  2: anyTrap(
    'quads',
    'quads',
    'discard-triplet',
    'discard-triplet',
    'value-pair',
    'double-wind-pair',
    'pinfu-self-draw',
    'open-30',
  ),
  3: everyday,
  4: anyTrap(
    'pinfu-self-draw',
    'open-30',
    'seven-pairs',
    'two-readings',
    'two-readings',
    'discard-triplet',
    'double-wind-pair',
  ),
  5: mixOf(
    [anyTrap('high-fu', 'quads'), 7],
    [anyTrap('two-readings', 'discard-triplet', 'double-wind-pair'), 3],
  ),
}

const grouped = ({ body, score }: WinProblem): QuestionOf<'fu'> => ({ ...body, groups: groupsOf(score) })

function wrongParts(score: Score, typed: string[]): Result<FuExplanation['wrongParts']> {
  const wrong = []
  for (const [index, fu] of partsOf(score).entries()) {
    const given = parseCount(typed[index]!, 'fu')
    if (!given.ok) return given
    if ((given.value ?? 0) !== fu) wrong.push({ part: FU_PARTS[index]!, given: given.value ?? 0, fu })
  }
  return ok(wrong)
}

function gradeOf({ wrongParts, isTotalRight, slip }: FuExplanation): Grade {
  if (isTotalRight && !wrongParts.length) return { verdict: 'best', cost: 0 }
  return isTotalRight || slip?.type === 'rounding'
    ? { verdict: 'close', cost: 0.2 }
    : { verdict: 'mistake', cost: 0.5 }
}

export const fuDrill: Drill<'fu', WinProblem<QuestionOf<'fu'>>> = {
  proposer(options) {
    const byGroup = options.level <= LAST_GROUPED_LEVEL
    const allows = (win: ScoredWin): boolean =>
      !hasTheme(win, 'limit-hands') && (!byGroup || hasOneCount(win))
    const propose = winProposer({ pickRecipe: RECIPES_BY_LEVEL[options.level], allows }, options)
    return () => {
      const win = propose()
      return win && byGroup ? grouped(win) : win?.body
    }
  },

  read(body) {
    const win = readWinProblem(body)
    if (!win.ok) return win
    const { score } = win.value
    if (!score.fu) return fail('bad-request', 'questionFaults.noFu')
    const [shown, own] = [body.groups, groupsOf(score)!]
    const fits = !shown || (shown.winning === own.winning && shown.tiles.join() === own.tiles.join())
    return fits ? win : fail('bad-request', 'questionFaults.wrongGroups')
  },

  themes: (win) => themesAmong(fuSpec.themes, win),
  solve({ body, score }) {
    return { fu: `${score.fu!.rounded}`, ...(body.groups && { parts: partsOf(score).map(String) }) }
  },
  hint: ({ score }) => [fuHint(score)],
  choices: ({ score }, random) => fuChoices(score, random),
  grade(win, answer) {
    const total = parseCount(answer.fu, 'fu')
    if (!total.ok) return total
    if (total.value === null) return fail('bad-answer', 'answerFaults.noTotal')
    // A choice at level 1 gives the total alone.
    const parts = win.body.groups && answer.parts
    const wrong = parts ? wrongParts(win.score, parts) : ok([])
    if (!wrong.ok) return wrong

    const matched = equalScores(win.winning, win.score).find(({ fu }) => fu?.rounded === total.value)
    const explained = explainWin(win, matched ?? win.score)
    // A wrong part says more than a guess from the total can.
    const slip =
      matched || wrong.value.length
        ? null
        : parts
          ? totalSlip(win.score.fu!, total.value)
          : fuSlip(explained, total.value)
    const explanation = { ...explained, wrongParts: wrong.value, isTotalRight: !!matched, slip }
    return ok({ ...gradeOf(explanation), explanation })
  },
  describe({ body, score }) {
    return {
      position: scoreRequest(body),
      solution: { fu: score.fu!.rounded, ...(body.groups && { parts: partsOf(score) }) },
    }
  },
  vary(problem, random) {
    const varied = varyWin(problem, random)
    return varied?.body.groups ? grouped(varied) : varied?.body
  },
  signature: winSignature,
}
