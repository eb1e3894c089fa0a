/** Every way in which the player names a file: the dialogs, and dropping. */
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { app, BrowserWindow, dialog, ipcMain, type FileFilter, type OpenDialogOptions } from 'electron'
import { z } from 'zod'
import type { Context, FileKind } from '@main/services/context'
import type { FilePicker } from '@main/services/data'
import { DROP_CHANNEL } from '@shared/ipc/channels'
import { t } from '@shared/text'
import { isOwnPage, notify } from './router'
import { readState, writeState } from './state-file'
import { raiseIfAway } from './window'

const LOG_EXTENSIONS = ['mjlog', 'xml', 'json', 'jsonl', 'mjson', 'gz', 'txt', 'log']

const MOST_LOOKED_INTO = 100

const filtersFor = (kind: FileKind | 'logs'): FileFilter[] => [
  {
    name: t(`fileDialog.kinds.${kind}`),
    extensions: kind === 'logs' ? LOG_EXTENSIONS : [kind === 'set' ? 'json' : kind],
  },
  { name: t('fileDialog.kinds.all'), extensions: ['*'] },
]

const parent = (): BrowserWindow => BrowserWindow.getAllWindows()[0]!

/** Game logs are seldom kept in the same place as exports and backups. */
type Subject = 'logs' | 'data'

const foldersFile = (): string => join(app.getPath('userData'), 'folders.json')
const lastFolders = () => readState(foldersFile(), z.record(z.string(), z.string()))

/** Since Electron 43 a dialog does not remember its folder, and opens in Downloads unless it is given one. */
function lastFolder(subject: Subject): string | undefined {
  const folder = lastFolders()?.[subject]
  return folder && existsSync(folder) ? folder : undefined
}

function rememberFolder(subject: Subject, folder: string): void {
  writeState(foldersFile(), { ...lastFolders(), [subject]: folder })
}

async function askToOpen(subject: Subject, options: OpenDialogOptions): Promise<string[]> {
  const defaultPath = lastFolder(subject)
  const { filePaths } = await dialog.showOpenDialog(parent(), {
    ...options,
    ...(defaultPath && { defaultPath }),
  })
  const [first] = filePaths
  if (first) rememberFolder(subject, options.properties?.includes('openDirectory') ? first : dirname(first))
  return filePaths
}

export const filePicker: FilePicker = {
  toOpen: async (kind) =>
    (await askToOpen('data', { filters: filtersFor(kind), properties: ['openFile'] }))[0],
  async toSave(kind, suggestedName) {
    const { filePath } = await dialog.showSaveDialog(parent(), {
      filters: filtersFor(kind),
      defaultPath: join(lastFolder('data') ?? app.getPath('home'), suggestedName),
      properties: ['showOverwriteConfirmation'],
    })
    if (filePath) rememberFolder('data', dirname(filePath))
    return filePath || undefined
  },
}

const askForLogs = (pick: 'files' | 'folder'): Promise<string[]> =>
  askToOpen(
    'logs',
    pick === 'files'
      ? {
          title: t('fileDialog.importLogs'),
          properties: ['openFile', 'multiSelections'],
          filters: filtersFor('logs'),
        }
      : { title: t('fileDialog.importFolder'), properties: ['openDirectory'] },
  )

/**
 * Dropped paths come on a channel of their own, which only the preload uses, and only for real files.
 * macOS hands over files from the Dock and the Finder, and does so before the app is ready if they launch it.
 */
export function droppablePickers(): Pick<Context, 'pickLogs' | 'pickSets'> {
  const dropped = { unsorted: [] as string[], logs: [] as string[], sets: [] as string[] }
  async function takeDropped(kind: 'logs' | 'sets'): Promise<string[]> {
    if (dropped.unsorted.length) {
      // The tables of text encodings would slow every start.
      const { isSetFile } = await import('@main/files/set-file')
      const paths = dropped.unsorted.splice(0)
      // Looking into thousands of logs would hold up the window, and nobody drops so many sets.
      for (const path of paths)
        dropped[paths.length <= MOST_LOOKED_INTO && isSetFile(path) ? 'sets' : 'logs'].push(path)
    }
    return dropped[kind].splice(0)
  }
  ipcMain.handle(DROP_CHANNEL, ({ senderFrame }, paths: unknown) => {
    if (isOwnPage(senderFrame)) dropped.unsorted = dropped.unsorted.concat(z.array(z.string()).parse(paths))
  })
  app.on('open-file', (event, path) => {
    event.preventDefault()
    dropped.unsorted.push(path)
    raiseIfAway()
    notify('files-opened', null)
  })
  return {
    pickLogs: async (pick) => (pick === 'dropped' ? takeDropped('logs') : askForLogs(pick)),
    pickSets: async (pick) =>
      pick === 'dropped'
        ? takeDropped('sets')
        : askToOpen('data', { filters: filtersFor('set'), properties: ['openFile', 'multiSelections'] }),
  }
}
