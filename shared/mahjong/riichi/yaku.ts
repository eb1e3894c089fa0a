import type { Rules } from '../rules'
import { fullSuitsOf, variantOf } from '../variant'

export interface YakuEntry {
  /** Han with a closed hand; for a yakuman, its usual multiple. */
  closed: number
  /** The same with an open hand, or null where the hand must be closed. */
  open: number | null
  yakuman: boolean
}

const han = (closed: number, open: number | null = null): YakuEntry => ({ closed, open, yakuman: false })
const YAKUMAN: YakuEntry = { closed: 1, open: 1, yakuman: true }
const CLOSED_YAKUMAN: YakuEntry = { ...YAKUMAN, open: null }

/** In the order that a score lists them. Programs and saved questions depend on the ids. */
export const YAKU = {
  riichi: han(1),
  'double-riichi': han(2),
  ippatsu: han(1),
  'menzen-tsumo': han(1),
  haitei: han(1, 1),
  houtei: han(1, 1),
  rinshan: han(1, 1),
  chankan: han(1, 1),
  pinfu: han(1),
  tanyao: han(1, 1),
  iipeikou: han(1),
  haku: han(1, 1),
  hatsu: han(1, 1),
  chun: han(1, 1),
  'seat-wind': han(1, 1),
  'round-wind': han(1, 1),
  chiitoitsu: han(2),
  sanshoku: han(2, 1),
  ittsu: han(2, 1),
  chanta: han(2, 1),
  toitoi: han(2, 2),
  sanankou: han(2, 2),
  sankantsu: han(2, 2),
  'sanshoku-doukou': han(2, 2),
  honroutou: han(2, 2),
  shousangen: han(2, 2),
  honitsu: han(3, 2),
  junchan: han(3, 2),
  ryanpeikou: han(3),
  chinitsu: han(6, 5),
  renhou: han(5),
  kokushi: CLOSED_YAKUMAN,
  suuankou: CLOSED_YAKUMAN,
  daisangen: YAKUMAN,
  shousuushii: YAKUMAN,
  daisuushii: YAKUMAN,
  tsuuiisou: YAKUMAN,
  ryuuiisou: YAKUMAN,
  chinroutou: YAKUMAN,
  suukantsu: YAKUMAN,
  chuuren: CLOSED_YAKUMAN,
  tenhou: CLOSED_YAKUMAN,
  chiihou: CLOSED_YAKUMAN,
}

export type YakuId = keyof typeof YAKU
export const YAKU_IDS = Object.keys(YAKU) as YakuId[]

/** Whether these rules, and their wall, have the yaku at all. */
export function isPlayed(id: YakuId, rules: Rules): boolean {
  if (id === 'renhou') return rules.renhou
  if (id === 'sanshoku') return fullSuitsOf(variantOf(rules)).length === 3
  return id !== 'ippatsu' || rules.ippatsu !== false
}

/** These add han, but a hand needs a yaku besides. */
export type DoraId = 'dora' | 'red-dora' | 'ura-dora' | 'north-dora'
