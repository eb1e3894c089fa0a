import { clipboard, nativeTheme } from 'electron'
import type { HandlersOf } from '@shared/ipc/call'
import type { SHELL_CALLS } from '@shared/ipc/shell'
import type { Launch } from '@shared/launch'
import { ok, type Result } from '@shared/result'

export function shellHandlers(launch: Result<Launch | null>): HandlersOf<typeof SHELL_CALLS> {
  const launches = [launch]
  return {
    'shell.takeLaunch': () => launches.pop() ?? ok(null),
    'shell.setTheme'(theme) {
      nativeTheme.themeSource = theme
      return ok(null)
    },
    async 'shell.copy'(text) {
      // Later versions of Electron return a promise.
      await Promise.resolve(clipboard.writeText(text))
      return ok(null)
    },
  }
}
