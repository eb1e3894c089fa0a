/** Any decision of a real game, with every legal action as an answer. Only games give these questions. */
import { writeHand } from '@main/engine/write-position'
import { advise, nameOf } from '@main/players/coach'
import type { Decision } from '@main/players/player'
import type { QuestionOf } from '@shared/drills'
import type { DecisionQuestion } from '@shared/drills/decisions'
import type { RevealedHand } from '@shared/drills/table'
import { exactKey, type Advice } from '@shared/mahjong/coach'
import { fail, ok, unwrap } from '@shared/result'
import { message } from '@shared/text/message'
import { gradeOf } from '../decisions'
import { countDora } from '../decisions/facts'
import { judge } from '../decisions/judge'
import type { Drill, Problem } from '../kit/drill'
import { analyzeRequest } from '../kit/hand-problem'
import { readDecision, readHiddenHands } from '../tables/read'
import { varyTable } from '../tables/vary'
import { explainMove } from './explain'

interface MoveProblem extends Problem<QuestionOf<'move'>> {
  decision: Decision
  revealed: RevealedHand[]
  /** It runs the coach when it is first called, since an import reads every stored answer. */
  advice(): Advice
}

export const movesIn = ({ actions }: Decision): string[] =>
  [...new Set(actions.map((action) => exactKey(nameOf(action))))].sort()

export const moveBody = (dealt: DecisionQuestion, decision: Decision): QuestionOf<'move'> => ({
  ...dealt,
  moves: movesIn(decision),
})

export const moveDrill: Drill<'move', MoveProblem> = {
  read(body) {
    const read = readDecision(body.table)
    if (!read.ok) return read
    const decision = read.value
    if (decision.actions.length < 2 || decision.actions.some(({ type }) => type === 'win'))
      return fail('bad-request', 'moveDrill.faults.noChoice')
    if (movesIn(decision).join() !== body.moves.join())
      return fail('bad-request', 'moveDrill.faults.otherMoves')
    const revealed = readHiddenHands(decision.view, body.secret)
    if (!revealed.ok) return revealed
    let advice: Advice | undefined
    return ok({ body, decision, revealed: revealed.value, advice: () => (advice ??= advise(decision)) })
  },

  grade({ decision, revealed, advice }, { action }) {
    const option = advice().options.find((each) => exactKey(each) === action)
    if (!option) return fail('bad-answer', 'moveDrill.faults.notLegal')
    const explanation = { ...explainMove(decision, advice(), option), revealed }
    return ok({ ...gradeOf(advice(), explanation.options[explanation.chosen]!), explanation })
  },

  themes: ({ decision }) => [decision.view.offer ? 'on-offer' : 'own-turn'],
  hint: ({ decision: { view }, advice }) => [
    message('hints.pushFold.hand', {
      shanten: Math.min(...advice().options.map(({ shanten }) => shanten)),
      dora: countDora(view.position),
    }),
    message('hints.move.wayIn'),
  ],
  solve: ({ advice }) => ({ action: exactKey(advice().options[0]!) }),

  describe({ decision, advice }) {
    const right = advice().options.filter((option) => judge(decision, advice(), option) === 'best')
    return {
      position: analyzeRequest(writeHand(decision.view.position)),
      solution: { actions: right.map(exactKey) },
    }
  },

  vary({ body }, random) {
    const varied = varyTable(body, random)
    return moveBody(varied, unwrap(readDecision(varied.table)))
  },
  signature: ({ decision, advice }) =>
    advice()
      .options.map((option) => `${option.type} ${judge(decision, advice(), option)}`)
      .sort(),
}
