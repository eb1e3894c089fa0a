/** What one given reading is worth, and which of two is worth more. */
import type { BasicPoints } from '@shared/points'
import { YAKU, YAKU_IDS, type Score, type ScoredDora, type ScoredYaku } from '@shared/riichi'
import type { Reading } from '../reading/split'
import { doraOf } from './dora'
import { factsOf, type Facts } from './facts'
import { fuOf } from './fu'
import { basicPoints, yakumanPoints } from './payout'
import type { WinningHand } from './win'
import { YAKU_RULES } from './yaku-rules'

/** A score before its tiles are laid out and its payers named. */
export interface Value extends Pick<Score, 'wait' | 'closed' | 'yaku' | 'dora' | 'han' | 'fu' | 'yakuman'> {
  reading: Reading
  points: BasicPoints
}

/** The yaku, or the yakuman, that a closed or an open hand can have. */
const candidates = (yakuman: boolean, side: 'closed' | 'open') =>
  YAKU_IDS.filter((id) => id !== 'renhou').flatMap((id) => {
    const { holds, madeBy, double } = YAKU_RULES[id]
    const han = YAKU[id][side]
    return han !== null && YAKU[id].yakuman === yakuman ? [{ id, han, holds, madeBy, double }] : []
  })

const ORDINARY = { closed: candidates(false, 'closed'), open: candidates(false, 'open') }
const YAKUMAN = { closed: candidates(true, 'closed'), open: candidates(true, 'open') }

function findYaku(table: typeof ORDINARY, facts: Facts): ScoredYaku[] {
  const { blocks } = facts.reading
  const found: ScoredYaku[] = []
  for (const { id, han, holds, madeBy, double } of facts.closed ? table.closed : table.open) {
    if (!holds(facts)) continue
    const groups: number[] = []
    if (madeBy) for (let at = 0; at < blocks.length; at++) if (madeBy(blocks[at]!, facts, at)) groups.push(at)
    found.push({ id, han: facts.winning.rules.doubleYakuman && double?.(facts) ? 2 * han : han, groups })
  }
  return found
}

const sumOfHan = (list: readonly { han: number }[]): number => list.reduce((sum, { han }) => sum + han, 0)

function yakumanValue({ reading, wait, closed, winning }: Facts, yaku: ScoredYaku[]): Value {
  const yakuman = winning.rules.stackYakuman ? sumOfHan(yaku) : Math.max(...yaku.map(({ han }) => han))
  return { reading, wait, closed, yaku, dora: [], han: 0, fu: null, yakuman, points: yakumanPoints(yakuman) }
}

function countedValue(facts: Facts, yaku: ScoredYaku[], dora: ScoredDora[]): Value {
  const { reading, wait, closed, winning } = facts
  const han = sumOfHan(yaku) + sumOfHan(dora)
  const fu = fuOf(facts)
  return {
    reading,
    wait,
    closed,
    yaku,
    dora,
    han,
    fu,
    yakuman: 0,
    points: basicPoints(han, fu.rounded, winning.rules),
  }
}

/**
 * Undefined if the reading has no yaku. The groups are taken on trust, so jokers may fill them, even as a
 * fifth copy; only dora come from the real tiles. Pass `dora` to count them once for many readings.
 */
export function valueOfReading(
  reading: Reading,
  winning: WinningHand,
  dora = doraOf(winning),
): Value | undefined {
  const facts = factsOf(reading, winning)
  const yakuman = findYaku(YAKUMAN, facts)
  if (yakuman.length) return yakumanValue(facts, yakuman)

  const yaku = findYaku(ORDINARY, facts)
  const value = yaku.length ? countedValue(facts, yaku, dora) : undefined
  const mayBeRenhou = winning.rules.renhou && !winning.tsumo && winning.flags.includes('first-turn')
  if (!mayBeRenhou || value?.points.limit) return value
  return countedValue(facts, [{ id: 'renhou', han: YAKU.renhou.closed, groups: [] }], [])
}

const isRenhou = ({ yaku }: Value): boolean => yaku[0]!.id === 'renhou'
const listedHan = (value: Value): number => (value.yakuman ? sumOfHan(value.yaku) : value.han)

/**
 * Above zero if `a` is the better: by points, then a true yakuman over a counted one, then han, then fu
 * before rounding. Renhou gives way to a reading that pays as much without it.
 */
export const compareValues = (a: Value, b: Value): number =>
  a.points.basic - b.points.basic ||
  a.yakuman - b.yakuman ||
  Number(isRenhou(b)) - Number(isRenhou(a)) ||
  listedHan(a) - listedHan(b) ||
  (a.fu?.raw ?? 0) - (b.fu?.raw ?? 0)
