import { expect } from 'vitest'
import { distanceCountOf } from '@renderer/lessons/lesson'
import { isHonour, KINDS, suitOf } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { ask, bestOf, byKey, claims, waitsOf } from './support'

const shapesOf = ({ examples }) =>
  Promise.all(examples.map(async ({ input }) => (await ask('example.reduction', input)).shape))

const sumsOf = ({ examples }) =>
  examples.map(({ input }) => input.hand.split(' ').reduce((sum, block) => sum + distanceCountOf(block), 0))

claims('superposition', {
  'The joker finishes either shape': ([hand]) => expect(waitsOf(hand)).toBe('58p25s'),
  'One joker in a long suit': ([hand]) => expect(waitsOf(hand)).toBe('123456789s'),
})

claims('goal-reduction', {
  'From the rest to the waits'([reduction]) {
    expect(reduction).toMatchObject({ shanten: 1, ruledOut: [], byFifthCopy: [] })
  },
  async 'One joker'(hands, { figure }) {
    expect(await shapesOf(figure)).toEqual(['floating', 'headless', 'sticky'])
    expect(hands.map(waitsOf)).toEqual(['58p25s', '58p4s', '7p23456s'])
  },
  async 'Two jokers'(hands, { figure }) {
    expect(await shapesOf(figure)).toEqual(['floating', 'headless', 'sticky', 'super-sticky'])
    const widths = hands.map(({ analysis }) => analysis.prospect.left)
    expect(Math.max(...widths)).toBe(widths.at(-1))
  },
  'One hand under both rules': (hands) => expect(hands.map(waitsOf)).toEqual(['23m', '23m9s']),
})

claims('sixteen-tiles', {
  'Six blocks, of which three are finished'([{ nearest }]) {
    const finished = nearest.groups.filter(
      ({ slots }) => slots.length === 3 && slots.every(({ role }) => role !== 'missing'),
    )
    expect([nearest.groups.length, finished.length]).toEqual([6, 3])
  },
  'Three sets and the gold go aside, and a floating shape is left'([{ shanten, shape, nearer }]) {
    expect([shanten, shape, formatTiles(nearer)]).toEqual([1, 'floating', '58p25s'])
  },
  'Both discards make you ready, but one wait is much wider'([{ analysis }]) {
    const waitsAfter = (key) => formatTiles(byKey(analysis.discards)[key].accepts.map(({ kind }) => kind))
    expect([bestOf(analysis.discards), waitsAfter('1m'), waitsAfter('5s')]).toEqual([
      ['1m'],
      '345679s',
      '123m9s',
    ])
  },
})

claims('distance-count', {
  'Counting to two'(hands, { figure }) {
    expect(sumsOf(figure)).toEqual([2, 2, 2, 5])
    expect(hands.map(({ analysis }) => analysis.shanten)).toEqual([0, 0, 0, 1])
  },
  'No pair, and no tile to make one'([hand], { figure }) {
    expect([sumsOf(figure), waitsOf(hand)]).toEqual([[2], 1])
  },
  'Two ways to be ready'([{ analysis }]) {
    expect([bestOf(analysis.discards), byKey(analysis.discards)['8m'].shanten]).toEqual([['9m'], 0])
  },
})

claims('some-tile-jokers', {
  'It fits both shapes': ([{ nearer, ruledOut }]) =>
    expect([formatTiles(nearer), ruledOut]).toEqual(['37p', []]),
  'It fits one shape'([{ nearer, ruledOut }]) {
    expect([formatTiles(nearer), formatTiles(ruledOut)]).toEqual(['36p36s', '36p'])
  },
  async 'The same tiles, with each joker in turn'(hands) {
    expect(hands.map(waitsOf)).toEqual(['36p14s', '14s', '36p', '36p', 1])
    expect(hands[4].analysis.prospect).toEqual(
      (await ask('example.hand', { hand: '88m45p23s1z' })).analysis.prospect,
    )
  },
})

claims('joker-strength', {
  'Two sides of strength'([any, circles, ...others]) {
    const inCircles = (kind) => suitOf(kind) === 1
    expect(circles.shapes).toEqual(any.shapes.filter(([kind]) => inCircles(kind)))
    expect(circles.loose).toEqual(KINDS.filter(inCircles))
    for (const rank of others.slice(0, 2)) {
      expect(rank.loose).toEqual(KINDS.filter((kind) => !isHonour(kind)))
      expect(rank.shapes.filter(([kind]) => inCircles(kind)).length).toBeLessThan(circles.shapes.length)
    }
    for (const honour of others.slice(2)) expect(honour.shapes.length).toBeLessThan(circles.shapes.length)
  },
  'A loose tile': (hands) => expect(hands.map(waitsOf)).toEqual([1, '568s', '1m45678p']),
  'Closed shapes': (hands) => expect(hands.map(waitsOf)).toEqual([1, '8s']),
})

claims('completion-jokers', {
  'A loose tile becomes a wait': ([hand]) => expect(waitsOf(hand)).toBe('15p'),
  'Four in a row': ([hand]) => expect(waitsOf(hand)).toBe('1458p'),
  'One loose tile, with each joker in turn': (hands) =>
    expect(hands.map(waitsOf)).toEqual(['1245p', '24p', '3p']),
})

claims('variable-jokers', {
  'One hand as tiles appear': (hands) => expect(hands.map(waitsOf)).toEqual([1, '69s', '5p']),
  'Opposite rules': (hands) => expect(hands.map(waitsOf)).toEqual(['34567p1z', '5p1z', '3467p']),
  'A finished set decides': (hands) => expect(hands.map(waitsOf)).toEqual(['5p1z', 1]),
})
