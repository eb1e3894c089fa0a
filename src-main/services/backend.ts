/** All services over a data folder, whose database a restore, an import or damage may replace under them. */
import type { DataFolder } from '@main/storage/data-folder'
import { failureFrom } from '@main/storage/failures'
import type { SERVICE_CALLS } from '@shared/ipc'
import type { HandlersOf } from '@shared/ipc/call'
import type { DATA_CALLS } from '@shared/ipc/data'
import { ok, type Result } from '@shared/result'
import { createServices } from '.'
import type { Context } from './context'
import { dataService, fileSaver, type FilePicker } from './data'

type Handler = (input: unknown) => Result<unknown> | Promise<Result<unknown>>

export interface Backend {
  handlers: HandlersOf<typeof SERVICE_CALLS & typeof DATA_CALLS>
  /** Makes an automatic backup if one is due and nothing else is working on the data. */
  backUpIfDue: () => Promise<Result<unknown>>
}

export function createBackend(
  data: DataFolder,
  picker: FilePicker,
  surroundings: Omit<Context, 'storage' | 'saveFile'>,
): Backend {
  const dataCalls = dataService(data, picker, surroundings)
  const servicesNow = () => ({
    storage: data.storage,
    handlers: {
      ...createServices({ ...surroundings, storage: data.storage, saveFile: fileSaver(data, picker) }),
      ...dataCalls,
    } as Record<string, Handler>,
  })
  let current = servicesNow()
  let dataCallsUnderWay = 0

  async function handle(name: string, input: unknown): Promise<Result<unknown>> {
    if (current.storage !== data.storage) current = servicesNow()
    const { storage, handlers } = current
    const weight = Number(name in dataCalls)
    dataCallsUnderWay += weight
    const result = await (async () => handlers[name]!(input))().catch(failureFrom)
    dataCallsUnderWay -= weight
    // Writing on to a damaged file could destroy what can still be read from it.
    if (!result.ok && result.error.code === 'damaged-data' && storage === data.storage) {
      data.startAfresh()
      surroundings.notify('data-replaced', null)
    }
    return result
  }

  const names = Object.keys(current.handlers)
  return {
    handlers: Object.fromEntries(
      names.map((name) => [name, (input: unknown) => handle(name, input)]),
    ) as Backend['handlers'],
    backUpIfDue: async () =>
      !dataCallsUnderWay && data.isBackupDue ? handle('data.backUp', 'automatic') : ok(null),
  }
}
