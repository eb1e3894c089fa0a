/** The back end on a real data folder, as the app runs it. */
import { onTestFinished } from 'vitest'
import { createBackend } from '@main/services/backend'
import { DataFolder } from '@main/storage/data-folder'
import { openToRead, withDatabase } from '@main/storage/database'
import { unwrap } from '@shared/result'
import { clientOf, drillPlan, testSurroundings } from './backend'
import { tempTree } from './temp-tree'

export const rowsIn = (file, sql) => withDatabase(openToRead(file), (database) => database.prepare(sql).all())

export function startOnFolder(folder = tempTree(), runners = {}) {
  const { surroundings, clock, events } = testSurroundings(runners)
  const data = unwrap(DataFolder.open(folder, surroundings.now))
  onTestFinished(() => data.close())
  let picked
  const backend = createBackend(
    data,
    { toOpen: async () => picked, toSave: async () => picked },
    surroundings,
  )
  const client = clientOf(backend.handlers)
  return {
    ...client,
    folder,
    data,
    clock,
    events,
    backUpIfDue: backend.backUpIfDue,
    /** Makes a call whose file dialog the player answers with `file`. */
    withFile(file, name, input?) {
      picked = file
      return client.call(name, input)
    },
    /** Every other answer is wrong. */
    practise: (count, kind = 'points') => client.play(drillPlan(kind, count), (index) => index % 2),
    answerIds: () => rowsIn(data.file, 'SELECT id FROM attempts ORDER BY id').map((row) => row.id),
    /** Every row of every table. */
    contents: () =>
      Object.fromEntries(
        rowsIn(data.file, "SELECT name FROM sqlite_schema WHERE type = 'table'").map(({ name }) => [
          name,
          rowsIn(data.file, `SELECT * FROM ${name}`)
            .map((row) => JSON.stringify(row))
            .sort(),
        ]),
      ),
  }
}
