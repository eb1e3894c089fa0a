/** Seeded positions that lie near a complete hand, where conditions decide the answer. */
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { positionOf } from '@main/engine/position'
import { meldOf } from '@shared/mahjong/hand'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, KINDS, ORPHANS, sortTiles, startsSequence, WINDS } from '@shared/mahjong/tiles'
import { VARIANTS } from '@shared/mahjong/variant'

export function randomOf(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const below = (count) => uniformInt(generator, 0, count - 1)
  const pick = (list) => list[below(list.length)]
  const takeFrom = (list) => list.splice(below(list.length), 1)[0]
  return { below, pick, takeFrom }
}

const withinFour = (tiles) => countKinds(tiles).every((count) => count <= 4)
const run = (kind) => [kind, kind + 1, kind + 2]
const triplet = (kind) => [kind, kind, kind]

/** Most sets step up from the one before, which makes overlaps, fourth copies and patterns common. */
function randomSets({ below, pick }, count) {
  const stride = pick([0, 1, 1, 2, 6])
  const runs = below(3) > 0
  let kind = below(34)
  return Array.from({ length: count }, () => {
    kind = below(4) ? (kind + stride) % 34 : below(34)
    return startsSequence(kind) && runs === below(6) > 0 ? run(kind) : triplet(kind)
  })
}

function randomComplete(random, sets, called) {
  const { below, pick, takeFrom } = random
  const form = sets === 4 && called === 0 ? below(6) : 2
  if (form === 0) return { tiles: [...ORPHANS, pick(ORPHANS)], melds: [] }
  if (form === 1) {
    const kinds = [...KINDS]
    return {
      tiles: Array.from({ length: 7 }, () => takeFrom(kinds)).flatMap((kind) => [kind, kind]),
      melds: [],
    }
  }
  const groups = randomSets(random, sets + called)
  const melds = Array.from({ length: called }, () => takeFrom(groups)).map((tiles) =>
    tiles[0] === tiles[1] && below(3) === 0
      ? meldOf([...tiles, tiles[0]], below(2) === 0)
      : meldOf(tiles, false),
  )
  const pair = below(2) && sets ? pick(groups.flat()) : below(34)
  return { tiles: [...groups.flat(), pair, pair], melds }
}

/** `size` concealed pieces, `jokers` among them, with `changes` tiles of a complete hand swapped for others. */
export function randomPosition(random, { size, jokers = [], called = 0, changes = 0, variant = 'riichi' }) {
  const { below, pick, takeFrom } = random
  const isInPlay = (kind) => VARIANTS[variant].copies[kind]
  for (;;) {
    const { tiles, melds } = randomComplete(random, Math.floor(size / 3), called)
    while (tiles.length > Math.max(size - jokers.length - changes, 0)) takeFrom(tiles)
    while (tiles.length < size - jokers.length)
      tiles.push(tiles.length && below(2) ? (pick(tiles) + below(3)) % 34 : below(34))
    const seen = Array.from({ length: below(30) }, () => below(34)).filter(isInPlay)
    const all = [...tiles, ...melds.flatMap((meld) => meld.tiles), ...seen]
    if (!withinFour(all) || !all.every(isInPlay)) continue
    return {
      ...positionOf(
        { tiles: sortTiles(tiles), jokers, melds },
        resolveRules({ jokerFifthCopy: below(2) === 0, variant }),
        seen,
      ),
      seat: pick(WINDS),
      dice: 2 + below(11),
      pocchiDrawnInRiichi: below(2) === 0,
    }
  }
}
