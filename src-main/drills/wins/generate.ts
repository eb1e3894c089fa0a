/** Riichi wins that could arise in play. */
import { positionOf, type Position } from '@main/engine/position'
import { scoreWin } from '@main/engine/riichi/score'
import { inRiichi, winOf, type Win } from '@main/engine/win'
import { writeWin } from '@main/engine/write-position'
import { meldTiles } from '@shared/mahjong/hand'
import type { WinFlag } from '@shared/mahjong/riichi/request'
import { isPlayed } from '@shared/mahjong/riichi/yaku'
import { COPIES, kindOf, redFive, windKind, WINDS, type Tile, type Wind } from '@shared/mahjong/tiles'
import { variantOf } from '@shared/mahjong/variant'
import type { GeneratorOptions } from '../kit/drill'
import { Stock, takeNorths } from '../kit/stock'
import { buildHand, someCalls } from './build'
import type { PickRecipe, Recipe } from './recipes'
import { hasTheme, type ScoredWin, type WinProblem } from './scored-win'

/** What a level asks of its wins. */
export interface WinLevel {
  pickRecipe: PickRecipe
  /** No dora and no ippatsu, so that the han come from the everyday yaku alone. */
  plain?: boolean
  /** The chance of honba. */
  honba?: number
  allows?: (win: ScoredWin) => boolean
}

/** All that is decided before the tiles. */
interface Setting extends Pick<Win, 'tsumo' | 'flags' | 'honba'>, Pick<Position, 'seat' | 'roundWind'> {
  recipe: Recipe
  calls: number
  mayHaveNorths: boolean
}

const USUAL_TSUMO = 0.43
const USUAL_RIICHI = 0.69
const IPPATSU = 0.19
/** A sort of win that the level or the rules leave no room for is given up after this many tries. */
const PATIENCE = 120

function seatFor({ seat }: Recipe, round: Wind, { random, rules }: GeneratorOptions): Wind {
  if (seat === 'round') return round
  return seat === 'dealer' ? 'E' : random.pick(WINDS.slice(Number(seat === 'other'), variantOf(rules).seats))
}

function decide({ pickRecipe, plain, honba = 0 }: WinLevel, options: GeneratorOptions): Setting {
  const { random, rules } = options
  const recipe = pickRecipe(random, rules)
  const isOpen = random.chance(recipe.open ?? 0) && (rules.openTanyao || recipe.yaku !== 'tanyao')
  const riichi = !isOpen && random.chance(recipe.riichi ?? USUAL_RIICHI)
  const mayBeIppatsu = riichi && !plain && isPlayed('ippatsu', rules)
  const others: WinFlag[] = recipe.flags ?? (mayBeIppatsu && random.chance(IPPATSU) ? ['ippatsu'] : [])
  const round = random.chance(0.55) ? 'E' : 'S'
  return {
    recipe,
    calls: isOpen ? someCalls(random) : 0,
    // Setting a North aside ends the first turn.
    mayHaveNorths: !plain && !others.some((flag) => flag === 'first-turn' || flag === 'double-riichi'),
    roundWind: round,
    seat: seatFor(recipe, round, options),
    tsumo: random.chance(recipe.tsumo ?? USUAL_TSUMO),
    flags: riichi ? ['riichi', ...others] : others,
    honba: random.chance(honba) ? random.pick([1, 1, 1, 2, 2, 3, 4]) : 0,
  }
}

/** Checks what a `score` request may leave unchecked: the stock of plain fives, and the robbed triplet. */
export function couldArise({ position: { hand, indicators, rules }, piece: win, ura, flags }: Win): boolean {
  if (!('tile' in win)) return true
  const tiles = [...hand.tiles, ...meldTiles(hand), ...indicators, ...ura, win.tile]
  const hasFourPlainFives = (suit: number): boolean =>
    tiles.filter((tile) => tile === kindOf(redFive(suit))).length === COPIES
  if (rules.redFives && [0, 1, 2].some(hasFourPlainFives)) return false
  // Another player holds the other three copies of a robbed tile.
  return (
    !flags.includes('robbing-kan') || tiles.filter((tile) => kindOf(tile) === kindOf(win.tile)).length === 1
  )
}

function deal(
  { recipe, calls, mayHaveNorths, tsumo, seat, roundWind, flags, honba }: Setting,
  { random, rules }: GeneratorOptions,
): Win | undefined {
  const stock = new Stock(random, rules)
  const from = { random, suit: stock.suit(), seat: windKind(seat), round: windKind(roundWind) }
  const built = buildHand(recipe, calls, from, stock)
  if (!built) return undefined
  const length = 1 + (rules.quadDora === false ? 0 : (recipe.quads ?? 0))
  const indicators = (): Tile[] => Array.from({ length }, () => stock.draw())
  const hand = { ...built.hand, norths: mayHaveNorths ? takeNorths(stock) : undefined }
  const position = { ...positionOf(hand, rules), seat, roundWind, indicators: indicators() }
  const ura = inRiichi({ flags }) && rules.uraDora !== false ? indicators() : []
  return winOf({ position, ura, flags, honba }, { tile: built.win }, tsumo)
}

function fits(win: ScoredWin, { yaku, theme }: Recipe, { plain, allows }: WinLevel): boolean {
  const { score } = win
  return (
    !(plain && score.dora.length) &&
    (!yaku || score.yaku.some(({ id }) => id === yaku)) &&
    (!theme || hasTheme(win, theme)) &&
    (allows?.(win) ?? true)
  )
}

export function winProposer(level: WinLevel, options: GeneratorOptions): () => WinProblem | undefined {
  let setting = decide(level, options)
  let tries = 0
  return () => {
    if (++tries % PATIENCE === 0) setting = decide(level, options)
    const winning = deal(setting, options)
    if (!winning || !couldArise(winning)) return undefined
    const score = scoreWin(winning)
    return score.ok && fits({ winning, score: score.value }, setting.recipe, level)
      ? { body: writeWin(winning), winning, score: score.value }
      : undefined
  }
}
