import { BrowserWindow, dialog, ipcMain } from 'electron'
import { z } from 'zod'
import { DROP_CHANNEL } from '@shared/ipc/channels'
import type { LogPick } from '@shared/ipc/games'
import { isOwnPage } from './router'

const FILTERS = [
  { name: 'Game logs', extensions: ['mjlog', 'xml', 'json', 'jsonl', 'mjson', 'gz', 'txt', 'log'] },
  { name: 'All files', extensions: ['*'] },
]

async function ask(pick: 'files' | 'folder'): Promise<string[]> {
  const [window] = BrowserWindow.getAllWindows()
  const { filePaths } = await dialog.showOpenDialog(
    window!,
    pick === 'files'
      ? { title: 'Import game logs', properties: ['openFile', 'multiSelections'], filters: FILTERS }
      : { title: 'Import a folder of game logs', properties: ['openDirectory'] },
  )
  return filePaths
}

/** Dropped paths come on a channel of their own, which only the preload uses, and only for real files. */
export function logPicker(): (pick: LogPick) => Promise<string[]> {
  const dropped: string[][] = []
  ipcMain.handle(DROP_CHANNEL, ({ senderFrame }, paths: unknown) => {
    if (isOwnPage(senderFrame)) dropped.push(z.array(z.string()).parse(paths))
  })
  return async (pick) => (pick === 'dropped' ? dropped.splice(0).flat() : ask(pick))
}
