/** Seeded complete hands, as `score` requests, for tests and benchmarks. Some have no yaku. */
import { isOpen, meldTiles, type Hand, type Meld } from '@shared/mahjong/hand'
import type { ScoreRequest, WinFlag } from '@shared/mahjong/riichi/request'
import {
  COPIES,
  countKinds,
  formatTile,
  GREEN,
  isDragon,
  isHonour,
  isOrphan,
  isTerminal,
  isWind,
  kindOf,
  KINDS,
  ORPHANS,
  rankOf,
  redFive,
  sortTiles,
  startsSequence,
  suitOf,
  tilesOf,
  WINDS,
  type Kind,
  type Tile,
  type Wind,
} from '@shared/mahjong/tiles'
import { formatHand, formatTiles } from '@shared/notation'
import { FOUR_PLAYER_PRESETS } from '../unit/support/presets'
import { randomOf } from './random-hands'

function diceOf(seed: number) {
  const random = randomOf(seed)
  return { ...random, chance: (percent: number) => random.below(100) < percent }
}
type Dice = ReturnType<typeof diceOf>

/** Narrow choices of tiles, which make the rare yaku and hands with several readings common. */
const RARE_POOLS = [
  (kind: Kind) => suitOf(kind) === 1,
  (kind: Kind) => suitOf(kind) === 0 || isHonour(kind),
  (kind: Kind) => suitOf(kind) === 0 && rankOf(kind) <= 5,
  (kind: Kind) => !isHonour(kind) && rankOf(kind) <= 3,
  (kind: Kind) => isHonour(kind) || rankOf(kind) >= 7,
  (kind: Kind) => !isOrphan(kind),
  (kind: Kind) => isDragon(kind) || kind < 4,
  (kind: Kind) => isWind(kind) || kind < 2,
  (kind: Kind) => kind === GREEN || (suitOf(kind) === 2 && [2, 3, 4, 6, 8].includes(rankOf(kind))),
  isOrphan,
  isTerminal,
  isHonour,
].map((belongs) => KINDS.filter(belongs))

const NINE_GATES = [0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8]

function standardHand(dice: Dice, pool: readonly Kind[]): Hand {
  const starts = pool.filter(
    (kind) => startsSequence(kind) && pool.includes(kind + 1) && pool.includes(kind + 2),
  )
  const callChance = dice.pick([0, 0, 50])
  const quadChance = dice.pick([5, 5, 5, 70])
  const pair = dice.pick(pool)
  const hand: Hand = { tiles: [pair, pair], jokers: [], melds: [] }
  for (let set = 0; set < 4; set++) {
    let shape: Meld['shape'] = dice.chance(quadChance) ? 'quad' : 'triplet'
    if (starts.length && dice.chance(70)) shape = 'sequence'
    const kind = dice.pick(shape === 'sequence' ? starts : pool)
    const tiles =
      shape === 'sequence' ? [kind, kind + 1, kind + 2] : Array<Kind>(shape === 'quad' ? 4 : 3).fill(kind)
    const called = dice.chance(callChance)
    if (called || shape === 'quad') hand.melds.push({ shape, tiles, concealed: !called })
    else hand.tiles.push(...tiles)
  }
  return hand
}

function completeHand(dice: Dice, rarePercent: number): Hand {
  const concealed = (tiles: Tile[]): Hand => ({ tiles, jokers: [], melds: [] })
  const rare = dice.chance(rarePercent)
  if (rare && dice.chance(2)) return concealed([...ORPHANS, dice.pick(ORPHANS)])
  if (rare && dice.chance(2)) return concealed([...NINE_GATES, dice.below(9)])
  const pool = [...(rare ? dice.pick(RARE_POOLS) : KINDS)]
  if (pool.length >= 7 && dice.chance(4))
    return concealed(Array.from({ length: 7 }, () => dice.takeFrom(pool)).flatMap((kind) => [kind, kind]))
  for (;;) {
    const hand = standardHand(dice, pool)
    if (countKinds([...hand.tiles, ...meldTiles(hand)]).every((count) => count <= COPIES)) return hand
  }
}

function paintRedFives(dice: Dice, hand: Hand): void {
  const unused = new Set([0, 1, 2].map(redFive))
  for (const tiles of [hand.tiles, ...hand.melds.map((meld) => meld.tiles)])
    tiles.forEach((tile, index) => {
      const red = redFive(suitOf(tile))
      if (kindOf(red) === tile && dice.chance(25) && unused.delete(red)) tiles[index] = red
    })
}

/** Never renhou, which the peer does not have. */
function flagsFor(dice: Dice, hand: Hand, tsumo: boolean): WinFlag[] {
  if (tsumo && hand.melds.length === 0 && dice.chance(2)) return ['first-turn']
  const flags: WinFlag[] = []
  if (!isOpen(hand) && dice.chance(55)) flags.push(dice.chance(5) ? 'double-riichi' : 'riichi')
  if (flags.length && dice.chance(20)) flags.push('ippatsu')
  if (dice.chance(3)) flags.push('last-tile')
  else if (!tsumo && dice.chance(4)) flags.push('robbing-kan')
  else if (tsumo && hand.melds.some(({ shape }) => shape === 'quad') && dice.chance(20))
    flags.push('after-kan')
  return flags
}

function requestFor(dice: Dice, hand: Hand): ScoreRequest {
  const wall = tilesOf(countKinds([...hand.tiles, ...meldTiles(hand)]).map((used) => COPIES - used))
  const quads = hand.melds.filter(({ shape }) => shape === 'quad').length
  const indicators = () => formatTiles(Array.from({ length: 1 + quads }, () => dice.takeFrom(wall)))
  paintRedFives(dice, hand)
  const win = dice.takeFrom(hand.tiles)
  const tsumo = dice.chance(40)
  return {
    hand: formatHand({ ...hand, tiles: sortTiles(hand.tiles) }),
    win: formatTile(win),
    tsumo,
    seat: dice.pick(WINDS),
    round: dice.pick<Wind>(['E', 'S']),
    dora: indicators(),
    ura: indicators(),
    flags: flagsFor(dice, hand, tsumo),
    honba: dice.below(3),
    sticks: dice.below(3),
    rules: { preset: dice.pick(FOUR_PLAYER_PRESETS), openTanyao: dice.chance(85) },
  }
}

/** `rarePercent` of the hands are built from few kinds, to reach flushes, yakuman and the like. */
export function winningHands(seed: number, count: number, rarePercent = 50): ScoreRequest[] {
  const dice = diceOf(seed)
  return Array.from({ length: count }, () => requestFor(dice, completeHand(dice, rarePercent)))
}
