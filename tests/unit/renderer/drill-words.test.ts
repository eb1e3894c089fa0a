import { afterEach, describe, expect, test } from 'vitest'
import { refusalText, standInText } from '@renderer/components/jokers/rule-facts'
import { optionsAtStake, rulesTitle } from '@renderer/components/scoring/rules-in-force'
import { hanField } from '@renderer/components/scoring/answer-fields'
import { display } from '@renderer/composables/display'
import { discardReason, tiesText } from '@renderer/drills/discard/reason'
import { causeLines, tradeRule, tradeText } from '@renderer/drills/outlook/trade'
import { patternText } from '@renderer/drills/waits/feedback'
import { previewWin } from '@renderer/drills/win-text'
import { resolveRules } from '@shared/mahjong/rules'
import { parseTile } from '@shared/mahjong/tiles'
import { say, t } from '@shared/text'
import { graded } from '../support/questions'

afterEach(() => void (display.terms = 'english'))

describe('the reason for a discard', () => {
  test.each([
    ['2246m77p05s111466z', '4m', 'loses these draws: 4 characters (3\u00a0left) for seven pairs.'],
    ['2246m77p05s111466z', '2m', 'need 2 characters for seven pairs'],
    ['159m19p19s1234556z', '1m', 'need 1 characters for thirteen orphans'],
    [
      '337889m389p366s11z',
      '7m',
      'for sets and a pair, as well as 7 characters (3\u00a0left) for seven pairs',
    ],
    ['2258m77p55s11146z{any}', '4z', 'for seven pairs'],
    ['23567m3446p579s11z', '3p', 'loses these draws: 2 circles (4\u00a0left).'],
  ])('from %s, %s %s', (hand, discard, text) => {
    const kind = hand.includes('{') ? 'joker-discard' : 'discard'
    expect(say(discardReason(graded(kind, { hand }, { discard }).explanation))).toContain(text)
  })
})

describe('a trade', () => {
  const tradeOf = (hand, dora, discard) =>
    graded('outlook', { hand, dora, seat: 'S', round: 'E', draws: 11, exchanges: 1 }, { discard }).explanation
      .trade

  test('speaks of the wins to come, and labels its figures', () => {
    const trade = tradeOf('45m678888p234579s', '6s', '2s')
    expect(say(tradeText(trade))).toBe(
      'Discarding 9 bamboo leaves 2 more useful tiles than 2 bamboo. It also wins more often. ' +
        'Discarding 2 bamboo gives more dora in the average win, but that is worth less.',
    )
    expect(say(tradeRule(trade))).toBe('A bigger win is not worth it if you win much less often.')
    expect(causeLines(trade).map(({ label, figures }) => [label, figures[0]])).toEqual([
      ['Useful tiles', `${trade.better.row.left}`],
      ['Dora in the average win', '0.6'],
    ])
  })

  test('tells a red five from a plain one', () =>
    expect(say(tradeText(tradeOf('123m05678p23s3344z', '9m', '0p')))).toContain('red 5 circles'))
})

describe("a joker's grounds", () => {
  const standIn = (joker, grounds) => ({ joker, tile: parseTile('5p'), group: 0, slot: 0, grounds })
  const inSuit = (count) => ({ on: 'suit-count', count })

  test.each([
    ['even-suit', inSuit(5), '5 real tiles in circles, and this joker makes 6, an even number.'],
    ['odd-suit', inSuit(0), 'no real tile in circles, and this joker makes 1, an odd number.'],
    ['at-most-five', inSuit(5), '5 real tiles in circles.'],
    ['divisors', { on: 'dice', dice: 10 }, 'the dice add up to 10, which can be divided by 5.'],
  ])('for %s', (joker, grounds, text) => expect(say(standInText(standIn(joker, grounds)))).toContain(text))

  test('in a refusal', () =>
    expect(say(refusalText(standIn('even-suit', inSuit(4)), { groups: [] }))).toContain(
      'forbids: the hand has 4 real tiles in circles, and this joker makes 5, an odd number.',
    ))
})

test('a win in a list has its winning tile, and says how it came', () => {
  expect(previewWin({ hand: '7z', win: '7z', tsumo: true })).toMatchObject({
    win: parseTile('7z'),
    text: 'Won by self-draw',
  })
  expect(previewWin({ hand: '7z', win: '7z', tsumo: false }).text).toBe('Won on a discard')
})

test.each([
  ['tenhou', true],
  ['mahjong-soul', true],
  ['ema-2016', false],
])('under %s, 2Y is offered: %s', (preset, isOffered) => {
  const { choices, hint } = hanField(resolveRules({ preset }))
  expect([choices.includes('2Y'), hint.includes('2Y')]).toEqual([isOffered, isOffered])
})

test('ukeire is wide, and useful tiles are many', () => {
  const best = () => t('discardDrill.best', { piece: { tile: 0 } })
  expect(best()).toBe('Discarding 1 characters keeps the most useful tiles')
  display.terms = 'japanese'
  expect(best()).toBe('Discarding 1 characters keeps the widest ukeire')
})

test('a wait leads with the name of its pattern, in the player’s terms', () => {
  const textOf = (hand) => say(patternText(graded('waits', { hand }, { waits: ['1m'] }).explanation.peeled))
  expect(textOf('123m456p789s23s11z')).toBe(
    'Two-sided wait. Two numbers in a row win at either end. Here they are 2-3 bamboo.',
  )
  expect(textOf('23m456p789s11z[1111m]')).toMatch(/would also win on 1 characters, but you hold all four/)
  expect(textOf('2223345m456p789s')).toMatch(/^Peel the suit/)
  display.terms = 'japanese'
  expect(textOf('3456m456p789s111z')).toMatch(/^Nobetan\./)
})

test.each([
  ['tenhou', '23m456p789s11z[555s]', 'E', 'payment', 'Tenhou rules'],
  ['m-league', '23m456p789s11z[555s]', 'S', 'fu', 'M-League rules'],
  ['m-league', '23m456p789s11z[555s]', 'E', 'fu', /^M-League rules: [^;]*2 fu$/],
  ['m-league', '23m456p789s11z[555s]', 'S', 'payment', /^M-League rules: [^;]*mangan[^;]*; [^;]*yakuman$/],
])(
  '%s names only the unusual rules that bear on %s in seat %s, for the %s',
  (preset, hand, seat, asks, title) => {
    const options = optionsAtStake({ hand, seat, round: 'E' }, asks)
    expect(rulesTitle(resolveRules({ preset }), options)).toMatch(
      typeof title === 'string' ? new RegExp(`^${title}$`) : title,
    )
  },
)

test('a discard that ties with the best is named', () => {
  const tiesOf = (hand, discard) => tiesText(graded('discard', { hand }, { discard }).explanation).map(say)
  expect(tiesOf('123m456p23789s156z', '1z')).toEqual(['Discarding White or Green is just as good as East.'])
  expect(tiesOf('123m456p23789s115z', '5z')).toEqual([])
})
