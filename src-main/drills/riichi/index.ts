/** With a closed hand that is ready: declare riichi, or stay quiet. The answer is the plan and its discard. */
import { discardTable } from '@main/engine/analyse'
import { isDiscard } from '@shared/mahjong/coach'
import { kindOf, parseTile } from '@shared/mahjong/tiles'
import { fail } from '@shared/result'
import { message } from '@shared/text/message'
import { decisionDrill } from '../decisions'
import { firstOfEach, type Dilemma } from '../decisions/dilemma'
import { countDora, inRiichi, isGoodWait, prospectAfter, tableThemes } from '../decisions/facts'
import { inTheLastRound, readyDraws, withDraw, withMoreDora } from '../decisions/redeal'
import { themesWhere } from '../kit/drill'
import { explain, ruleOf, suggests, type Rule } from './rules'

/** A turn is tried with this many of the draws that would make the hand ready. */
const DRAWS = 5

const riichiOrQuiet: Dilemma<'riichi', Rule> = {
  faultIn: ({ actions }) =>
    actions.some((action) => action.type === 'discard' && action.riichi)
      ? undefined
      : fail('bad-request', 'decisions.faults.noRiichi'),
  bodyOf: (dealt) => dealt,
  answersIn: (options) =>
    firstOfEach(options, ({ key }) => key)
      .filter(isDiscard)
      .map((option) => ({ ...option, plan: option.type === 'riichi' ? 'riichi' : 'quiet' })),
  keysOf: ({ key }) => [key],
  refuse(action, { view }) {
    const key = action.replace('riichi ', '')
    const tile = view.position.hand.tiles.find((each) => kindOf(each) === parseTile(key))
    return tile === undefined
      ? fail('bad-answer', 'answerFaults.notHeld', { key })
      : fail('bad-answer', 'decisions.faults.notReady', { tile: { tile } })
  },

  themes({ view }) {
    const isGood = isGoodWait(discardTable(view.position)[0]!)
    return themesWhere({
      'against-riichi': inRiichi(view).length > 0,
      ...tableThemes(view),
      'good-wait': isGood,
      'poor-wait': !isGood,
    })
  },

  hint: ({ view }) => [
    message('hints.riichi.wait', {
      left: discardTable(view.position)[0]!.left,
      dora: countDora(view.position),
    }),
    message('hints.riichi.wayIn'),
  ],
  ruleOf,
  explain,

  momentsNear(turn, random) {
    const moments = readyDraws(turn, random)
      .slice(0, DRAWS)
      .map((tile) => withDraw(turn, tile))
    return moments.flatMap((moment) => [
      moment,
      ...withMoreDora(moment, random),
      ...inTheLastRound(moment, random.pick(['ahead', 'behind']), random),
    ])
  },
  needsThreat: (rule) => rule === 'quiet.threat',
  suggests,
  // Where the best quiet discard gives up being ready, the question is another one.
  isRealChoice: ({ best }) => best.shanten === 0,
  isNatural: (option, { view, best }) =>
    option.shanten === 0 && prospectAfter(view, option).left >= prospectAfter(view, best).left,

  // prettier-ignore
  levels: {
    riichi: {
      1: ['riichi.noYaku'],
      2: ['riichi.goodWait', 'riichi.noYaku'],
      3: ['riichi.goodWait', 'riichi.someYaku', 'riichi.doubles'],
      4: ['riichi.goodWait', 'riichi.someYaku', 'riichi.doubles'],
      5: ['riichi.goodWait', 'riichi.doubles', 'riichi.placement'],
    },
    quiet: {
      1: ['quiet.big'],
      2: ['quiet.big', 'quiet.thin'],
      3: ['quiet.big', 'quiet.thin', 'quiet.furiten'],
      4: ['quiet.threat', 'quiet.late', 'quiet.thin', 'quiet.placement'],
      5: ['quiet.threat', 'quiet.placement'],
    },
  },
}

export const riichiDrill = decisionDrill(riichiOrQuiet)
