import { defineStore } from 'pinia'
import { call, listen } from '@renderer/api'
import type { Launch } from '@shared/launch'
import type { Result } from '@shared/result'
import { useNotices } from './notices'
import { useSession } from './session'

export const useShell = defineStore('shell', () => {
  const notices = useNotices()
  const session = useSession()

  async function open(launch: Result<Launch | null>): Promise<void> {
    const drill = notices.orWarn(launch)
    // Without a level, the same flags must give everyone the same question.
    if (drill)
      await session.startDrill(drill.kind, {
        seed: drill.seed,
        level: drill.level ?? (drill.seed === undefined ? undefined : 1),
      })
  }

  /** Opens the drill that the command line names, now and on any later launch. */
  async function followLaunch(): Promise<void> {
    listen('launch', (launch) => void open(launch))
    await open(await call('shell.takeLaunch'))
  }

  async function copy(text: string): Promise<void> {
    if (notices.orWarn(await call('shell.copy', text)) === null) notices.tell('Copied')
  }

  return { followLaunch, copy }
})
