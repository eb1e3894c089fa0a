import { join } from 'node:path'
import { app, BrowserWindow, dialog, type FileFilter } from 'electron'
import type { FileKind, FilePicker } from '@main/services/data'

const filtersFor = ({ name, extension }: FileKind): FileFilter[] => [
  { name, extensions: [extension] },
  { name: 'All files', extensions: ['*'] },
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
