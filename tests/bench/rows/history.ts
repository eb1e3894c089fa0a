import { fork } from 'node:child_process'
import { importScript } from '../app/launch'
import type { Figure, Row } from '../measure'

/** Node 20 has no SQLite, so this row runs the benchmark again on Electron's Node, which sends its figures back. */
async function onElectron(): Promise<Figure[]> {
  const { getElectron } = await importScript('electron/find.mjs')
  const child = fork(process.argv[1]!, ['--json', 'history'], {
    execPath: (await getElectron()).executable,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  return new Promise((resolve, reject) => {
    child.once('message', resolve).once('error', reject)
    child.once('close', (code) => reject(new Error(`The history benchmark ended with status ${code}.`)))
  })
}

export default {
  id: 'history',
  what: 'time at 1,000,000 attempts / at 100,000',
  target: { atMost: 2 },
  async measure() {
    if (!process.versions.electron) return onElectron()
    const figures = await (await import('../history')).measureHistory()
    process.send?.(figures)
    return figures
  },
} satisfies Row
