import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ElectronApplication } from '@playwright/test'

/** Playwright's keys go straight to the page and never reach a native menu, so the entry is clicked. */
export const chooseMenu = (app: ElectronApplication, label: string) =>
  app.evaluate(({ Menu, BrowserWindow }, label) => {
    const entries = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    const [window] = BrowserWindow.getAllWindows()
    entries.find((entry) => entry.label === label).click(undefined, window, window.webContents)
  }, label)

export const readClipboard = (app: ElectronApplication) =>
  app.evaluate(({ clipboard }) => clipboard.readText())

export const writeClipboard = (app: ElectronApplication, text: string) =>
  app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)

export const logFile = (dataDir: string) => join(dataDir, 'logs', 'errors.log')

export const logOf = (dataDir: string) =>
  existsSync(logFile(dataDir)) ? readFileSync(logFile(dataDir), 'utf8') : ''

export async function dropFile(page, path) {
  const devtools = await page.context().newCDPSession(page)
  const data = { items: [], files: [path], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devtools.send('Input.dispatchDragEvent', { type, x: 500, y: 300, data })
}
