/** The verdict on a choice, by its loss and by how far the common rules of play agree with the coach. */
import { compareProspects, prospectOf } from '@main/engine/analyse'
import type { SeatView } from '@main/engine/game/view'
import { verdictOf, type Footing } from '@main/players/coach/verdict'
import type { Decision } from '@main/players/player'
import type { Plan } from '@shared/drills/decisions'
import type { Verdict } from '@shared/drills/spec'
import { isDiscard, type Advice, type Option } from '@shared/mahjong/coach'
import { isOpen } from '@shared/mahjong/hand'
import {
  countKinds,
  isHonour,
  KIND_COUNT,
  rankOf,
  type Counts,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { nearestByCalling, suggests as callRules } from '../call/rules'
import { REAL_RISK, riskAgainstRiichi, suggests as pushRules } from '../push-fold/rules'
import { suggests as riichiRules } from '../riichi/rules'
import { HOPELESS, isLate } from './facts'
import { ABOUT, areNear, doraLost, lapseOf, rowsOf, SOME_RISK } from './lapse'

/** Nobody knows whether a hand without riichi is ready, so it takes this much risk against one to be sure of a fault. */
const GRAVE_RISK = 0.1
/** Shares of the best discard's useful tiles. */
const [NARROWER, MUCH_NARROWER] = [0.8, 0.5]
/** Good players differ on pushing a hand that wins this often. */
const IN_THE_RACE = 0.2
/** With this many tiles in the wall, there is time to take a hand apart. */
const EARLY = 40
/** An opponent who is ready this often is a threat. */
const LIKELY = 0.5

/** Whether a rule that the books agree on gives the plan of the best option, where that differs from this one's. */
function isBackedByRule(decision: Decision, best: Option, option: Option): boolean {
  const backs = (rules: string[], plan: Plan): boolean => rules.some((rule) => rule.startsWith(`${plan}.`))
  const passes = best.type === 'pass'
  if (decision.view.offer)
    return passes !== (option.type === 'pass') && backs(callRules(decision), passes ? 'pass' : 'call')
  if (!isDiscard(option) || !isDiscard(best)) return false
  return (
    (option.type !== best.type &&
      backs(riichiRules(decision), best.type === 'riichi' ? 'riichi' : 'quiet')) ||
    (Math.abs(option.risk - best.risk) >= SOME_RISK &&
      backs(pushRules(decision), option.risk > best.risk ? 'fold' : 'push'))
  )
}

/** The call brings a closed hand no nearer to ready, or leaves it no yaku while there is time for riichi. */
function isIdleCall(decision: Decision, pass: Option, call: Option): boolean {
  const { view } = decision
  if (isOpen(view.position.hand) || isLate(view)) return false
  const { prospect, canWin, route } = nearestByCalling(decision)
  const isStep = prospect.shanten < prospectOf(view.position).shanten
  return call.win < pass.win && (!isStep || (!canWin && !route))
}

function safetyFooting(view: SeatView, best: Option, option: Option): Footing {
  const riskOf = riskAgainstRiichi(view)
  const beyondBest = option.risk - best.risk
  const isSure = riskOf(option.discard!) - riskOf(best.discard!) >= REAL_RISK || beyondBest >= GRAVE_RISK
  const keepsTheChance = best.shanten <= option.shanten && best.win >= ABOUT * option.win
  const isFree = keepsTheChance || (option.win < HOPELESS && option.shanten > 0) || option.shanten > 1
  if (isFree) return isSure ? 'plain' : beyondBest >= REAL_RISK ? 'usual' : 'disputed'
  return isSure && option.win < IN_THE_RACE ? 'usual' : 'disputed'
}

/** The most finished sets that can be taken from the kinds from `kind` on. */
function mostSets(counts: Counts, kind: Kind): number {
  if (kind === KIND_COUNT) return 0
  const runs = !isHonour(kind) && rankOf(kind) < 8 ? [[kind, kind + 1, kind + 2]] : []
  const taken = [[kind, kind, kind], ...runs].map((set) => {
    const rest = counts.slice()
    return set.every((each) => rest[each]!-- > 0) ? 1 + mostSets(rest, kind) : 0
  })
  return Math.max(mostSets(counts, kind + 1), ...taken)
}

function breaksASet({ position }: SeatView, { discard }: Option): boolean {
  const setsIn = (tiles: Tile[]): number => mostSets(countKinds(tiles), 0)
  const { tiles } = position.hand
  return setsIn(tiles.toSpliced(tiles.indexOf(discard!), 1)) < setsIn(tiles)
}

function speedFooting(view: SeatView, { options, dangers }: Advice, option: Option): Footing {
  const best = options[0]!
  const rowOf = rowsOf(view)
  const { shanten, left } = rowOf(option)
  // Under threat, a slower tile may be the start of a fold.
  const mayFold = dangers.some(({ ready }) => ready >= LIKELY) && option.risk <= best.risk
  if (mayFold || doraLost(view, option, best) < 0) return 'disputed'
  if (shanten > best.shanten && breaksASet(view, option)) return 'plain'
  if (ABOUT * option.winValue > best.winValue) return 'disputed'
  if (shanten === best.shanten) {
    const share = left / rowOf(best).left
    if (share > NARROWER) return 'disputed'
    // Far from ready, good players often give up tiles for a better shape.
    return shanten < 2 || share <= MUCH_NARROWER ? 'plain' : 'usual'
  }
  // Early on, good players step back for a wider hand, but then they take about the widest.
  const widest = Math.max(
    ...options.filter(isDiscard).map((each) => (each.shanten === shanten ? rowOf(each).left : 0)),
  )
  if (left <= NARROWER * widest) return 'plain'
  return best.shanten > 0 && view.tilesLeft >= EARLY ? 'disputed' : 'usual'
}

function valueFooting(view: SeatView, best: Option, option: Option): Footing {
  const rowOf = rowsOf(view)
  // Good players often let a lone dora go, while that is still safe.
  const isUsed = view.position.hand.tiles.filter((tile) => areNear(tile, option.discard!, 1)).length > 1
  const losesDora = isUsed && doraLost(view, option, best) > 0
  if (losesDora && compareProspects(rowOf(option), rowOf(best)) >= 0) return 'plain'
  // Such a discard throws away the only yaku. Further from ready, the coach may just fail to see one.
  return option.shanten < 2 && best.win >= 2 * HOPELESS && option.win < best.win / 2 ? 'usual' : 'disputed'
}

function footingByCount(decision: Decision, advice: Advice, option: Option): Footing {
  const [{ view }, best] = [decision, advice.options[0]!]
  switch (lapseOf(decision, advice, option)) {
    case 'push':
    case 'unsafe':
      return safetyFooting(view, best, option)
    case 'fold':
      return best.shanten === 0 && option.shanten > 0 && best.risk - option.risk < REAL_RISK
        ? 'usual'
        : 'disputed'
    case 'step':
    case 'narrow':
      return speedFooting(view, advice, option)
    case 'seen':
      return option.shanten === best.shanten && speedFooting(view, advice, option) === 'plain'
        ? 'plain'
        : 'usual'
    case 'value':
      return valueFooting(view, best, option)
    case 'call':
      return isIdleCall(decision, best, option) ? 'plain' : 'usual'
    default:
      return 'disputed'
  }
}

function footingOf(decision: Decision, advice: Advice, option: Option): Footing {
  const footing = footingByCount(decision, advice, option)
  return footing === 'disputed' && isBackedByRule(decision, advice.options[0]!, option) ? 'usual' : footing
}

/** The verdict on one of the advice's options, in every drill and in the review of a game. */
export const judge = (decision: Decision, advice: Advice, option: Option): Verdict =>
  verdictOf(decision, advice, option, () => footingOf(decision, advice, option))
