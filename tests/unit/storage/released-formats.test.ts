/** Files as a release wrote them. They are never made again: a later version must open them as they are. */
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { EXPORT_VERSION } from '@main/storage/exchange/collections'
import { MIGRATIONS } from '@main/storage/migrations'
import { unwrap } from '@shared/result'
import { startOnFolder } from '../support/data-folder'
import { tempTree } from '../support/temp-tree'

const fixture = (name) => join(import.meta.dirname, '../../fixtures', name)
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1)

/** Every fixture holds the history of the first export: each drill, reviews, notes, settings and a game. */
const history = JSON.parse(readFileSync(fixture('export-1.json'), 'utf8'))

async function expectWholeHistory(app) {
  const file = join(tempTree(), 'export.json')
  unwrap(await app.withFile(file, 'data.export', 'json'))
  const { version, ...lists } = history
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject(lists)
  const { items } = await app.value('review.notebook', { sort: 'newest' })
  expect(items.map(({ note }) => note)).toContain('=筋, "not" safe')
  expect(await app.call('games.open', history.games[0].id)).toMatchObject({ ok: true })
}

test.each(upTo(MIGRATIONS.length))(
  'a database of format %i opens whole, and practice goes on',
  async (format) => {
    const folder = tempTree()
    copyFileSync(fixture(`database-${format}.sqlite`), join(folder, 'machi.sqlite'))
    const app = startOnFolder(folder)
    await expectWholeHistory(app)
    for (const { id } of history.attempts)
      expect(await app.value('attempt.explain', id)).toHaveProperty('explanation')
    await app.practise(1)
    expect(app.answerIds()).toHaveLength(history.attempts.length + 1)
  },
)

test('a game of format 1 is reviewed afresh', async () => {
  const folder = tempTree()
  copyFileSync(fixture('database-1.sqlite'), join(folder, 'machi.sqlite'))
  const app = startOnFolder(folder)
  expect(await app.value('games.list', { limit: 1 })).toMatchObject({ awaiting: 1, across: null })
  await app.value('games.reviewAll')
  expect(await app.value('games.list', { limit: 1 })).toMatchObject({ awaiting: 0, across: { games: 1 } })
})

test.each(upTo(MIGRATIONS.length))('a backup of format %i restores whole', async (format) => {
  const app = startOnFolder()
  unwrap(await app.withFile(fixture(`database-${format}.sqlite`), 'data.restore', 'file'))
  await expectWholeHistory(app)
})

test.each(upTo(EXPORT_VERSION))('an export of version %i imports whole', async (version) => {
  const app = startOnFolder()
  unwrap(await app.withFile(fixture(`export-${version}.json`), 'data.import'))
  await expectWholeHistory(app)
})
