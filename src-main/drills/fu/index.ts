import { equalScores } from '@main/engine/riichi/score'
import type { QuestionOf } from '@shared/drills'
import { FU_PARTS, fuSpec, type FuExplanation, type FuPart } from '@shared/drills/scoring'
import type { Grade } from '@shared/drills/spec'
import type { FuItem, Score } from '@shared/mahjong/riichi/score'
import { parseCount } from '@shared/notation/answers'
import { fail, ok, type Result } from '@shared/result'
import type { Drill } from '../kit/drill'
import {
  explainWin,
  NARROW_WAITS,
  readWinProblem,
  scoreRequest,
  themesAmong,
  type WinProblem,
} from '../wins/scored-win'
import { fuSlip, totalSlip } from '../wins/slips'
import { varyWin, winSignature } from '../wins/vary'
import { grouped, groupsOf, proposer } from './generate'
import { fuChoices, fuHint } from './help'

function partOf({ reason, group }: FuItem): FuPart | undefined {
  if (NARROW_WAITS.includes(reason)) return 'wait'
  return group ?? (reason === 'base' ? undefined : 'win')
}

/** In the order of `FU_PARTS`. */
const partsOf = ({ fu }: Score): number[] =>
  FU_PARTS.map((part) => fu!.items.reduce((sum, item) => sum + (partOf(item) === part ? item.fu : 0), 0))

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
  proposer,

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
