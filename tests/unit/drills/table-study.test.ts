/** A table on its way into Analyse, and what the coach says of it there. */
import { describe, expect, test } from 'vitest'
import { readDecision } from '@main/drills/tables/read'
import { studyTable } from '@main/drills/tables/study'
import { writeDecision } from '@main/drills/tables/write'
import { readPosition } from '@main/engine/read-position'
import { writeTable } from '@main/engine/write-position'
import { replayRound } from '@main/logs/replay'
import { advise } from '@main/players/coach'
import { heldRisks } from '@renderer/components/coach/risks'
import { isAtTable, positionAtTable } from '@renderer/stores/table-position'
import { comparedOptions, headlineOf, remarksOn } from '@renderer/views/analyse/coach/advice'
import { kindOf, parseTile } from '@shared/mahjong/tiles'
import { parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { playGame } from '../../oracle/games/play'
import { toMjlog } from '../../oracle/games/write'
import { startBackend } from '../support/backend'
import { firstGame } from '../support/logs'

function tablesIn(played) {
  const { game } = firstGame(toMjlog(played))
  const tables = []
  for (const round of game.rounds)
    replayRound(
      game,
      round,
      (table, { type, seat }) => type === 'discard' && tables.push(writeDecision(table, seat)),
    )
  return tables.toSorted((a, b) => a.number - b.number || a.honba - b.honba || a.seat - b.seat)
}

const tables = tablesIn(playGame(7))
const againstRiichi = tables.find(
  ({ seats, seat }) => seats[seat].riichi === undefined && seats.some(({ riichi }) => riichi !== undefined),
)

test('every discard of a game gives a table that reads back, and Analyse holds the engine’s position', () => {
  expect(tables.some(({ seats, seat }) => seats[seat].called)).toBe(true)
  const sorted = (position) => ({
    ...writeTable(position),
    dora: position.indicators.toSorted(),
    ownDiscards: position.ownDiscards.toSorted(),
    seen: position.seen.toSorted(),
  })
  for (const table of tables) {
    const { position } = unwrap(readDecision(table)).view
    expect(sorted(unwrap(readPosition(positionAtTable(table))))).toEqual(sorted(position))
  }
})

describe('a position is its table’s', () => {
  const position = positionAtTable(againstRiichi)

  test('as opened, and with its tiles typed in another order', () => {
    const seen = position.seen
      .match(/\d+[mpsz]/g)
      .reverse()
      .join('')
    expect(seen).not.toBe(position.seen)
    expect(isAtTable(position, againstRiichi)).toBe(true)
    expect(isAtTable({ ...position, seen }, againstRiichi)).toBe(true)
  })

  test.each([
    ['hand', position.hand.slice(1)],
    ['hand', '12x'],
    ['seen', ''],
    ['dora', `${position.dora}1z`],
    ['ownDiscards', `${position.ownDiscards}1z`],
    ['seat', position.seat === 'E' ? 'S' : 'E'],
    ['round', 'N'],
    ['wild', '1m'],
    ['rules', { ...position.rules, openTanyao: !position.rules.openTanyao }],
  ])('not with another %s', (field, value) => {
    expect(isAtTable({ ...position, [field]: value }, againstRiichi)).toBe(false)
  })
})

test('the call gives the coach’s advice, and refuses a table that cannot be', async () => {
  const { call, value } = startBackend()
  const advice = advise(unwrap(readDecision(againstRiichi)))
  expect(await value('analyse.coach', againstRiichi)).toMatchObject({ ...advice, canWin: false })
  expect(await call('analyse.coach', { ...againstRiichi, tilesLeft: 99 })).toMatchObject({
    error: { code: 'impossible-situation' },
  })
})

test('each kind held has a risk, the safest first, which is that of discarding it', () => {
  const { options, dangers } = unwrap(studyTable(againstRiichi))
  const risks = heldRisks(againstRiichi, dangers)
  const held = unwrap(parseTiles(againstRiichi.hand)).map(kindOf)
  expect(risks.map(({ kind }) => kind).sort()).toEqual([...new Set(held)].sort())
  expect(risks).toEqual(risks.toSorted((a, b) => a.risk - b.risk))
  for (const { discard, risk } of options.filter(({ type }) => type === 'discard'))
    expect(risks.find(({ kind }) => kind === kindOf(discard)).risk).toBeCloseTo(risk, 1)
})

describe('the words', () => {
  const option = (type, notation, more = {}) => {
    const tiles = notation ? unwrap(parseTiles(notation)) : []
    return { type, tiles, discard: tiles[0] ?? null, folds: false, ...more }
  }
  const wordsOn = (options, more = {}) => {
    const study = { options, placement: null, canWin: false, place: 2, ...more }
    return [headlineOf(study), ...remarksOn(study)].map(say).join(' | ')
  }
  const [quiet, riichi, pass] = [option('discard', '5m'), option('riichi', '5m'), option('pass')]

  test('name placement only where it changes the choice', () => {
    expect(wordsOn([quiet, riichi], { placement: { byPoints: null } })).not.toContain('placement')
    expect(wordsOn([quiet, riichi], { placement: { byPoints: riichi } })).toMatch(
      /You are 2nd .* placement changes the choice\. \| For points alone, the coach would declare riichi with/,
    )
  })

  test('give the discard that follows a call', () => {
    const call = option('chi', '46m', { discard: parseTile('1z') })
    expect(wordsOn([call, pass])).toMatch(/would call chii with .* It would then discard/)
    expect(wordsOn([pass, call])).toBe('The coach would pass')
  })

  test('speak of staying quiet only where the same tile could declare riichi', () => {
    expect(wordsOn([quiet, riichi])).toContain('not declare riichi')
    expect(wordsOn([option('discard', '1z'), riichi])).not.toContain('riichi')
  })

  test('say where there is no choice', () => expect(wordsOn([quiet])).toContain('no other choice'))

  test('put a win first, where the player let one go', () => {
    const [table] = tables
    const won = {
      ...table,
      hand: '123m456p789s11122z',
      phase: { name: 'turn', drawn: '2z' },
      indicators: '7z',
    }
    expect(say(headlineOf(unwrap(studyTable(won))))).toBe('The coach would take the win')
  })
})

test('the best three are compared, and a pick from further down takes the last place', () => {
  const options = ['a', 'b', 'c', 'd']
  expect(comparedOptions(options)).toEqual(['a', 'b', 'c'])
  expect(comparedOptions(options, 'b')).toEqual(['a', 'b', 'c'])
  expect(comparedOptions(options, 'd')).toEqual(['a', 'b', 'd'])
})
