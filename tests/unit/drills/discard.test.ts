import { beforeAll, describe, expect, test } from 'vitest'
import { gradeAnswer, makeQuestion } from '@main/drills'
import { discardTable } from '@main/engine/analyse'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { specOf } from '@shared/drills'
import { countKinds } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { expectTrickToFail, mostIsolatedTile, samplesByLevel } from '../../oracle/tricks'
import { graded, questionsOf } from '../support/questions'

const HAND = { hand: '23567m3446p579s11z' }

describe('grading', () => {
  test.each([
    ['6p', 'best', 28],
    ['3p', 'close', 24],
    ['2m', 'mistake', 16],
  ])('%s is %s', (discard, verdict, left) => {
    expect(graded('discard', HAND, { discard })).toMatchObject({ verdict, explanation: { chosen: { left } } })
  })

  test('a step back is a blunder, however many tiles it keeps', () => {
    const { verdict, cost, explanation } = graded('discard', HAND, { discard: '6m' })
    expect(explanation.chosen.left).toBeGreaterThan(explanation.best.left)
    expect([verdict, cost]).toEqual(['blunder', 1])
  })

  test('every tie is best', () => {
    for (const discard of ['1z', '2z'])
      expect(graded('discard', { hand: '123456789m23p5s12z' }, { discard }).verdict).toBe('best')
  })

  test('the explanation names the tiles lost and the shape that takes them', () => {
    const { onlyBest, onlyRival } = graded('discard', HAND, { discard: '3p' }).explanation
    const named = onlyBest.map(({ shape, draws }) => [
      formatTiles(shape),
      formatTiles(draws.map(({ kind }) => kind)),
    ])
    expect([named, onlyRival]).toEqual([[['34p', '2p']], []])
  })

  test('a tile that is not in the hand is refused', () => {
    const [question] = questionsOf('discard', 1, 1)
    expect(gradeAnswer(question, { discard: '{any}' })).toMatchObject({ error: { code: 'bad-answer' } })
  })
})

describe('questions', () => {
  let samples
  beforeAll(() => void (samples = samplesByLevel('discard', 60)), 180_000)

  test('each has a rival that keeps the shanten, and the rivals come closer with the level', () => {
    const closeness = samples.map((sample) => {
      const shares = sample.map(({ position }) => {
        const table = discardTable(position)
        const rival = table.find((row) => !row.best)
        expect(rival.shanten).toBe(table[0].shanten)
        return rival.left / table[0].left
      })
      return shares.reduce((sum, share) => sum + share) / shares.length
    })
    expect(closeness.slice(0, 4)).toEqual(closeness.slice(0, 4).toSorted((a, b) => a - b))
    expect(closeness[4]).toBeGreaterThan(closeness[2])
  })

  test('the trick of the most isolated tile fails', () =>
    expectTrickToFail(mostIsolatedTile('discard'), samples))

  test('below level 4, no hand holds two triplets or all four of a tile', () => {
    for (const { body, position } of samples.slice(0, 3).flat())
      expect([[], [3]], body.hand).toContainEqual(
        [...countKinds(position.hand.tiles)].filter((copies) => copies > 2),
      )
  })

  test.each(specOf('discard').themes)('a wish for %s is met', (theme) => {
    for (const level of [2, 4])
      expect(
        makeQuestion({ kind: 'discard', level, seed: 0, theme, settings: DEFAULT_SETTINGS }).themes,
      ).toContain(theme)
  })

  test('the seen tiles decide every question of level 5', () => {
    for (const { themes } of questionsOf('discard', 5, 15)) expect(themes).toContain('seen-tiles')
  })

  test('red fives are dealt only under rules that have them', () => {
    const hasRed = (preset) =>
      questionsOf('discard', 2, 25, { rules: { preset } }).some(({ body }) => body.hand.includes('0'))
    expect([hasRed('tenhou'), hasRed('ema-2025')]).toEqual([true, false])
  })
})
