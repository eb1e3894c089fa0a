import { ipcMain } from 'electron'
import { z } from 'zod'
import { DROP_CHANNEL } from '@shared/ipc/channels'
import type { LogPick } from '@shared/ipc/games'
import { askForLogs } from './file-picker'
import { isOwnPage } from './router'

/** Dropped paths come on a channel of their own, which only the preload uses, and only for real files. */
export function logPicker(): (pick: LogPick) => Promise<string[]> {
  const dropped: string[][] = []
  ipcMain.handle(DROP_CHANNEL, ({ senderFrame }, paths: unknown) => {
    if (isOwnPage(senderFrame)) dropped.push(z.array(z.string()).parse(paths))
  })
  return async (pick) => (pick === 'dropped' ? dropped.splice(0).flat() : askForLogs(pick))
}
