/** Why the coach's choice beats another at any decision, and the drill that asks about it. */
import { compareDiscards } from '@main/engine/blocks'
import type { SeatView } from '@main/engine/game/view'
import { tilesOnShow } from '@main/engine/position'
import type { Decision } from '@main/players/player'
import type { DecisionKind, Lapse, MoveExplanation, Reasoning } from '@shared/drills/decisions'
import { nearestHundred, shortRisk, type Advice, type Option } from '@shared/mahjong/coach'
import { isOpen } from '@shared/mahjong/hand'
import { sortTiles } from '@shared/mahjong/tiles'
import { message, type Message } from '@shared/text/message'
import { moveName } from '@shared/text/names'
import { callDrill } from '../call'
import { shantenText } from '../call/rules'
import type { DecisionDrill } from '../decisions'
import { HOPELESS, inRiichi, placeOf } from '../decisions/facts'
import { judge } from '../decisions/judge'
import { ABOUT, areNear, doraLost, lapseOf, rowsOf, SOME_RISK } from '../decisions/lapse'
import { pushFoldDrill } from '../push-fold'
import { REAL_RISK } from '../push-fold/rules'
import { riichiDrill } from '../riichi'

export const DECISION_DRILLS: { [K in DecisionKind]: DecisionDrill<K> } = {
  'push-fold': pushFoldDrill,
  riichi: riichiDrill,
  call: callDrill,
}

const KIND_OF_LAPSE: Partial<Record<Lapse, DecisionKind>> = {
  push: 'push-fold',
  unsafe: 'push-fold',
  fold: 'push-fold',
  riichi: 'riichi',
  quiet: 'riichi',
  call: 'call',
  pass: 'call',
  otherCall: 'call',
}

/** The drill whose subject a choice belongs to, if any. `lapse` is null for a choice that is as good as the best. */
export function kindFor({ view }: Decision, option: Option, lapse: Lapse | null): DecisionKind | undefined {
  if (lapse) return KIND_OF_LAPSE[lapse]
  if (view.offer) return 'call'
  if (option.type === 'riichi') return 'riichi'
  return inRiichi(view).length || option.risk >= REAL_RISK ? 'push-fold' : undefined
}

const discardsOf = (best: Option, other: Option) => ({
  best: { tile: best.discard! },
  other: { tile: other.discard! },
})

function countsText(view: SeatView, best: Option, other: Option): Message {
  const [better, worse] = [best, other].map(rowsOf(view))
  return message(better!.shanten === worse!.shanten ? 'moveDrill.counts' : 'moveDrill.steps', {
    ...discardsOf(best, other),
    bestLeft: better!.left,
    otherLeft: worse!.left,
    isReady: best.shanten === 0,
    bestDistance: shantenText(best.shanten),
    otherDistance: shantenText(other.shanten),
  })
}

function worthText(best: Option, other: Option): Message {
  const both = { best: moveName(best), other: moveName(other) }
  if (other.win >= HOPELESS && ABOUT * best.winValue > other.winValue)
    return message('moveDrill.values', {
      ...both,
      bestValue: nearestHundred(best.winValue),
      otherValue: nearestHundred(other.winValue),
    })
  if (best.win - other.win >= 0.015)
    return message('moveDrill.chances', { ...both, bestWin: best.win, otherWin: other.win })
  return message('moveDrill.worth', { ...both, points: nearestHundred(best.worth - other.worth) })
}

/** The tiles on show that could have joined the one that the coach discards. */
function goneText({ position }: SeatView, { discard }: Option): Message[] {
  const gone = sortTiles(tilesOnShow(position).filter((tile) => areNear(tile, discard!, 2)))
  return gone.length ? [message('moveDrill.gone', { best: { tile: discard! }, gone: { shape: gone } })] : []
}

/** The rule of thumb of Best discard, where the coach's choice is the widest and a rule decides. */
function speedReason(view: SeatView, best: Option, other: Option, lapse: 'step' | 'narrow'): Message {
  const rowOf = rowsOf(view)
  const cause = rowOf(best).best ? compareDiscards(view.position, rowOf(best), rowOf(other)).cause : null
  return cause && (lapse === 'narrow' || cause.id === 'belongsToNone')
    ? message(`causes.${cause.id}.rule`, { count: cause.count })
    : message(`moveDrill.reasons.${lapse === 'step' && best.shanten === 0 ? 'ready' : lapse}`)
}

function valueReason(view: SeatView, best: Option, other: Option): Message {
  if (doraLost(view, other, best) > 0) return message('moveDrill.reasons.dora')
  if (isOpen(view.position.hand) && other.win < best.win / 2) return message('moveDrill.reasons.canWin')
  return message(`moveDrill.reasons.${ABOUT * best.winValue > other.winValue ? 'value' : 'shape'}`)
}

/** For a choice that follows the same plan as the best, or one that no other drill asks about. */
function ownReasoning(view: SeatView, { options }: Advice, other: Option, lapse: Lapse): Reasoning {
  const best = options[0]!
  const isSafest = options.every(({ risk }) => risk + SOME_RISK > best.risk)
  const worth = worthText(best, other)
  switch (lapse) {
    case 'push':
    case 'unsafe':
      return {
        reason: message(`moveDrill.reasons.${best.win < HOPELESS && isSafest ? 'safest' : 'safer'}`),
        grounds: [
          message('moveDrill.risks', {
            ...discardsOf(best, other),
            bestRisk: shortRisk(best.risk),
            otherRisk: shortRisk(other.risk),
          }),
        ],
      }
    case 'step':
    case 'narrow':
      return { reason: speedReason(view, best, other, lapse), grounds: [countsText(view, best, other)] }
    case 'value':
      return { reason: valueReason(view, best, other), grounds: [worth] }
    case 'seen':
      return {
        reason: message('moveDrill.reasons.seen'),
        grounds: [
          ...goneText(view, best),
          best.shanten === other.shanten ? countsText(view, best, other) : worth,
        ],
      }
    case 'fold':
      return {
        reason: message(`moveDrill.reasons.${lapse}`),
        grounds: [countsText(view, best, other), worth],
      }
    default:
      return { reason: message(`moveDrill.reasons.${lapse}`), grounds: [worth] }
  }
}

/** For one of the advice's options that is worse than the best. */
export function reasoningFor(decision: Decision, advice: Advice, option: Option, lapse: Lapse): Reasoning {
  // Between two tiles that keep the hand as near, the point is their risks, and not whether to fold.
  const kind = lapse === 'unsafe' ? undefined : KIND_OF_LAPSE[lapse]
  return (
    (kind && DECISION_DRILLS[kind].contrast(decision, advice, option)) ??
    ownReasoning(decision.view, advice, option, lapse)
  )
}

/** A choice that is right is explained against the nearest one that is not. */
export function explainMove(
  decision: Decision,
  advice: Advice,
  option: Option,
): Omit<MoveExplanation, 'revealed'> {
  const options = advice.options.map((each) => ({ ...each, verdict: judge(decision, advice, each) }))
  const chosen = advice.options.indexOf(option)
  const isRight = options[chosen]!.verdict === 'best'
  const rival = isRight ? advice.options[options.findIndex(({ verdict }) => verdict !== 'best')] : option
  const lapse = rival ? lapseOf(decision, advice, rival) : null
  return {
    ...(lapse
      ? reasoningFor(decision, advice, rival!, lapse)
      : { reason: message('moveDrill.reasons.level'), grounds: [] }),
    lapse,
    options,
    chosen,
    dangers: advice.dangers,
    placement: advice.placement && { ...advice.placement, place: placeOf(decision.view) },
  }
}
