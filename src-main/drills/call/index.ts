/** With a discard on offer: call it, or pass. The discard that follows a call is not asked. */
import { prospectOf } from '@main/engine/analyse'
import { legalActions } from '@main/engine/game/actions'
import { othersAfter } from '@main/engine/game/table'
import { safeAgainst } from '@main/engine/game/view'
import { doraCount } from '@main/engine/riichi/dora'
import { nameOf } from '@main/players/coach'
import type { Decision } from '@main/players/player'
import { isOpen } from '@shared/mahjong/hand'
import { countKinds, type Tile } from '@shared/mahjong/tiles'
import { fail } from '@shared/result'
import { message } from '@shared/text/message'
import { decisionDrill } from '../decisions'
import { firstOfEach, type Dilemma } from '../decisions/dilemma'
import { countDora, inRiichi, isUseful, prospectBeforeDraw, tableThemes } from '../decisions/facts'
import { afterDiscarding, undrawn, withDraw, withMoreDora } from '../decisions/redeal'
import { themesWhere } from '../kit/drill'
import { explain, nearestByCalling, ruleOf, shantenText, suggests, type Rule } from './rules'

/** A turn is tried with this many draws that would finish another player's triplet, and as many of any sort. */
const DRAWS = 3
/** The ponds of earlier turns are too bare to look like a game in play. */
const FIRST_TURN = 3

const callsIn = ({ actions }: Decision): string[] =>
  [...new Set(actions.flatMap((action) => (action.type === 'call' ? nameOf(action).key : [])))].sort()

const callOrPass: Dilemma<'call', Rule> = {
  faultIn: ({ actions }) =>
    actions.some(({ type }) => type === 'call') ? undefined : fail('bad-request', 'decisions.faults.noCall'),
  bodyOf: (dealt, decision) => ({ ...dealt, calls: callsIn(decision) }),
  answersIn: (options) =>
    firstOfEach(options, ({ key }) => key).map((option) => ({
      ...option,
      plan: option.type === 'pass' ? 'pass' : 'call',
    })),
  keysOf: ({ key }) => [key],
  refuse: () => fail('bad-answer', 'decisions.faults.notOffered'),

  themes(decision) {
    const { view } = decision
    const sequences = callsIn(decision).map((key) => key.startsWith('chi'))
    return themesWhere({
      'against-riichi': inRiichi(view).length > 0,
      ...tableThemes(view),
      'open-hand': isOpen(view.position.hand),
      triplets: sequences.includes(false),
      sequences: sequences.includes(true),
    })
  },

  hint: (decision) => [
    message('hints.call.steps', {
      before: shantenText(prospectOf(decision.view.position).shanten),
      after: shantenText(nearestByCalling(decision).prospect.shanten),
      dora: countDora(decision.view.position),
    }),
    message('hints.call.wayIn'),
  ],
  ruleOf,
  explain,

  // The seat throws a tile that it has no use for. Against a riichi, that must be a safe one.
  momentsNear(turn, random) {
    const { view } = turn
    if (view.position.ownDiscards.length < FIRST_TURN) return []
    const [before, others] = [prospectBeforeDraw(view), othersAfter(turn.table, turn.seat)]
    const tests = inRiichi(view).map((seat) => safeAgainst(view, seat))
    const isSpare = (tile: Tile): boolean =>
      !isUseful(before, tile) &&
      !doraCount(tile, view.position.indicators) &&
      tests.every((isSafe) => isSafe(tile))
    const spare = [...new Set(undrawn(turn.table, random).filter(isSpare))]
    const pairs = others.map((seat) => countKinds(turn.table.seats[seat]!.hand.tiles))
    const paired = spare.filter((tile) => pairs.some((counts) => counts[tile] === 2))
    return [...new Set([...paired.slice(0, DRAWS), ...spare.slice(0, DRAWS)])].flatMap((tile) => {
      const table = afterDiscarding(withDraw(turn, tile), tile)
      if (others.some((seat) => table.seats[seat]!.waits.includes(tile))) return []
      const moments = others
        .filter((seat) => legalActions(table, seat).length > 1)
        .map((seat) => ({ table, seat }))
      return [...moments, ...moments.flatMap((moment) => withMoreDora(moment, random))]
    })
  },
  needsThreat: (rule) => rule === 'pass.threat',
  suggests,
  isRealChoice: ({ best }) => best.type !== 'kan',
  isNatural: ({ type, shanten }, { best }) => type !== 'kan' && shanten <= best.shanten,

  // prettier-ignore
  levels: {
    call: {
      1: ['call.valueTriplet', 'call.ready'],
      2: ['call.alreadyOpen', 'call.ready', 'call.valueTriplet'],
      3: ['call.valuable', 'call.ready', 'call.valueTriplet'],
      4: ['call.valuable', 'call.ready', 'call.draw'],
      5: ['call.valuable', 'call.ready', 'call.draw'],
    },
    pass: {
      1: ['pass.noYaku'],
      2: ['pass.noYaku', 'pass.noStep'],
      3: ['pass.cheapens', 'pass.noYaku'],
      4: ['pass.cheapens', 'pass.threat', 'pass.noYaku'],
      5: ['pass.cheapens', 'pass.threat'],
    },
  },
}

export const callDrill = decisionDrill(callOrPass)
