/** Tables set up by hand, and tables from real rounds, for the coach's tests. */
import { legalActions } from '@main/engine/game/actions'
import { firstRound, newTable, rulesetOf, waitsOfHand } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { readPosition, readTiles } from '@main/engine/read-position'
import { coachPlayer } from '@main/players/coach'
import { playRound } from '@main/players/player'
import { SEATS } from '@shared/mahjong/game'
import { handOf, meldTiles } from '@shared/mahjong/hand'
import { countKinds } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'

const tilesIn = (text: string) => unwrap(readTiles('seen', text))
const ME = 1
/** Tiles that players throw, roughly in the order that they do. */
const THROWAWAYS = tilesIn(
  '4z3z9m1p9s2z1z1s9p1m7z6z5z4z3z9m1p9s2z1z1s9p1m2p8p2m8m8s7z6z3p7p3m7m7s4p6p4m6m6s5p5m',
)

/**
 * South's decision on `turn`, with the last tile of `hand` drawn, or with `offer` thrown by East. `ponds` and `sets` are by
 * seat, and the seats in `riichi` declared with their last discard. The other ponds are filled with unwanted tiles.
 */
export function decisionAt({
  hand: text,
  turn = 7,
  indicator = '3z',
  offer = '',
  ponds = {},
  sets = {},
  riichi = [],
  spare = '',
  preset = 'tenhou',
  ...start
}) {
  const ruleset = rulesetOf({ preset })
  const { hand } = unwrap(readPosition({ hand: text }))
  const melds = SEATS.map((seat) =>
    sets[seat] ? unwrap(readPosition({ hand: `1z${sets[seat]}` })).hand.melds : [],
  )
  const given = SEATS.map((seat) => tilesIn(ponds[seat] ?? ''))
  const named = [
    ...hand.tiles,
    ...meldTiles(hand),
    ...tilesIn(indicator + offer),
    ...given.flat(),
    ...melds.flat().flatMap(({ tiles }) => tiles),
  ]
  const [used, kept] = [countKinds(named), countKinds([...hand.tiles, ...tilesIn(spare + offer)])]
  const stock = [...THROWAWAYS, ...THROWAWAYS, ...THROWAWAYS].filter(
    (tile) => !kept[tile] && used[tile]++ < 4,
  )
  const table = newTable(
    ruleset,
    { ...firstRound(ruleset), ...start },
    {
      hands: SEATS.map((seat) => (seat === ME ? hand : handOf([], melds[seat]))),
      draws: [],
      size: 70,
      indicators: tilesIn(indicator),
      ura: [],
    },
  )
  const discards = 4 * (turn - 1) + 1
  for (let order = 0; order < discards; order++) {
    const seat = order % 4
    const isLast = order + 4 >= discards
    const tile = offer && order === discards - 1 ? tilesIn(offer)[0] : (given[seat].shift() ?? stock.shift())
    const state = table.seats[seat]
    state.pond = [
      ...state.pond,
      { tile, order, riichi: isLast && riichi.includes(seat), called: false, fromDraw: false },
    ]
  }
  for (const seat of riichi) table.seats[seat].riichi = 'riichi'
  Object.assign(table, {
    discarded: discards,
    drawn: discards + Number(!offer),
    sticks: table.sticks + riichi.length,
  })
  table.undisturbed = turn === 1
  table.seats[ME].waits = offer ? waitsOfHand(ruleset, hand) : []
  table.phase = offer
    ? { name: 'offer', seat: 0, tile: tilesIn(offer)[0], quad: null }
    : { name: 'turn', seat: ME, drawn: hand.tiles.at(-1), replacement: false }
  return { view: viewOf(table, ME), actions: legalActions(table, ME) }
}

/** Each decision of a round among quick coaches, with the table as it then stands. */
export function* decisionsOfRound(seed, start = {}, choice = {}) {
  const ruleset = rulesetOf(choice)
  const wall = shuffledWall(ruleset.variant, ruleset.rules, seededRandom(`coach test ${seed}`))
  const table = newTable(ruleset, { ...firstRound(ruleset), ...start }, wall)
  for (const decision of playRound(
    table,
    SEATS.map(() => coachPlayer('quick')),
  ))
    yield { decision, table }
}
