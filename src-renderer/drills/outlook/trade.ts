/** Says what the better of two discards gives up, and what it gets. */
import { yakuName } from '@renderer/components/scoring/win-names'
import { percent } from '@renderer/composables/display'
import type { Asset, OutlookQuestion, Trade } from '@shared/drills/discards'
import { formatChance } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { message, sentences, type Message, type Param } from '@shared/text/message'
import { discardName } from '../discard/reason'

/** Past this, the comparison below says it better than a sentence. */
const MOST_NAMED = 3

/** One side's figure for a yaku or dora: 0 for the discard that has more of it, and 1 for the other. */
export function figureText(asset: Extract<Asset, { id: string }>, side: 0 | 1): string {
  const name = yakuName(asset.id)
  return asset.on === 'yaku'
    ? t('outlookDrill.yakuShare', { name, share: percent(asset.shares[side]) })
    : t('outlookDrill.doraCount', { name, count: asset.tiles[side].toFixed(1) })
}

const advantageName = (asset: Asset): string =>
  t(`trades.advantages.${asset.on}`, { name: 'id' in asset ? yakuName(asset.id).toLowerCase() : '' })

export const named = (assets: Asset[]): Param => ({ and: assets.slice(0, MOST_NAMED).map(advantageName) })

/** "Discarding the 9 circles leaves 4 fewer useful tiles than the 7 circles, but it gives more room to grow." */
export function tradeText({ better, worse, gains, losses }: Trade): Message {
  const [own, other] = [better.row, worse.row]
  const lead = own.left - other.left
  const isLevel = own.shanten === other.shanten
  const text = message('trades.better', {
    own: discardName(own.piece),
    other: discardName(other.piece),
    width: !isLevel ? 'shanten' : lead > 0 ? 'more' : lead < 0 ? 'fewer' : 'same',
    ownShanten: message('mahjong.shanten', { shanten: own.shanten }),
    otherShanten: message('mahjong.shanten', { shanten: other.shanten }),
    lead: Math.abs(lead),
    isSlower: isLevel ? lead <= 0 : own.shanten > other.shanten,
    merit: gains.length ? 'gains' : own.win > other.win ? 'chance' : 'points',
    gains: named(gains),
    ownChance: formatChance(own.win),
    otherChance: formatChance(other.win),
  })
  if (!losses.length) return text
  return sentences(text, message('trades.worse', { other: discardName(other.piece), losses: named(losses) }))
}

/** The winds decide which honours are worth keeping. */
export const windsText = ({ round, seat }: OutlookQuestion): string =>
  t('outlookDrill.winds', {
    round: message(`winds.${round}`),
    seat: message(`winds.${seat}`),
    isDealer: seat === 'E',
  })
