/** What each group of a won hand earns, to be written under it. */
import type { Arrangement } from '@shared/mahjong/analysis'
import type { FlowerScore } from '@shared/mahjong/flowers/score'
import type { Score } from '@shared/mahjong/riichi/score'
import { isHonour } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { namedBlocks, type Parting } from '../tiles/blocks'

export interface Earning {
  name: string
  amount: number
  /** An index into the groups, or null for the hand as a whole. */
  group: number | null
}

/** Empty where the fu decide nothing. */
export function fuEarnings({ fu, payout, arrangement }: Score): Earning[] {
  return (payout.formula === null ? [] : (fu?.items ?? [])).map(({ reason, fu, group, doubled }) => {
    const name = t(`fuReasons.${reason}`).toLowerCase()
    const first = group === null ? undefined : arrangement.groups[group]!.slots[0]!
    return {
      name: doubled ? t('scoreSteps.doubledFu', { reason: name, isHonour: isHonour(first!.tile) }) : name,
      amount: fu,
      group,
    }
  })
}

export const flowerEarnings = ({ worth, items }: FlowerScore): Earning[] =>
  (worth.hand === 'basic' ? items : []).map(({ reason, flowers, group }) => ({
    name: t(`flowerReasons.${reason}`).toLowerCase(),
    amount: flowers,
    group,
  }))

export const fuAmount = (fu: number): string => t('winNames.fu', { fu })

export const flowerAmount = (flowers: number): string => `+ ${flowers}`

/** The hand in its groups, each with its sum. A group that earns nothing has only its name. */
export function partedByEarnings(
  arrangement: Arrangement,
  earnings: Earning[],
  amountText: (amount: number) => string,
): Parting {
  const { groups, captions } = namedBlocks(arrangement)
  return {
    groups,
    captions: captions.map((plain, index) => {
      const own = earnings.filter(({ group }) => group === index)
      if (!own.length) return plain
      return {
        name: own.map(({ name }) => name).join(' + '),
        worth: amountText(own.reduce((sum, { amount }) => sum + amount, 0)),
      }
    }),
  }
}
