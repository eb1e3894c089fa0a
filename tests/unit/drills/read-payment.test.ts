import { expect, test } from 'vitest'
import { readPayment } from '@main/drills/points/read-payment'
import { formatPayments } from '@shared/mahjong/points'
import { worded } from '@shared/text'

const RON = { dealer: false, tsumo: false, honba: 0 }
const TSUMO = { dealer: false, tsumo: true, honba: 0 }
const DEALER_TSUMO = { dealer: true, tsumo: true, honba: 0 }

test.each([
  '7700',
  '7,700',
  '7.700',
  '7 700',
  ' 7700 ',
  '７７００',
  '７，７００点',
  '7700 points',
  '7’700',
  '7\u202f700',
  '7.7k',
  '7,700 ron',
  'Ron, 7700.',
  'ロン7700',
  '7700 from the discarder',
  '77\u200b00',
])('%j is one sum', (text) =>
  expect(readPayment(text, RON, {})).toEqual({ ok: true, value: { discarder: 7700 } }),
)

test.each([
  '1000/2000',
  '2000/1000',
  '2000-1000',
  '1000 2000',
  '1,000 / 2,000',
  '1,000, 2,000',
  '1000,2000',
  '1000–2000',
  '１０００／２０００',
  '1000・2000',
  '1000 and 2000',
  '1000/1000/2000',
  '2,000 1,000 1,000',
  'tsumo 1000/2000',
  '1k/2k',
  '1000 each, 2000 from the dealer',
  '親2000 子1000',
])('%j is two sums, in either order', (text) =>
  expect(readPayment(text, TSUMO, {})).toEqual({ ok: true, value: { nonDealer: 1000, dealer: 2000 } }),
)

test.each([
  '2000 all',
  '2000all',
  '2000 ALL',
  '2000∀',
  '2,000 each',
  '2000オール',
  '2000x3',
  '2000',
  '2000/2000',
  '2000/2000/2000',
  '2000 all tsumo',
])('%j is what each pays the dealer', (text) =>
  expect(readPayment(text, DEALER_TSUMO, {})).toEqual({ ok: true, value: { nonDealer: 2000 } }),
)

test('a comma is a thousands mark only where it cannot part two sums', () => {
  expect(readPayment('300,500', TSUMO, {}).value).toEqual({ nonDealer: 300, dealer: 500 })
  expect(readPayment('700 1,300', TSUMO, {}).value).toEqual({ nonDealer: 700, dealer: 1300 })
  expect(readPayment('144,000', RON, {}).value).toEqual({ discarder: 144_000 })
  expect(readPayment('144,300', RON, {}).value).toEqual({ discarder: 144_300 })
  expect(readPayment('144,300/48,100', TSUMO, {}).value).toEqual({ nonDealer: 48_100, dealer: 144_300 })
})

const withHonba = (win, honba) => ({ ...win, honba })

test.each([
  ['mangan', RON, '8,000'],
  ['Mangan', { ...RON, dealer: true }, '12,000'],
  ['mangan tsumo', TSUMO, '2,000 / 4,000'],
  ['mangan all', DEALER_TSUMO, '4,000 all'],
  ['mangan ron', TSUMO, '8,000'],
  ['跳満', RON, '12,000'],
  ['倍满', RON, '16,000'],
  ['sanbaiman', RON, '24,000'],
  ['三倍満', RON, '24,000'],
  ['yakuman', TSUMO, '8,000 / 16,000'],
  ['double yakuman', RON, '64,000'],
  ['8000 (mangan)', RON, '8,000'],
  ['32000 yakuman', RON, '32,000'],
  ['mangan, 2000/4000', TSUMO, '2,000 / 4,000'],
  ['mangan 8300', withHonba(RON, 1), '8,300'],
  ['mangan + 300', withHonba(RON, 1), '8,300'],
  ['mangan plus 2 honba', withHonba(TSUMO, 2), '2,200 / 4,200'],
  ['500/1000 + 100', withHonba(TSUMO, 1), '600 / 1,100'],
  ['500/1000 + 100 each', withHonba(TSUMO, 1), '600 / 1,100'],
  ['500/1000 (+300)', withHonba(TSUMO, 1), '600 / 1,100'],
  ['500/1000 + 300', withHonba(TSUMO, 3), '800 / 1,300'],
  ['500/1000 + 300 each', withHonba(TSUMO, 1), '800 / 1,300'],
  ['2000 all + 200', withHonba(DEALER_TSUMO, 2), '2,200 all'],
  ['1000 all + 1000', withHonba(DEALER_TSUMO, 10), '2,000 all'],
  ['3,900＋600', withHonba(RON, 2), '4,500'],
  ['3900 + 300 = 4200', withHonba(RON, 1), '4,200'],
  ['500・1000は600・1100', withHonba(TSUMO, 1), '600 / 1,100'],
  ['2000 ron', DEALER_TSUMO, '2,000'],
])('%j in %j is %s', (text, win, payments) => {
  expect(formatPayments(readPayment(text, win, {}).value)).toBe(payments)
})

test.each([
  ['', RON, /Type the payment/],
  ['plenty', RON, /"plenty" is not a payment/],
  ['ron', RON, /not a payment/],
  ['mangan haneman', RON, /not a payment/],
  ['mangan', withHonba(RON, 1), /has honba too/],
  ['8000 +', RON, /not a payment/],
  ['8000 + 2', withHonba(RON, 2), /not a payment/],
  ['8000 + 1000', RON, /riichi sticks/],
  ['2000 all = 6000', DEALER_TSUMO, /not a payment/],
  ['1000/2000/2000', TSUMO, /not a payment/],
  ['77', RON, /in full/],
  ['7.7', RON, /not a payment/],
  ['10/20', TSUMO, /in full/],
  ['-1000', RON, /not a payment/],
  ['1000/2000/3000', TSUMO, /not a payment/],
  ['1000/2000 all', TSUMO, /not a payment/],
  ['4000', TSUMO, /what the dealer pays/],
])('%j gets a message and no verdict', (text, win, message) => {
  expect(worded(readPayment(text, win, {}).error)).toEqual({
    code: 'bad-answer',
    message: expect.stringMatching(message),
  })
})
