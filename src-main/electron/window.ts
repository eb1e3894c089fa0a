import { BrowserWindow, nativeTheme } from 'electron'
import { HOME } from './origin'

/** The page's own background, so that the window does not flash another while it loads. */
const BACKGROUNDS = { dark: '#0f1613', light: '#f3f1e9' }

export function openWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Machi',
    width: 1240,
    height: 820,
    minWidth: 900,
    minHeight: 600,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    autoHideMenuBar: true,
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  void window.loadURL(HOME.href)
  return window
}

export function raise(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
