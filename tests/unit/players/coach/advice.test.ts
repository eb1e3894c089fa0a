import { describe, expect, test } from 'vitest'
import { safetyOf } from '@main/engine/defence'
import { legalActions } from '@main/engine/game/actions'
import { othersAfter } from '@main/engine/game/table'
import { threatOf, viewOf } from '@main/engine/game/view'
import { seededRandom } from '@main/engine/random'
import { advise, coachPlayer, dangersOf, nameOf } from '@main/players/coach'
import { handOf } from '@shared/mahjong/hand'
import { KINDS, parseTile } from '@shared/mahjong/tiles'
import { decisionAt, decisionsOfRound } from './tables'

const ALL_LAST = { number: 7, dealer: 3, honba: 1, sticks: 1, scores: [31_000, 24_000, 26_000, 18_000] }
const ROUNDS = [
  ['the first round', {}, {}],
  ['the last round', ALL_LAST, {}],
  ['a round without red fives or ura dora', { number: 6, dealer: 2 }, { preset: 'ema-2025', uraDora: false }],
]

describe.each(ROUNDS)('in %s', (seed, start, rules) => {
  test('every legal action has parts that add up, and the player takes the best', () => {
    for (const { decision } of decisionsOfRound(seed, start, rules)) {
      if (decision.actions.some(({ type }) => type === 'win')) continue
      const { options, placement } = advise(decision)
      expect(options.map(({ key }) => key).sort()).toEqual(
        decision.actions.map((each) => nameOf(each).key).sort(),
      )
      expect(nameOf(coachPlayer('full').choose(decision.view, decision.actions)).key).toBe(options[0].key)
      for (const { points, worth, win, winValue, dealIn, dealInCost, otherwise, risk } of options) {
        expect(points).toBeCloseTo(win * winValue - dealIn * dealInCost + otherwise, 3)
        if (!placement) expect(worth).toBeCloseTo(points, 3)
        expect(Math.min(win, dealIn - risk, 1 - win - dealIn)).toBeGreaterThan(-1e-9)
        if (win > 1e-4) expect(winValue).toBeGreaterThan(999)
      }
    }
  })

  test('a risk is 0 exactly where the rules leave no ordinary wait, and never on a tile that wins', () => {
    for (const { decision, table } of decisionsOfRound(seed, start, rules))
      for (const { seat, risks } of dangersOf(decision.view)) {
        const proofs = safetyOf(threatOf(decision.view, seat), KINDS)
        expect(risks.map((risk) => risk > 0)).toEqual(
          proofs.map(({ open }) => open.some((kind) => kind !== 'thirteen-orphans')),
        )
        const { phase } = table
        if (phase.name !== 'turn') continue
        for (const tile of decision.view.position.hand.tiles.filter((each) => risks[each] === 0)) {
          const offered = { ...table, phase: { name: 'offer', seat: phase.seat, tile, quad: null } }
          expect(legalActions(offered, seat).map(({ type }) => type)).not.toContain('win')
        }
      }
  })
})

test('changing the hidden tiles changes nothing', () => {
  const random = seededRandom('hidden')
  for (const { decision, table } of decisionsOfRound('hidden')) {
    const { seat } = decision.view
    if (!random.chance(0.4) || decision.actions.some(({ type }) => type === 'win')) continue
    const { wall, drawn, turned } = table
    const others = othersAfter(table, seat)
    const hidden = random.shuffled([
      ...others.flatMap((other) => table.seats[other].hand.tiles),
      ...wall.draws.slice(drawn),
      ...wall.indicators.slice(turned),
      ...wall.ura,
    ])
    const redealt = {
      ...table,
      seats: table.seats.map((state, each) =>
        each === seat
          ? state
          : {
              ...state,
              waits: [],
              hand: handOf(hidden.splice(0, state.hand.tiles.length), state.hand.melds),
            },
      ),
      wall: {
        ...wall,
        ura: hidden.splice(0, wall.ura.length),
        indicators: [
          ...wall.indicators.slice(0, turned),
          ...hidden.splice(0, wall.indicators.length - turned),
        ],
        draws: [...wall.draws.slice(0, drawn), ...hidden],
      },
    }
    expect(advise({ view: viewOf(redealt, seat), actions: legalActions(redealt, seat) })).toEqual(
      advise(decision),
    )
  }
})

const best = (table) => advise(decisionAt(table)).options[0]
const optionOf = (table, key) => advise(decisionAt(table)).options.find((option) => option.key === key)
const RIICHI = { riichi: [0], ponds: { 0: '1z9m2z8p4m7z2s' }, turn: 7 }

describe('the coach agrees with any strong player', () => {
  test.each([
    ['keeps the two-sided shape', { hand: '123m23789s455p9p4z8m' }, /^(9p|4z|8m)$/],
    ['throws a guest wind before a middle tile', { hand: '123m6m348p2268s3z5z7p', turn: 1 }, /^3z$/],
    ['declares on a two-sided wait', { hand: '123m567p34789s55m4z' }, /^riichi 4z$/],
    ['folds a far, cheap hand', { ...RIICHI, hand: '1469m2358p1569s3z2z' }, /^(2z|4m|9m|8p)$/],
    ['pushes a ready mangan', { ...RIICHI, hand: '234067m067p34s55p1p' }, /1p$/],
    ['calls dragons for a ready hand', { hand: '123m067p34s99s55z4z', offer: '5z', turn: 9 }, /^pon$/],
    [
      'does not open a hand that would have no yaku',
      { hand: '12m567p34789s99m4z', offer: '3m', turn: 5 },
      /^pass$/,
    ],
    ['calls to be ready at the draw', { hand: '12m567p34789s99m4z', offer: '3m', turn: 18 }, /^chi 12m$/],
    ['makes a concealed quad when ready', { hand: '9999m567p34789s55m' }, /^kan 9m$/],
    ['makes no quad far from ready against a riichi', { ...RIICHI, hand: '4m2358p159s3z2z1111m' }, /^[^k]/],
    ['gives up nine scattered orphans', { hand: '1469m1459p159s125z', turn: 1 }, /^abort$/],
  ])('it %s', (_, table, key) => expect(best(table).key).toMatch(key))

  test('a wait in furiten wins far less, and a wait without yaku needs riichi', () => {
    const table = { hand: '123m567p34789s55m4z', spare: '25s' }
    const free = optionOf(table, 'riichi 4z').win
    expect(optionOf({ ...table, ponds: { 1: '2s' } }, 'riichi 4z').win).toBeLessThan(0.8 * free)
    const plain = { hand: '111m567p34789s55m4z', spare: '25s' }
    expect(optionOf(plain, '4z').win).toBeLessThan(0.85 * optionOf(plain, 'riichi 4z').win)
    expect(optionOf(table, '4z').win).toBeGreaterThan(free)
  })

  test('sticks, honba and the dealer raise a win, and a dealer costs more to feed', () => {
    const table = { hand: '123m567p34789s55m4z' }
    const { winValue } = optionOf(table, '4z')
    expect(optionOf({ ...table, sticks: 2, honba: 1 }, '4z').winValue).toBeCloseTo(winValue + 2300, -2)
    const declared = (dealer) => optionOf({ ...table, dealer }, 'riichi 4z').winValue
    expect(declared(1)).toBeGreaterThan(1.4 * declared(0))
    const [south, , dealer] = dangersOf(decisionAt({ ...table, riichi: [0, 2] }).view)
    expect(dealer.cost).toBeGreaterThan(1.3 * south.cost)
  })

  test('suji is safer than an open middle tile, and a flush makes its own suit dangerous', () => {
    const risks = (table) =>
      dangersOf(decisionAt({ hand: '1469m2358p1569s3z2z', ...table }).view).at(-1).risks
    const inRiichi = risks(RIICHI)
    expect(inRiichi[parseTile('1m')]).toBeLessThan(inRiichi[parseTile('6s')] / 2)
    const flush = risks({ turn: 9, sets: { 0: '[123p][777p]' }, ponds: { 0: '2m8s3m7s7m2s1z4z7z' } })
    expect(flush[parseTile('5p')]).toBeGreaterThan(2 * flush[parseTile('5m')])
  })

  test('with a safe lead in the last round it stays quiet, and says that points alone would declare', () => {
    const table = { hand: '123m567p34789s55m4z', number: 7, dealer: 3 }
    const { options, placement } = advise(decisionAt({ ...table, scores: [31_500, 32_000, 18_500, 18_000] }))
    expect([options[0].key, placement.byPoints.key]).toEqual(['4z', 'riichi 4z'])
    expect(advise(decisionAt({ ...table, scores: [34_000, 30_000, 18_000, 18_000] })).options[0].key).toBe(
      'riichi 4z',
    )
    expect(advise(decisionAt({ ...table, number: 3 })).placement).toBeNull()
  })
})
