import { expect, test } from 'vitest'
import { answerRequest } from '@main/requests'
import { ok } from '@shared/result'
import { NAMES } from '../../oracle/games/play'
import { pushRound, scriptGame } from '../../oracle/games/script'
import { toMjlog } from '../../oracle/games/write'

const files = { readLog: () => ok(Buffer.from(toMjlog(scriptGame(pushRound())))) }
const review = (player) => answerRequest({ op: 'review', file: 'game', player }, files)

test('lists each decision in order, with what was played and what it lost', () => {
  const { decisions } = review(NAMES[1])
  expect(decisions.map(({ round, turn, played }) => [round, turn, played])).toEqual([
    [0, 1, 'pass'],
    [0, 1, '3m'],
    [0, 2, '4s'],
  ])
  const [call, broken, pushed] = decisions
  expect(call).not.toHaveProperty('risk')
  expect(['7z', '6p']).toContain(broken.best)
  expect(pushed.best).toBe('7z')
  for (const { loss, verdict } of [broken, pushed]) {
    expect(loss).toBeGreaterThan(300)
    expect(['mistake', 'blunder']).toContain(verdict)
  }
})

test('gives the risk of each kind held to each seat, with 0 for a safe tile and for the player', () => {
  const { risk } = review('2').decisions.at(-1)
  expect(Object.keys(risk)).toEqual([
    '2m',
    '4m',
    '6m',
    '7m',
    '8m',
    '3p',
    '4p',
    '6p',
    '8p',
    '4s',
    '6s',
    '7s',
    '7z',
  ])
  expect(risk['7z'][0]).toBe(0)
  expect(risk['4s'][0]).toBeGreaterThan(0.03)
  expect(Object.values(risk).map((bySeat) => [bySeat.length, bySeat[1]])).toEqual(Array(13).fill([4, 0]))
})

test('a win is no decision, and neither is a discard that riichi forces', () => {
  expect(review('1').decisions.map(({ played }) => played)).toEqual(['8s', 'riichi 7z'])
})

test('names the players when it cannot find the one asked for', () => {
  expect(review('Nobody').error).toMatchObject({
    code: 'not-found',
    message: expect.stringContaining(NAMES[0]),
  })
})
