import { execFile } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import type { Findings, Order } from './probe'

const PATIENCE_MS = 600_000

/** The project's scripts find their files from where they lie, so they cannot be bundled. */
export const importScript = (path: string) =>
  import(/* @vite-ignore */ pathToFileURL(join('scripts', path)).href)

type Launch = (
  order?: Partial<Pick<Order, 'selector' | 'sessions'>> & { flags?: string[] },
) => Promise<Findings & { startup: number }>

/** Lends ways to launch the built app and an empty window. Each keeps a data folder of its own between launches. */
export async function withLaunchers<Value>(
  job: (launchers: { machi: Launch; empty: Launch; dataFolder: string }) => Promise<Value>,
): Promise<Value> {
  const { getElectron, appEnvironment } = await importScript('electron/find.mjs')
  const { withDisplay } = await importScript('electron/display.mjs')
  const { ensureBuilt } = await importScript('lib/build.mjs')
  const electron = await getElectron()
  await ensureBuilt()
  const probe = join(dirname(process.argv[1]!), 'probe.js')
  const folder = mkdtempSync(join(tmpdir(), 'machi-bench-'))
  const dataFolder = join(folder, 'machi')

  const launcher =
    (display: NodeJS.ProcessEnv, main?: string): Launch =>
    async ({ flags = [], selector = main ? '[data-testid=question]' : 'body', sessions } = {}) => {
      const env = {
        ...appEnvironment(process.env),
        ...display,
        MACHI_DATA_DIR: main ? dataFolder : join(folder, 'empty'),
        MACHI_BENCH_ORDER: JSON.stringify({ main, selector, sessions } satisfies Order),
      }
      const args = [probe, ...electron.flags, ...flags]
      const start = Date.now()
      const { stdout } = await promisify(execFile)(electron.executable, args, {
        env,
        timeout: PATIENCE_MS,
        killSignal: 'SIGKILL',
      })
      const findings: Findings = JSON.parse(stdout.trim().split('\n').at(-1)!)
      return { ...findings, startup: findings.drawnAt - start }
    }

  try {
    const main = resolve(JSON.parse(readFileSync('package.json', 'utf8')).main)
    return await withDisplay((display) =>
      job({ machi: launcher(display, main), empty: launcher(display), dataFolder }),
    )
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const drillFlags = ({
  kind,
  level,
  seed,
}: {
  kind: string
  level: number
  seed: number
}): string[] => [`--drill=${kind}`, `--level=${level}`, `--seed=${seed}`]
