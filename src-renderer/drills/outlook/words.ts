import { bothNames, listOf, pieceName, plural, shantenText, term } from '@renderer/composables/words'
import type { Asset, OutlookQuestion, Trade } from '@shared/drills/outlook'
import { formatChance, type OutlookRow } from '@shared/outlook'
import { DORA, YAKU } from '@shared/riichi'
import { shortTileName } from '@shared/tile-names'
import { windKind } from '@shared/tiles'

/** Past this, the comparison below says it better than a sentence. */
const MOST_NAMED = 3

export function valueName(asset: Extract<Asset, { id: string }>): string {
  const { english, japanese } = asset.on === 'yaku' ? YAKU[asset.id] : DORA[asset.id]
  return bothNames(english, japanese)[0].toLowerCase()
}

function assetName(asset: Asset): string {
  if (asset.on === 'wait') return 'a better final wait'
  if (asset.on === 'growth') return 'more room to grow'
  return asset.on === 'dora' ? `the ${valueName(asset)}` : valueName(asset)
}

const named = (assets: Asset[]): string => listOf(assets.slice(0, MOST_NAMED).map(assetName))

function merit({ better, worse, gains }: Trade): string {
  if (gains.length) return `keeps ${named(gains)}`
  const [own, other] = [better.row.win, worse.row.win].map(formatChance)
  return better.row.win > worse.row.win
    ? `wins more often, ${own} against ${other}`
    : 'is paid more when it wins'
}

function widthText(own: OutlookRow, other: OutlookRow): string {
  if (own.shanten !== other.shanten)
    return `leaves the hand ${shantenText(own.shanten)}, where the ${pieceName(other.piece)} leaves it ${shantenText(other.shanten)}`
  const lead = own.left - other.left
  const tiles = lead
    ? plural(Math.abs(lead), `${lead < 0 ? 'fewer' : 'more'} useful tile`)
    : 'as many useful tiles'
  return `leaves ${tiles} ${lead ? 'than' : 'as'} the ${pieceName(other.piece)}`
}

/** "Discarding the 9 circles leaves 4 fewer useful tiles than the 7 circles, but it keeps the dora." */
export function tradeText(trade: Trade): string {
  const [own, other] = [trade.better.row, trade.worse.row]
  const isSlower = own.shanten === other.shanten ? own.left <= other.left : own.shanten > other.shanten
  const lead = `Discarding the ${pieceName(own.piece)} ${widthText(own, other)}`
  const price = trade.losses.length ? ` That is worth more than ${named(trade.losses)}.` : ''
  return `${lead}, ${isSlower ? 'but' : 'and'} it ${merit(trade)}.${price}`
}

export function windsText({ seat, round }: OutlookQuestion): string {
  const [seatName, roundName] = [seat, round].map((wind) => shortTileName(windKind(wind)))
  return `${roundName} round · ${seatName} seat${seat === 'E' ? ` (${term('dealer')})` : ''}`
}
