import { describe, expect, test } from 'vitest'
import { endOf, finalResults, nextRound, settle } from '@main/engine/game/settle'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { safeAgainst, threatOf, viewOf } from '@main/engine/game/view'
import { allTiles, shuffledWall } from '@main/engine/game/wall'
import { unseenCopies } from '@main/engine/position'
import { seededRandom } from '@main/engine/random'
import { playRound } from '@main/players/player'
import { SEATS } from '@shared/mahjong/game'
import { meldTiles, northsOf } from '@shared/mahjong/hand'
import { PRESET_IDS } from '@shared/mahjong/rules'
import { countKinds, KINDS, sortTiles } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { playInLockstep } from '../../../oracle/games/lockstep'
import { quadLover, randomPlayer } from '../../support/players'

const SHARES = [1, 0.5, 0.2, 0.1, 0.05]
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

const everyTileAt = ({ seats, wall, drawn }) =>
  sortTiles([
    ...seats.flatMap(({ hand, pond }) => [
      ...hand.tiles,
      ...meldTiles(hand),
      ...northsOf(hand),
      ...pond.filter(({ called }) => !called).map(({ tile }) => tile),
    ]),
    ...wall.draws.slice(drawn),
    ...wall.indicators,
    ...wall.ura,
  ])

test.each([
  ...PRESET_IDS.map((preset) => [preset, rulesetOf({ preset })]),
  ['shared self-draws', rulesetOf({ preset: 'tenhou-three', sharedSelfDraw: true })],
])('a game under %s loses no tile and no point, and ends', (name, ruleset) => {
  const { variant, rules, game } = ruleset
  const [tiles, points] = [formatTiles(allTiles(variant, rules)), variant.seats * game.startingScore]
  for (const share of [1, 0.1]) {
    const random = seededRandom(`${name} ${share}`)
    let table
    for (let start = firstRound(ruleset); start; start = nextRound(table)) {
      expect(sum(start.scores) + 1000 * start.sticks).toBe(points)
      table = newTable(ruleset, start, shuffledWall(variant, rules, random))
      for (const { view } of playRound(
        table,
        table.seats.map(() => randomPlayer(random, share)),
      )) {
        expect(formatTiles(everyTileAt(table))).toBe(tiles)
        const hidden = table.seats.flatMap(({ hand }, seat) => (seat === view.seat ? [] : hand.tiles))
        const inWall = [
          ...table.wall.draws.slice(table.drawn),
          ...table.wall.indicators.slice(table.turned),
          ...table.wall.ura,
        ]
        expect(unseenCopies(view.position).join()).toBe(countKinds([...hidden, ...inWall]).join())
      }
    }
    const lost = game.leftoverSticks === 'nobody' ? 1000 * settle(table).sticks : 0
    expect(sum(finalResults(table).map(({ score }) => score))).toBe(points - lost)
  }
})

function randomRound(seed, randomShare) {
  const ruleset = rulesetOf()
  const random = seededRandom(seed)
  const table = newTable(ruleset, firstRound(ruleset), shuffledWall(ruleset.variant, ruleset.rules, random))
  const players = table.seats.map(() => randomPlayer(random, randomShare))
  return { table, random, decisions: playRound(table, players) }
}

test('a view is the same whatever the hidden tiles are', () => {
  const { table, random, decisions } = randomRound('hidden', 0.5)
  let views = 0
  for (const { view } of decisions) {
    const other = shuffledWall(table.variant, table.rules, random)
    const shown = table.wall.indicators.slice(0, table.turned)
    const seats = table.seats.map((state, seat) =>
      seat === view.seat
        ? state
        : { ...state, waits: [], passedWin: true, hand: { ...state.hand, tiles: other.hands[seat].tiles } },
    )
    expect(
      viewOf({ ...table, seats, wall: { ...other, indicators: [...shown, ...other.indicators] } }, view.seat),
    ).toEqual(view)
    views++
  }
  expect(views).toBeGreaterThan(40)
})

test('the tiles that are safe against a seat are those that it discarded or let pass', () => {
  const { decisions } = randomRound('safe', 0.1)
  let passedTiles = 0
  for (const { view } of decisions) {
    const opponent = (view.seat + 1) % 4
    const { discards, passed } = threatOf(view, opponent)
    const gone = countKinds([...discards, ...passed])
    expect(KINDS.filter(safeAgainst(view, opponent))).toEqual(KINDS.filter((kind) => gone[kind]))
    passedTiles += passed.length
  }
  expect(passedTiles).toBeGreaterThan(20)
})

describe('against majiang-core', () => {
  const ONLINE = { 延長戦方式: 2 }
  const PEERS = [
    ['tenhou', { preset: 'tenhou' }, { ...ONLINE, ダブル役満あり: false }],
    ['mahjong-soul', { preset: 'mahjong-soul' }, { ...ONLINE, 最大同時和了数: 3 }],
    [
      'wrc-2025',
      { preset: 'wrc-2025', renhou: false },
      {
        配給原点: 30_000,
        赤牌: { m: 0, p: 0, s: 0 },
        連風牌は2符: true,
        切り上げ満貫あり: true,
        ダブル役満あり: false,
        途中流局あり: false,
        流し満貫あり: false,
        最大同時和了数: 1,
        トビ終了あり: false,
        オーラス止めあり: false,
        延長戦方式: 0,
        カンドラ後乗せ: false,
        ツモ番なしリーチあり: true,
      },
    ],
  ]

  test.each(PEERS)('%s has the same legal actions, payments, rounds and end', (name, choice, peerRules) => {
    const met = new Set()
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(`${name} ${seed}`)
      const player = randomPlayer(random, SHARES[seed % SHARES.length])
      const { tables, record } = playInLockstep(
        rulesetOf(choice),
        peerRules,
        seed % 2 ? quadLover(player) : player,
        random,
      )
      for (const table of tables) {
        const { winners, draw } = endOf(table)
        const melds = table.seats.flatMap(({ hand }) => hand.melds)
        const wins = winners.flatMap(({ win }) => [win.tsumo ? 'self-draw' : 'ron', ...win.flags])
        for (const sight of [
          draw,
          ...wins,
          winners.length > 1 && 'two-winners',
          ...melds.map(({ shape, concealed }) => (concealed ? 'concealed-quad' : shape)),
        ])
          met.add(sight)
      }
      if (name !== 'tenhou') continue
      expect(finalResults(tables.at(-1))).toMatchObject(
        SEATS.map((seat) => ({
          score: record.defen[seat],
          place: record.rank[seat],
          points: Math.round(1000 * record.point[seat]),
        })),
      )
    }

    expect([...met]).toEqual(
      expect.arrayContaining([
        'exhausted',
        'self-draw',
        'ron',
        'riichi',
        'ippatsu',
        'sequence',
        'triplet',
        'quad',
        'concealed-quad',
      ]),
    )
  })
})
