import { expect, test } from 'vitest'
import { dayIn } from '@main/logs/dates'
import { dateOf } from '@shared/app/days'

test.each([
  ['2019050417gm-0029-0000-4f2a8622.mjlog', '2019-05-04'],
  ['210304-0a1b2c3d-1111-2222-3333-444455556666', '2021-03-04'],
  ['Gold Room South, 2021/3/4 22:10:05', '2021-03-04'],
  ['club 2024-12-31.json', '2024-12-31'],
  ['20240229.json', '2024-02-29'],
  ['20230229.json', undefined],
  ['3/4/2021', undefined],
  ['game-01.mjlog', undefined],
])('the date in %s is %s', (text, date) => {
  const day = dayIn(text)
  expect(day && dateOf(day).toISOString().slice(0, 10)).toBe(date)
})
