/** The sorts of riichi win that the drills ask about, and how often each comes. */
import type { Random } from '@main/engine/random'
import type { WinTheme } from '@shared/drills/scoring'
import type { WinFlag } from '@shared/mahjong/riichi/request'
import { isPlayed, YAKU, YAKU_IDS, type YakuId } from '@shared/mahjong/riichi/yaku'
import type { Rules } from '@shared/mahjong/rules'
import { GREEN, kindAt, RED, WHITE, type Kind } from '@shared/mahjong/tiles'
import { variantOf } from '@shared/mahjong/variant'
import { alike, runFrom, type HandShape, type Ingredients } from './build'
import { SHAPES } from './shapes'

export interface Recipe extends HandShape {
  /** The chance of each. `riichi` is the chance in a closed hand. */
  open?: number
  tsumo?: number
  riichi?: number
  /** These are the win's only flags, apart from riichi. */
  flags?: WinFlag[]
  /** The seat is the dealer's, is not, or is the round's wind. */
  seat?: 'dealer' | 'other' | 'round'
  /** What the win must turn out to have. */
  yaku?: YakuId
  theme?: WinTheme
}

const tripletOf = (kindIn: (from: Ingredients) => Kind): Recipe => ({
  groups: (from) => [alike(kindIn(from), 3)],
  open: 0.82,
})

const FIRST_TURN: Recipe = { flags: ['first-turn'], riichi: 0 }

const YAKU_RECIPES: Record<YakuId, Recipe> = {
  riichi: { riichi: 1 },
  'double-riichi': { flags: ['double-riichi'], riichi: 0 },
  ippatsu: { flags: ['ippatsu'], riichi: 1 },
  'menzen-tsumo': { tsumo: 1 },
  haitei: { flags: ['last-tile'], tsumo: 1, open: 0.5 },
  houtei: { flags: ['last-tile'], tsumo: 0, open: 0.5 },
  rinshan: { flags: ['after-kan'], tsumo: 1, open: 0.6, quads: 1, triplets: 0.35 },
  chankan: { flags: ['robbing-kan'], tsumo: 0, open: 0.5 },
  pinfu: SHAPES.sequences,
  tanyao: { ...SHAPES.simples, open: 0.6 },
  iipeikou: SHAPES.twinRuns,
  haku: tripletOf(() => WHITE),
  hatsu: tripletOf(() => GREEN),
  chun: tripletOf(() => RED),
  'seat-wind': tripletOf(({ seat }) => seat),
  'round-wind': tripletOf(({ round }) => round),
  chiitoitsu: SHAPES.sevenPairs,
  sanshoku: { ...SHAPES.threeSuitRuns, open: 0.5 },
  ittsu: { ...SHAPES.straight, open: 0.5 },
  chanta: { ...SHAPES.outside, open: 0.7 },
  toitoi: { ...SHAPES.triplets, open: 1 },
  sanankou: { triplets: 0.75, open: 0.3 },
  sankantsu: { triplets: 0.85, quads: 3, open: 0.9 },
  'sanshoku-doukou': { ...SHAPES.threeSuitTriplets, open: 0.8 },
  honroutou: { ...SHAPES.orphans, open: 1 },
  shousangen: { ...SHAPES.littleDragons, open: 0.85 },
  honitsu: { ...SHAPES.halfFlush, open: 0.8 },
  junchan: { ...SHAPES.pureOutside, open: 0.6 },
  ryanpeikou: SHAPES.doubleTwinRuns,
  chinitsu: { ...SHAPES.fullFlush, open: 0.75 },
  renhou: { ...FIRST_TURN, tsumo: 0, seat: 'other' },
  kokushi: { ...SHAPES.thirteenOrphans, riichi: 0.1 },
  suuankou: { ...SHAPES.triplets, tsumo: 0.8 },
  daisangen: { ...SHAPES.bigDragons, open: 0.9 },
  shousuushii: { ...SHAPES.littleWinds, open: 0.9 },
  daisuushii: { ...SHAPES.bigWinds, open: 1 },
  tsuuiisou: { ...SHAPES.honours, open: 1 },
  ryuuiisou: { ...SHAPES.green, open: 0.9 },
  chinroutou: { ...SHAPES.terminals, open: 1 },
  suukantsu: { ...SHAPES.triplets, quads: 4, open: 1 },
  chuuren: { ...SHAPES.nineGates, riichi: 0.2 },
  tenhou: { ...FIRST_TURN, tsumo: 1, seat: 'dealer' },
  chiihou: { ...FIRST_TURN, tsumo: 1, seat: 'other' },
}

/** Shapes that can be read in two ways: 2334, 3455, 111222333, and seven pairs that are also sequences. */
function overlapping({ random, suit }: Ingredients): Kind[][] {
  const low = kindAt(suit, random.int(1, 6))
  return random.pick([
    [runFrom(low), runFrom(low + 1)],
    [runFrom(low), alike(low + 2, 2)],
    [runFrom(low + 1), alike(low + 1, 2)],
    [alike(low, 3), alike(low + 1, 3), alike(low + 2, 3)],
    [runFrom(low), runFrom(low), alike(low + 3, 2)],
  ])
}

const TRAPS = {
  quads: { quads: 1, triplets: 0.4, open: 0.55 },
  'high-fu': { quads: 2, triplets: 0.6, open: 0.6 },
  'discard-triplet': { triplets: 0.55, tsumo: 0, open: 0.3 },
  'two-readings': { groups: overlapping, open: 0.1 },
  'pinfu-self-draw': { ...SHAPES.sequences, tsumo: 1 },
  'open-30': { ...SHAPES.simples, ...SHAPES.sequences, tsumo: 0, open: 1 },
  'value-pair': {
    groups: ({ random, seat, round }) => [alike(random.pick([seat, round, WHITE, GREEN, RED]), 2)],
    triplets: 0.3,
    open: 0.2,
  },
  'double-wind-pair': { groups: ({ seat }) => [alike(seat, 2)], seat: 'round', triplets: 0.35 },
  'seven-pairs': SHAPES.sevenPairs,
  'edge-of-mangan': { triplets: 0.25, open: 0.3 },
} satisfies Partial<Record<WinTheme, Recipe>>

/** Picks the sort of win to ask about. */
export type PickRecipe = (random: Random, rules: Rules) => Recipe

const forYaku = (yaku: YakuId): Recipe => ({ ...YAKU_RECIPES[yaku], yaku })

/** Tuned so that each yaku comes about as often as in real play, counting those that come by chance. */
const EVERYDAY: [Recipe, number][] = [
  [{ triplets: 0.25, riichi: 0.74 }, 25],
  [{ ...forYaku('pinfu'), riichi: 0.55 }, 7],
  [{ ...forYaku('pinfu'), ...SHAPES.simples, riichi: 0.55 }, 1.5],
  [{ ...forYaku('tanyao'), open: 0.7 }, 11.5],
  [forYaku('haku'), 6.3],
  [forYaku('hatsu'), 6.3],
  [forYaku('chun'), 6.3],
  [forYaku('seat-wind'), 6],
  [forYaku('round-wind'), 6],
  [forYaku('honitsu'), 2.7],
  [forYaku('sanshoku'), 3],
  [forYaku('chiitoitsu'), 3],
  [forYaku('iipeikou'), 2],
  [forYaku('ittsu'), 1.5],
  [forYaku('toitoi'), 1.5],
  [forYaku('chanta'), 1],
]

export const everyday: PickRecipe = (random, rules) =>
  random.weighted(EVERYDAY.filter(([{ yaku }]) => !yaku || isPlayed(yaku, rules)))

/** An everyday win whose sets are more often triplets. */
export const withTriplets: PickRecipe = (random, rules) => ({ ...everyday(random, rules), triplets: 0.6 })

export const anyYaku =
  (ids: YakuId[]): PickRecipe =>
  (random, rules) =>
    forYaku(random.pick(ids.filter((id) => isPlayed(id, rules))))

export const anyTrap =
  (...themes: (keyof typeof TRAPS)[]): PickRecipe =>
  (random, rules) => {
    const theme = random.pick(themes.filter((each) => each !== 'open-30' || variantOf(rules).callsSequences))
    // Without open tanyao, an open hand of sequences needs another yaku.
    if (theme === 'open-30' && (!rules.openTanyao || random.chance(0.4)))
      return { ...TRAPS[theme], ...random.pick([SHAPES.straight, SHAPES.threeSuitRuns]), theme }
    return { ...TRAPS[theme], theme }
  }

export const mixOf =
  (...pickers: [PickRecipe, number][]): PickRecipe =>
  (random, rules) =>
    random.weighted(pickers)(random, rules)

export const PATTERN_YAKU: YakuId[] = [
  'iipeikou',
  'chiitoitsu',
  'sanshoku',
  'ittsu',
  'chanta',
  'toitoi',
  'sanankou',
  'honitsu',
  'chinitsu',
]

export const RARE_YAKU: YakuId[] = [
  'double-riichi',
  'haitei',
  'houtei',
  'rinshan',
  'chankan',
  'sankantsu',
  'sanshoku-doukou',
  'honroutou',
  'shousangen',
  'junchan',
  'ryanpeikou',
  'renhou',
]

export const YAKUMAN = YAKU_IDS.filter((id) => YAKU[id].yakuman)
