/** Builds hands to order from one set of tiles, so that whatever is built can exist together. */
import type { Random } from '@main/engine/random'
import type { Meld } from '@shared/mahjong/hand'
import type { Rules } from '@shared/mahjong/rules'
import {
  COPIES,
  HONOURS,
  isHonour,
  isOrphan,
  isRed,
  kindAt,
  kindOf,
  KINDS,
  NORTH,
  rankOf,
  RED,
  redFive,
  sortTiles,
  suitOf,
  WHITE,
  type Kind,
  type Tile,
} from '@shared/mahjong/tiles'
import { fullSuitsOf, variantOf, type Variant } from '@shared/mahjong/variant'
import type { GeneratorOptions } from './drill'

/** The tiles not yet used, from which any can be picked out. */
export class Stock {
  readonly variant: Variant
  private readonly copies: number[]
  /** For each numbered suit, whether its red five is still here. */
  private readonly reds: boolean[]

  constructor(
    readonly random: Random,
    rules: Pick<Rules, 'redFives' | 'variant'>,
  ) {
    this.variant = variantOf(rules)
    this.copies = [...this.variant.copies]
    this.reds = Array<boolean>(3).fill(rules.redFives)
  }

  /** A North that can be set aside always is, so none stays in a hand or a pond by chance. */
  isDealt(kind: Kind): boolean {
    return kind !== NORTH || !this.variant.setsNorthsAside
  }

  /** Any numbered suit that has all its ranks. */
  suit(): number {
    return this.random.pick(fullSuitsOf(this.variant))
  }

  left(kind: Kind): number {
    return this.copies[kind]!
  }

  /** Any tile, each as likely as another. */
  draw(): Tile {
    for (;;) {
      const kind = this.random.pick(KINDS)
      if (this.random.int(1, COPIES) <= this.left(kind) && this.isDealt(kind)) return this.takeOne(kind)
    }
  }

  /** All of these kinds, or nothing if one has run out. A five may come out red. */
  take(kinds: readonly Kind[]): Tile[] | undefined {
    const enough = kinds.every((kind) => kinds.filter((each) => each === kind).length <= this.left(kind))
    return enough ? kinds.map((kind) => this.takeOne(kind)) : undefined
  }

  private takeOne(kind: Kind): Tile {
    const left = this.copies[kind]!--
    const suit = suitOf(kind)
    if (isHonour(kind) || rankOf(kind) !== 5 || !this.reds[suit] || this.random.int(1, left) > 1) return kind
    this.reds[suit] = false
    return redFive(suit)
  }
}

export const newStock = ({ random, rules }: GeneratorOptions): Stock => new Stock(random, rules)

const randomSuit = (random: Random): number => (random.chance(0.12) ? HONOURS : random.int(0, 2))

function takeUntilFound(stock: Stock, kinds: () => Kind[]): Tile[] {
  for (;;) {
    const wanted = kinds()
    const tiles = stock.isDealt(wanted[0]!) && stock.take(wanted)
    if (tiles) return sortTiles(tiles)
  }
}

/** `copies` of one kind, in `suit` or in any. */
export const takeAlike = (stock: Stock, copies: number, suit?: number): Tile[] =>
  takeUntilFound(stock, () => {
    const chosen = suit ?? randomSuit(stock.random)
    return Array<Kind>(copies).fill(kindAt(chosen, stock.random.int(1, chosen === HONOURS ? 7 : 9)))
  })

/** A sequence or, less often, a triplet, in `suit` or in any. */
export function takeSet(stock: Stock, suit?: number): Tile[] {
  const { random } = stock
  return takeUntilFound(stock, () => {
    const chosen = suit ?? randomSuit(random)
    if (chosen === HONOURS) return Array<Kind>(3).fill(kindAt(chosen, random.int(1, 7)))
    if (random.chance(0.25)) return Array<Kind>(3).fill(kindAt(chosen, random.int(1, 9)))
    const first = kindAt(chosen, random.int(1, 7))
    return [first, first + 1, first + 2]
  })
}

export const takeCalledSets = (stock: Stock, count: number): Meld[] =>
  Array.from({ length: count }, () => {
    const tiles = stock.variant.callsSequences ? takeSet(stock) : takeAlike(stock, 3)
    return {
      shape: kindOf(tiles[0]!) === kindOf(tiles[1]!) ? 'triplet' : 'sequence',
      concealed: false,
      tiles,
    }
  })

/** A called triplet that is a yaku from any seat. */
export const takeDragons = (stock: Stock): Meld => ({
  shape: 'triplet',
  concealed: false,
  tiles: takeUntilFound(stock, () => Array<Kind>(3).fill(stock.random.int(WHITE, RED))),
})

/** How many Norths a player has set aside by the middle of a round. */
export function takeNorths(stock: Stock): number | undefined {
  if (!stock.variant.setsNorthsAside) return undefined
  // prettier-ignore
  const count = stock.random.weighted([[0, 35], [1, 38], [2, 20], [3, 6], [4, 1]])
  return stock.take(Array<Kind>(count).fill(NORTH))?.length
}

/** Sets and a pair. The pair and the first `inSuit` sets share a suit, where `inSuit` is above zero. */
export function takeCompleteTiles(stock: Stock, sets: number, inSuit = 0): Tile[] {
  const suit = inSuit ? stock.suit() : undefined
  const pair = takeAlike(stock, 2, suit)
  const groups = Array.from({ length: sets }, (_, set) => takeSet(stock, set < inSuit ? suit : undefined))
  return [...pair, ...groups.flat()]
}

export const withoutRandom = (random: Random, tiles: readonly Tile[], count: number): Tile[] =>
  random.shuffled(tiles).slice(count)

/** Draws `count` tiles. With `suit`, most are of that suit, as when a player collects it. */
export const drawTiles = (stock: Stock, count: number, suit?: number): Tile[] =>
  Array.from({ length: count }, () =>
    suit !== undefined && stock.random.chance(0.6) ? takeAlike(stock, 1, suit)[0]! : stock.draw(),
  )

/** Tiles as opponents throw them: honours and terminals more often than middle tiles, red fives never. */
export function takeOpponentsDiscards(stock: Stock, count: number): Tile[] {
  const discards: Tile[] = []
  while (discards.length < count) {
    const tile = stock.draw()
    if (!isRed(tile) && stock.random.chance(isHonour(tile) ? 1 : isOrphan(tile) ? 0.9 : 0.6))
      discards.push(tile)
  }
  return discards
}
