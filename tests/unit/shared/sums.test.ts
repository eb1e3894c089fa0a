import { expect, test } from 'vitest'
import { parseSum, parseUma } from '@shared/notation/sums'

test.each([
  ['25,700', 25_700, 25_700],
  ['25.700', 25_700, 25_700],
  ['25 700 pts', 25_700, 25_700],
  ['２５７００点', 25_700, 25_700],
  ['25.7', 25_700, 25_700],
  ['25,7', 25_700, 25_700],
  ['−3.9k', -3900, -3900],
  ['▲12', undefined, -12_000],
  ['-100', -100, -100],
  ['-0.1', -100, -100],
  ['100.0', 100_000, 100_000],
  ['257', undefined, 257_000],
  ['-0', 0, 0],
  ['', 0, 0],
  ['1e3', undefined, undefined],
  ['--300', undefined, undefined],
  ['1,00,000', undefined, undefined],
])('%j is %s points, or %s as a result', (text, points, result) => {
  expect([parseSum(text).value, parseSum(text, true).value]).toEqual([points, result])
})

test.each([
  ['20, 10', [20, 10, -10, -20]],
  ['10-20', [20, 10, -10, -20]],
  ['15,5', [15, 5, -5, -15]],
  ['+30 / +10 / −10 / −30', [30, 10, -10, -30]],
  ['12,000, 4,000, -4,000, -12,000', [12, 4, -4, -12]],
  ['7.5, 2.5', [7.5, 2.5, -2.5, -7.5]],
  ['10, 0', [10, 0, 0, -10]],
  ['20, 10, 0, -20', undefined],
  ['-20, -10, 10, 20', undefined],
  ['20', undefined],
  ['', undefined],
])('the uma %j is %j', (text, uma) => {
  expect(parseUma(text, 4).value?.map((points) => points / 1000)).toEqual(uma)
})

test.each([
  ['20', [20, 0, -20]],
  ['30, -10, -20', [30, -10, -20]],
  ['20, 10', undefined],
  ['20, 10, -10, -20', undefined],
])('the uma %s for three players is %j', (text, uma) => {
  expect(parseUma(text, 3).value?.map((points) => points / 1000)).toEqual(uma)
})
