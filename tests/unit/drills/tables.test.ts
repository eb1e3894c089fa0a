import { describe, expect, test } from 'vitest'
import { coachedDecisions } from '@main/drills/tables/deal'
import { readDecision, readHiddenHands } from '@main/drills/tables/read'
import { varyTable } from '@main/drills/tables/vary'
import { writeDecision, writeHiddenHands } from '@main/drills/tables/write'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { valueKinds } from '@main/engine/position'
import { seededRandom } from '@main/engine/random'
import { doraCount } from '@main/engine/riichi/dora'
import { playRound } from '@main/players/player'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { hiddenHandsSchema, tableSchema } from '@shared/drills/table'
import { GAME_RULES, SEATS } from '@shared/mahjong/game'
import { resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { quadLover, randomPlayer } from '../support/players'
import { FOUR_PLAYER_PRESETS } from '../support/presets'

const played = Array.from({ length: 36 }, (_, seed) => {
  const random = seededRandom(`tables ${seed}`)
  const ruleset = rulesetOf({ preset: FOUR_PLAYER_PRESETS[seed % FOUR_PLAYER_PRESETS.length] })
  const start = { ...firstRound(ruleset), number: seed % 8, dealer: seed % 4, honba: seed % 3 }
  const table = newTable(ruleset, start, shuffledWall(ruleset.variant, ruleset.rules, random))
  const player = randomPlayer(random, seed % 4 ? 0.05 : 0.5)
  const players = SEATS.map(() => (seed % 2 ? quadLover(player) : player))
  return Array.from(playRound(table, players), (decision) => ({
    decision,
    table: writeDecision(table, decision.view.seat),
    secret: writeHiddenHands(table, decision.view.seat),
    hidden: table.seats.map(({ hand, waits }, seat) => ({ seat, tiles: hand.tiles, waits })),
  }))
}).flat()

test('a stored table gives the view and the legal actions of the live one', () => {
  for (const { decision, table, secret, hidden } of played) {
    const text = JSON.stringify(table)
    const stored = tableSchema.parse(JSON.parse(text))
    expect(JSON.stringify(stored)).toBe(text)
    const read = unwrap(readDecision(stored))
    expect(read).toEqual(decision)
    expect(unwrap(readHiddenHands(read.view, hiddenHandsSchema.parse(secret)))).toEqual(
      hidden.filter(({ seat }) => seat !== table.seat),
    )
  }
  const phases = played.map(({ table }) => table.phase)
  expect(phases.some(({ name }) => name === 'offer')).toBe(true)
  expect(phases.some(({ name, drawn }) => name === 'turn' && !drawn)).toBe(true)
  expect(phases.some(({ replacement }) => replacement)).toBe(true)
  expect(played.some(({ table }) => table.seats.some(({ riichi }) => riichi))).toBe(true)
})

test('a variant keeps the actions, the dora and the value honours', () => {
  const random = seededRandom('variants')
  const pointOf = ({ view: { position }, actions }) => ({
    actions: actions.map(({ type, riichi }) => `${type} ${riichi}`).sort(),
    worth: position.hand.tiles
      .map((tile) => [
        doraCount(tile, position.indicators),
        valueKinds(position).filter((kind) => kind === tile).length,
      ])
      .sort(),
  })
  const sample = played.filter((_, at) => at % 10 === 0)
  let changed = 0
  for (const { decision, table, secret } of sample) {
    const varied = varyTable({ table, secret }, random)
    const read = unwrap(readDecision(varied.table))
    expect(pointOf(read)).toEqual(pointOf(decision))
    expect(readHiddenHands(read.view, varied.secret).ok).toBe(true)
    changed += Number(varied.table.hand !== table.hand)
  }
  expect(changed / sample.length).toBeGreaterThan(0.7)
})

describe('a table that cannot be is refused', () => {
  /** East has discarded, West has called it and discarded, and North has drawn. */
  const table = {
    number: 0,
    honba: 0,
    sticks: 0,
    dealer: 0,
    seat: 3,
    hand: '123456m234p78s115z',
    phase: { name: 'turn', drawn: '5z' },
    tilesLeft: 68,
    indicators: '1z',
    seats: [
      { score: 25_000, pond: '7z', called: [0] },
      { score: 25_000, pond: '' },
      { score: 25_000, pond: '9m', sets: [{ tiles: '777z', taken: { tile: '7z', from: 'across' } }] },
      { score: 25_000, pond: '' },
    ],
    order: '02',
    rules: resolveRules(),
    game: GAME_RULES.tenhou,
  }
  const withSeat = (seat, change) => ({ seats: table.seats.with(seat, { ...table.seats[seat], ...change }) })
  const faultOf = ({ error }) => `${error.code}: ${say(error)}`

  test.each([
    [{ hand: '123456m23p7s11115z' }, /^too-many-copies: .*5 copies of 1z/],
    [{ hand: '123456m234p7s115z' }, /^bad-size: .*North must have 14 .* has 13/],
    [{ hand: '123456m234p78s11{any}' }, /^bad-notation/],
    [{ phase: { name: 'turn', drawn: '9p' } }, /does not lead/],
    [{ phase: { name: 'turn' } }, /does not lead/],
    [{ phase: { name: 'offer', seat: 2, tile: '1m' } }, /does not lead/],
    [{ seat: 1 }, /does not lead/],
    [{ order: '20' }, /Discard 1 .* out of turn/],
    [{ order: '022' }, /pond of West/],
    [{ tilesLeft: 60 }, /cannot have 60 tiles left/],
    [{ indicators: '12z' }, /one dora indicator/],
    [withSeat(0, { fromDraw: [1] }), /pond of East/],
    [withSeat(2, { sets: [] }), /called sets of West/],
    [withSeat(2, { sets: [{ tiles: '777z', taken: { tile: '7z', from: 'left' } }] }), /called sets of West/],
    [withSeat(2, { sets: [{ tiles: '567z', taken: { tile: '7z', from: 'across' } }] }), /^bad-meld/],
    [withSeat(2, { riichi: 0 }), /riichi of West/],
  ])('%j', (change, fault) => {
    expect(faultOf(readDecision({ ...table, ...change }))).toMatch(fault)
  })

  test('and so are hidden hands that do not fit it', () => {
    const { view } = unwrap(readDecision(table))
    const hands = ['123456789s1234p', '123456789p1234s', '123456789m6z', '']
    expect(unwrap(readHiddenHands(view, { hands }))[2].waits).toEqual([32])
    expect(faultOf(readHiddenHands(view, { hands: hands.with(2, '123m6z') }))).toMatch(/West must have 10/)
    expect(faultOf(readHiddenHands(view, { hands: hands.with(2, '12345678m11z') }))).toMatch(/5 copies of 1z/)
  })
})

test('rounds are dealt at any point of a game, under the preset, and no point is lost', () => {
  const settings = { ...DEFAULT_SETTINGS, rules: { preset: 'wrc-2025' } }
  const options = { level: 1, random: seededRandom('starts'), rules: resolveRules(settings.rules), settings }
  const tables = Array.from({ length: 60 }, () => coachedDecisions(options).next().value.write().table)
  for (const { seats, sticks, game } of tables) {
    expect(game).toEqual(GAME_RULES['wrc-2025'])
    expect(seats.reduce((sum, { score }) => sum + score, 1000 * sticks)).toBe(120_000)
  }
  expect(new Set(tables.map(({ number }) => number)).size).toBe(8)
})
