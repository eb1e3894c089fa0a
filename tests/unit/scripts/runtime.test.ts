import { DatabaseSync } from 'node:sqlite'
import { expect, test } from 'vitest'

test("the unit tests run on Electron's own Node, with SQLite", () => {
  expect(process.versions.electron).toBeDefined()
  expect(new DatabaseSync(':memory:').prepare('SELECT 1 + 1 AS two').get()).toEqual({ two: 2 })
})
