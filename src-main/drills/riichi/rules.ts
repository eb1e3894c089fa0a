/** Why to declare riichi or to stay quiet, in the terms that a player can use at the table. */
import { discardTable, prospectOf } from '@main/engine/analyse'
import type { SeatView } from '@main/engine/game/view'
import { afterDiscard, discardedAmong, type Position } from '@main/engine/position'
import { scoreWin } from '@main/engine/riichi/score'
import { winOf } from '@main/engine/win'
import type { Decision } from '@main/players/player'
import { isNearTheEnd, type Reasoning } from '@shared/drills/decisions'
import type { WinFlag } from '@shared/mahjong/riichi/request'
import { parseTile, type Kind, type Tile } from '@shared/mahjong/tiles'
import { message, type Catalogue, type Message } from '@shared/text/message'
import { firstRule, type Weighing } from '../decisions/dilemma'
import { countDora, inRiichi, isGoodWait, isLate, placeOf, waitsText } from '../decisions/facts'
import { themesWhere } from '../kit/drill'

type Reasons = Catalogue['riichiDrill']['reasons']
export type Rule = `riichi.${keyof Reasons['riichi']}` | `quiet.${keyof Reasons['quiet']}`

/** A mangan, or as good as one. */
const BIG = 7700
const [SMALL, HUGE] = [3900, 12_000]
const THIN_WAIT = 2

/** What a win on a discard pays, which is nothing without a yaku. */
function pointsOn(position: Position, tile: Kind, flags: WinFlag[]): number {
  const score = scoreWin(winOf({ position, flags }, { tile }, false))
  return score.ok ? score.value.payout.points : 0
}

/** The hand that a discard leaves ready, and the least that it pays on a discard. */
function readyAfter(view: SeatView, tile: Tile) {
  const position = afterDiscard(view.position, { tile })
  const prospect = prospectOf(position)
  const live = prospect.accepts.filter(({ left }) => left)
  const waits = live.length ? live : prospect.accepts
  const least = (flags: WinFlag[]): number =>
    Math.min(...waits.map(({ kind }) => pointsOn(position, kind, flags)))
  return {
    tile,
    prospect,
    discarded: discardedAmong(position, prospect),
    withYaku: waits.filter(({ kind }) => pointsOn(position, kind, [])),
    quiet: least([]),
    declared: least(['riichi']),
  }
}

/** The one that the best answer leaves, or else the one that the best riichi would. */
const readyHand = ({ view, best, rival }: Weighing): ReturnType<typeof readyAfter> =>
  readyAfter(view, (best.shanten === 0 ? best : rival!).discard!)

/** It keeps to what the books agree on, so that a question rests on more than the coach's word. */
export function suggests({ view }: Decision): Rule[] {
  const tile = parseTile(discardTable(view.position)[0]!.key)!
  const { prospect, discarded, withYaku, quiet } = readyAfter(view, tile)
  const [isGood, isThreatened] = [isGoodWait(prospect), inRiichi(view).length > 0]
  const isLeading = isNearTheEnd(view) && placeOf(view) === 1
  const hasTime = !isLate(view) && !discarded.length && prospect.left > THIN_WAIT
  // A poor wait with no dora is the case on which good players differ.
  const isWorthIt = hasTime && !isLeading && (isGood || (!isThreatened && countDora(view.position) > 0))
  return themesWhere({
    'riichi.noYaku': isWorthIt && !withYaku.length,
    'riichi.someYaku': isWorthIt && withYaku.length > 0 && !quiet,
    'riichi.goodWait': isWorthIt && isGood && quiet > 0 && quiet <= SMALL,
    'riichi.doubles': isWorthIt && !isGood && quiet > 0 && quiet <= SMALL,
    'riichi.placement': isWorthIt && isNearTheEnd(view) && placeOf(view) === 4 && quiet < BIG,
    'quiet.big': !discarded.length && quiet >= BIG && (!isGood || isLate(view) || quiet >= HUGE),
    'quiet.thin': !discarded.length && quiet > 0 && prospect.left <= THIN_WAIT,
    'quiet.furiten': discarded.length > 0 && !isGood,
    'quiet.threat': isThreatened && !isGood && quiet > 0,
    'quiet.late': isLate(view) && !isGood,
    'quiet.placement': isLeading && quiet > 0,
  })
}

export function ruleOf(weighing: Weighing): Rule {
  const { view, best, byPoints } = weighing
  const { prospect, discarded, withYaku, quiet, declared } = readyHand(weighing)
  if (best.plan === 'riichi')
    return (
      firstRule({
        'riichi.placement': !!byPoints,
        'riichi.other': discarded.length > 0,
        'riichi.noYaku': !withYaku.length,
        'riichi.someYaku': !quiet,
        'riichi.goodWait': isGoodWait(prospect) && quiet < BIG,
        'riichi.doubles': declared >= 1.9 * quiet,
      }) ?? 'riichi.other'
    )
  return (
    firstRule({
      'quiet.placement': !!byPoints,
      'quiet.furiten': discarded.length > 0,
      'quiet.big': quiet >= BIG,
      'quiet.late': isLate(view),
      'quiet.threat': inRiichi(view).length > 0,
      'quiet.thin': prospect.left <= THIN_WAIT,
    }) ?? 'quiet.other'
  )
}

function worthText({ discarded, withYaku, quiet, declared }: ReturnType<typeof readyHand>): Message {
  if (discarded.length)
    return message('riichiDrill.worth.furiten', { waits: waitsText(discarded.map((kind) => ({ kind }))) })
  if (!withYaku.length) return message('riichiDrill.worth.noYaku')
  if (!quiet) return message('riichiDrill.worth.someYaku', { waits: waitsText(withYaku) })
  return message(`riichiDrill.worth.${quiet === declared ? 'same' : 'yaku'}`, { quiet, declared })
}

export function explain(weighing: Weighing, rule: Rule): Reasoning {
  const hand = readyHand(weighing)
  const { accepts, left } = hand.prospect
  return {
    reason: message(`riichiDrill.reasons.${rule}`),
    grounds: [
      message('riichiDrill.waits', { tile: { tile: hand.tile }, waits: waitsText(accepts), left }),
      worthText(hand),
    ],
  }
}
