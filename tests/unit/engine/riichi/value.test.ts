import { blockOf, type Block } from '@main/engine/reading/split'
import { compareValues, valueOfReading } from '@main/engine/riichi/value'
import { expect, test } from 'vitest'
import { hanById, winningHand } from './score-hand'

const winning = winningHand('11112m444p777s2z2x 2z', { dora: '9m', flags: ['riichi'] })
const SOUTH = 28
const valueOf = (blocks: Block[], won = winning) =>
  valueOfReading({ form: 'standard', blocks, winning: 4, win: SOUTH }, won)!

test('takes a fifth copy on trust, and counts dora on the real tiles only', () => {
  const fifth = winningHand('11112233m444p2z2x 2z', { dora: '9m', flags: ['riichi'] })
  const blocks = [
    blockOf('triplet', 0),
    blockOf('sequence', 0),
    blockOf('sequence', 0),
    blockOf('triplet', 12),
    blockOf('pair', SOUTH),
  ]
  expect(hanById(valueOf(blocks, fifth))).toEqual({ riichi: 1, iipeikou: 1, dora: 4 })
})

test('an exposed triplet scores as open in a hand that stays closed', () => {
  const blocks = (exposed: boolean) => [
    blockOf('triplet', 0),
    blockOf('sequence', 0),
    blockOf('triplet', 12, exposed),
    blockOf('triplet', 24),
    blockOf('pair', SOUTH),
  ]
  const [exposed, concealed] = [valueOf(blocks(true)), valueOf(blocks(false))]
  expect(hanById(concealed)).toEqual({ riichi: 1, sanankou: 2, dora: 4 })
  expect(hanById(exposed)).toEqual({ riichi: 1, dora: 4 })
  expect(exposed.fu?.items).toContainEqual({ reason: 'joker-triplet', fu: 2, group: 2, doubled: false })
  expect(compareValues(concealed, exposed)).toBeGreaterThan(0)
})
