/** Every file dialog of the app. */
import { join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter } from 'electron'
import type { FileKind, FilePicker } from '@main/services/data'

const ALL_FILES: FileFilter = { name: 'All files', extensions: ['*'] }
const LOGS: FileFilter = {
  name: 'Game logs',
  extensions: ['mjlog', 'xml', 'json', 'jsonl', 'mjson', 'gz', 'txt', 'log'],
}

const filtersFor = ({ name, extension }: FileKind): FileFilter[] => [
  { name, extensions: [extension] },
  ALL_FILES,
]

const parent = (): BrowserWindow => BrowserWindow.getAllWindows()[0]!

export const filePicker: FilePicker = {
  async toOpen(kind) {
    const { filePaths } = await dialog.showOpenDialog(parent(), {
      filters: filtersFor(kind),
      properties: ['openFile'],
    })
    return filePaths[0]
  },
  async toSave(kind, suggestedName) {
    const { filePath } = await dialog.showSaveDialog(parent(), {
      filters: filtersFor(kind),
      defaultPath: join(app.getPath('home'), suggestedName),
      properties: ['showOverwriteConfirmation'],
    })
    return filePath || undefined
  },
}

export async function askForLogs(pick: 'files' | 'folder'): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(
    parent(),
    pick === 'files'
      ? { title: 'Import game logs', properties: ['openFile', 'multiSelections'], filters: [LOGS, ALL_FILES] }
      : { title: 'Import a folder of game logs', properties: ['openDirectory'] },
  )
  return filePaths
}
