/** Against a threat: play on for the win, or give the hand up. The answer is a tile, with riichi or without. */
import { discardTable } from '@main/engine/analyse'
import type { SeatView } from '@main/engine/game/view'
import { isDiscard, type Option } from '@shared/mahjong/coach'
import { formatTile, kindOf, parseTile } from '@shared/mahjong/tiles'
import { fail } from '@shared/result'
import { message } from '@shared/text/message'
import { decisionDrill } from '../decisions'
import { firstOfEach, type Dilemma, type PlannedOption } from '../decisions/dilemma'
import {
  countDora,
  inRiichi,
  isUseful,
  prospectAfter,
  prospectBeforeDraw,
  tableThemes,
} from '../decisions/facts'
import { inTheLastRound, undrawn, withDraw, withMoreDora } from '../decisions/redeal'
import { themesWhere } from '../kit/drill'
import { explain, REAL_RISK, riskAgainstRiichi, ruleOf, safeAgainstAll, suggests, type Rule } from './rules'

/** A tile within this of the least risk is a way to fold. */
const AS_SAFE = 0.015
/** A turn is tried with this many draws that help the hand, and as many that do not, of the more dangerous sort. */
const DRAWS = 3

const tileKey = ({ discard }: Option): string => formatTile(kindOf(discard!))
const shantenOf = ({ position }: SeatView): number => discardTable(position)[0]!.shanten

/** To push is to take a real risk, or any risk that keeps the hand as near to ready as it can be. */
function answersIn(all: Option[]): PlannedOption[] {
  const options = firstOfEach(all.filter(isDiscard), tileKey)
  const nearest = Math.min(...options.map(({ shanten }) => shanten))
  const safest = Math.min(...options.map(({ risk }) => risk))
  return options.map((option) => ({
    ...option,
    plan: option.risk - safest > (option.shanten === nearest ? AS_SAFE : REAL_RISK) ? 'push' : 'fold',
  }))
}

const pushOrFold: Dilemma<'push-fold', Rule> = {
  faultIn: ({ view, actions }) =>
    view.seats[view.seat]!.riichi || !actions.some(({ type }) => type === 'discard')
      ? fail('bad-request', 'decisions.faults.notATurn')
      : undefined,
  bodyOf: (dealt) => dealt,
  answersIn,
  keysOf: (option, { options }) =>
    [tileKey(option), `riichi ${tileKey(option)}`].filter((key) => options.some((each) => each.key === key)),
  refuse(key, { view }) {
    const tile = view.position.hand.tiles.find((each) => kindOf(each) === parseTile(key))
    return tile === undefined
      ? fail('bad-answer', 'answerFaults.notHeld', { key })
      : fail('bad-answer', 'decisions.faults.forbidden', { tile: { tile } })
  },

  themes({ view }) {
    const [threats, isReady] = [inRiichi(view), shantenOf(view) === 0]
    return themesWhere({
      'two-threats': threats.length > 1,
      ...tableThemes(view),
      'dealer-threat': threats.includes(view.dealer),
      'ready-hand': isReady,
      'unready-hand': !isReady,
    })
  },

  hint: ({ view }) => [
    message('hints.pushFold.hand', { shanten: shantenOf(view), dora: countDora(view.position) }),
    message('hints.pushFold.wayIn'),
  ],
  ruleOf,
  explain,

  momentsNear(turn, random) {
    const { view } = turn
    if (!inRiichi(view).length || !view.position.hand.tiles.some(safeAgainstAll(view))) return []
    const [before, wall] = [prospectBeforeDraw(view), undrawn(turn.table, random)]
    const riskOf = riskAgainstRiichi(view)
    const draws = [
      ...wall.filter((tile) => isUseful(before, tile)).slice(0, DRAWS),
      ...wall
        .filter((tile) => !isUseful(before, tile))
        .slice(0, 3 * DRAWS)
        .sort((a, b) => riskOf(b) - riskOf(a))
        .slice(0, DRAWS),
    ]
    const moments = draws.map((tile) => withDraw(turn, tile))
    return random.shuffled(
      moments.flatMap((moment) => [
        moment,
        ...withMoreDora(moment, random),
        ...inTheLastRound(moment, random.pick(['farAhead', 'behind']), random),
      ]),
    )
  },
  needsThreat: () => true,
  suggests,

  isRealChoice({ view, options, best }, rival) {
    const push = best.plan === 'push' ? best : rival
    const beyondSafest = ({ risk }: Option): number => risk - Math.min(...options.map((each) => each.risk))
    const costsAStep = options.every(({ plan, shanten }) => shanten >= push.shanten + Number(plan === 'fold'))
    const isSafe = safeAgainstAll(view)
    // A tile that is safe against the riichi looks like a fold, even where an open hand may want it.
    const foldsAreFolds = options.every(({ plan, discard }) => plan === 'fold' || !isSafe(discard!))
    return (
      costsAStep &&
      foldsAreFolds &&
      beyondSafest(push) >= REAL_RISK &&
      (best === push || isSafe(best.discard!))
    )
  },

  isNatural(option, { view, best }) {
    if (best.plan === 'push')
      return (
        option.shanten === best.shanten && prospectAfter(view, option).left >= prospectAfter(view, best).left
      )
    return option.risk <= best.risk || safeAgainstAll(view)(option.discard!)
  },

  // prettier-ignore
  levels: {
    push: {
      1: ['push.strong'],
      2: ['push.goodWait', 'push.strong'],
      3: ['push.valuable', 'push.goodWait', 'push.nearAndValuable'],
      4: ['push.valuable', 'push.nearAndValuable'],
      5: ['push.valuable', 'push.nearAndValuable', 'push.draw', 'push.placement'],
    },
    fold: {
      1: ['fold.farAndCheap', 'fold.far', 'fold.cheap', 'fold.twoThreats'],
      2: ['fold.cheap', 'fold.twoThreats', 'fold.late'],
      3: ['fold.dangerous', 'fold.twoThreats', 'fold.poorWait'],
      4: ['fold.poorWait', 'fold.dangerous', 'fold.placement'],
      5: ['fold.poorWait', 'fold.placement'],
    },
  },
}

export const pushFoldDrill = decisionDrill(pushOrFold)
