// npm run bench: bundles tests/bench/index.ts and runs it on this Node. Arguments go to it.
import { join } from 'node:path'
import { alias } from './build/aliases.mjs'
import { ENGINE_OUTPUT } from './build/engine-output.mjs'
import { ensureInstalled } from './lib/install.mjs'
import { run } from './lib/processes.mjs'
import { inProject, ROOT } from './lib/project.mjs'
import { runScript } from './lib/script.mjs'

const OUT = inProject('.cache', 'bench')

await runScript(async (args) => {
  await ensureInstalled()
  const { build } = await import('vite')
  await build({
    root: ROOT,
    configFile: false,
    // Warnings and errors go to stderr, which leaves stdout to the benchmark.
    logLevel: 'warn',
    resolve: { alias },
    build: {
      ssr: true,
      outDir: OUT,
      target: 'node20.19',
      rolldownOptions: {
        input: { index: 'tests/bench/index.ts', probe: 'tests/bench/app/probe.ts' },
        output: ENGINE_OUTPUT,
      },
    },
  })
  return run(process.execPath, [join(OUT, 'index.js'), ...args])
})
