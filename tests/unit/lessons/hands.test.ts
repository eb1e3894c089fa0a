import { expect } from 'vitest'
import { formatTiles } from '@shared/notation'
import { ask, byKey, claims, leftOf, waitsOf } from './support'

const study = (hand, seen?) => ask('example.hand', { hand, seen })

/** How many tiles each group of the nearest complete hand lacks. */
const lacking = ({ nearest }) =>
  nearest.groups.map(({ slots }) => slots.filter(({ role }) => role === 'missing').length).sort()

claims('tiles', {
  'A ready hand, and the tile that finishes it': ([hand]) => expect(waitsOf(hand)).toBe('5s'),
})

claims('waits', {
  'The five shapes, with the copies left of each winning tile'(hands) {
    expect(hands.map(waitsOf)).toEqual(['36p', '5p', '3p', '4p9s', '9s'])
    expect(hands.map(leftOf)).toEqual([8, 4, 4, 4, 3])
  },
  'A whole hand': ([hand]) => expect(waitsOf(hand)).toBe('6s'),
})

claims('shanten', {
  'Two tiles missing'([hand]) {
    expect([hand.analysis.shanten, lacking(hand)]).toEqual([1, [0, 0, 0, 1, 1]])
  },
  'Five blocks': ([hand]) => expect([hand.analysis.shanten, lacking(hand)]).toEqual([2, [0, 0, 1, 1, 1]]),
  async 'Six blocks'([six], { worked }) {
    const [five] = await worked('Five blocks')
    expect(six.analysis.shanten).toBe(five.analysis.shanten)
    expect(leftOf(six)).toBeGreaterThan(leftOf(five))
  },
  async 'No pair'([hand], { worked }) {
    const [first] = await worked('Two tiles missing')
    expect(hand.analysis.shanten).toBe(first.analysis.shanten + 1)
    expect(lacking(hand)).toEqual([0, 0, 1, 1, 1])
  },
})

claims('forms', {
  async 'Nearest as seven pairs'([hand]) {
    expect(hand.analysis.forms).toMatchObject({ sevenPairs: 1, standard: 3 })
    expect((await study('1111m2299p3377s4z')).analysis.forms.sevenPairs).toBe(2)
  },
  'Nearest as thirteen orphans'([hand]) {
    expect([hand.nearest.form, hand.analysis.shanten]).toEqual(['thirteenOrphans', 1])
  },
  async 'Four sets, yet not ready'([hand]) {
    expect(waitsOf(hand)).toBe(1)
    expect(waitsOf(await study('123456789m1p[111p]'))).toBe(1)
    expect((await study('46p99s', '5555p')).analysis).toMatchObject({ shanten: 0, prospect: { left: 0 } })
  },
})

claims('many-sided', {
  'Along a sequence': (hands) => expect(hands.map(waitsOf)).toEqual(['147p', '25p', '258p']),
  'Beside a triplet': ([hand]) => expect(waitsOf(hand)).toBe('356s'),
  'More shapes with a triplet': (hands) => expect(hands.map(waitsOf)).toEqual(['56s', '25s7z', '23456s']),
})

claims('speed-and-value', {
  'The same count, a better finish'([{ discards }]) {
    const { '7s': better, '4p': worse } = byKey(discards)
    expect([better.best, better.left]).toEqual([true, worse.left])
    expect(better.goodWaitShare).toBeGreaterThan(worse.goodWaitShare)
    expect(better.win).toBeGreaterThan(worse.win)
  },
  'The same count, more room'([{ discards }]) {
    const { '1p': better, '4s': worse } = byKey(discards)
    expect([better.best, better.left]).toEqual([true, worse.left])
    expect(better.win).toBeGreaterThan(worse.win)
    const widenedBy = (row) => formatTiles(row.widening.map(({ kind }) => kind))
    expect(widenedBy(better)).toMatch(/3\d*7\d*s/)
  },
  async 'Half the tiles, more points'([{ discards }]) {
    const { '4s': narrow, '1s': wide } = byKey(discards)
    expect([narrow.best, narrow.left * 2]).toEqual([true, wide.left])
    const win = { hand: '123m12399p13789s', win: '2s', tsumo: false, seat: 'S', round: 'E' }
    expect((await ask('example.win', win)).score.yaku.map(({ id }) => id)).toEqual(['sanshoku', 'junchan'])
  },
})

const twoSided = ({ open }) => open.filter((kind) => kind === 'two-sided').length

claims('safety', {
  'Discarded, passed and unknown'([[discarded, passed, unknown]]) {
    expect([discarded.open, passed.open, twoSided(unknown)]).toEqual([[], [], 2])
  },
  'Full suji and half suji'([tiles]) {
    expect(tiles.map(twoSided)).toEqual([0, 0, 1])
    for (const { open } of tiles) expect(open).toContain('single')
  },
  'Behind a wall'([[beyond, before]]) {
    expect([twoSided(beyond), twoSided(before)]).toEqual([0, 1])
  },
  async 'Counting an honour'([tiles]) {
    expect(tiles.map(({ hidden }) => hidden)).toEqual([1, 3])
    expect(tiles.map(({ open }) => open.includes('double-pair'))).toEqual([false, true])
    const [last] = await ask('example.safety', { tiles: '3z', pond: '9m', seen: '333z' })
    expect(last.open).toEqual(['thirteen-orphans'])
  },
})
