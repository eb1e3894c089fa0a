import { expect, test } from 'vitest'
import { filtersInForce, filtersOnOffer } from '@renderer/views/review/filters'
import { notebookQuerySchema } from '@shared/app/review'

const TODAY = 20_000
const NONE = { sort: 'newest' }

const offered = (query, typed = '') => filtersOnOffer(query, TODAY, typed).flatMap(([, filters]) => filters)
const labels = (filters) => filters.map(({ label }) => label)

test('a theme is offered with its drill, or once words of its name are typed', () => {
  expect(labels(offered(NONE))).not.toContain('Defence: Suji')
  expect(labels(offered({ ...NONE, kind: 'defence' }))).toContain('Defence: Suji')
  expect(labels(offered({ ...NONE, kind: 'fu' }, ' SUJI def'))).toEqual(['Defence: Suji'])
})

test('a typed drill comes before its themes', () => {
  expect(offered(NONE, 'defence')[0].change).toEqual({ kind: 'defence' })
})

test('every filter makes a valid query, shows once chosen, and can be taken off', () => {
  for (const { label, change } of [...offered(NONE), ...offered(NONE, ':')]) {
    const query = notebookQuerySchema.parse({ ...NONE, ...change })
    const inForce = filtersInForce(query, TODAY)
    expect(inForce, label).not.toEqual([])
    expect({ ...query, ...inForce[0].change }, label).toEqual(NONE)
  }
})

test('the offers reach every field of a query', () => {
  const changes = offered({ ...NONE, kind: 'fu' }).flatMap(({ change }) => Object.keys(change))
  expect(new Set([...changes, 'after'])).toEqual(new Set(notebookQuerySchema.keyof().options))
})

test('a span that was chosen yesterday says how long it now is', () => {
  const query = { ...NONE, ...offered(NONE, 'today')[0].change }
  expect([TODAY, TODAY + 1].flatMap((day) => labels(filtersInForce(query, day)))).toEqual([
    'Today',
    'Last 2 days',
  ])
})
