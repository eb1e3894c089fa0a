import { expect, test } from 'vitest'
import { graded } from '../support/questions'

const win = (hand, tile, more = {}) => ({ hand, win: tile, tsumo: false, seat: 'S', round: 'E', ...more })
const name = (question, yaku, han) => graded('yaku', question, { yaku, han })

const OPEN = win('234m23455p66s[234s]', '6s', { dora: '4p' })

test('the verdict fits the loss', () => {
  expect(name(OPEN, ['sanshoku', 'tanyao'], '4').verdict).toBe('best')
  expect(name(OPEN, ['sanshoku', 'tanyao'], '5')).toMatchObject({
    verdict: 'close',
    explanation: { hanSlip: { type: 'as-closed' } },
  })
  expect(name(OPEN, ['sanshoku', 'tanyao'], '3').explanation.hanSlip).toEqual({
    type: 'left-out',
    ids: ['dora'],
  })
  expect(name(OPEN, ['tanyao'], '3')).toMatchObject({
    verdict: 'mistake',
    explanation: { missed: ['sanshoku'] },
  })
  expect(name(OPEN, ['toitoi'], '4').verdict).toBe('blunder')
})

test.each([
  ['pinfu', OPEN, { reason: 'open-hand' }],
  ['tanyao', { ...OPEN, rules: { openTanyao: false } }, { reason: 'rules' }],
  ['toitoi', OPEN, { reason: 'unmet' }],
  ['pinfu', win('123m456p789s1355s', '2s', { flags: ['riichi'] }), { reason: 'has-fu' }],
  ['sanankou', win('222m444p234s6688s', '8s'), { reason: 'discard-triplet' }],
  ['iipeikou', win('111222333m789p5s', '5s'), { reason: 'other-reading' }],
  ['chiitoitsu', win('223344m667788p5s', '5s'), { reason: 'replaced', by: 'ryanpeikou' }],
  ['toitoi', win('222m444p666888s1z', '1z'), { reason: 'replaced', by: 'suuankou' }],
])('it says why %s does not count in %o', (id, question, why) => {
  expect(name(question, [id], '1').explanation.wrong).toEqual([{ id, ...why }])
})

test('the yaku of either reading are right where both pay the same', () => {
  const mangan = win('12345m456p789s55s', '3m', { flags: ['riichi'], dora: '4s1m' })
  expect(name(mangan, ['riichi', 'pinfu'], '5').verdict).toBe('best')
  expect(name(mangan, ['riichi'], '4')).toMatchObject({
    verdict: 'best',
    explanation: { rejected: [{ score: { han: 5 } }] },
  })
  expect(name(mangan, ['riichi'], '5').verdict).toBe('close')
})
