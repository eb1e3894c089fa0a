import { join } from 'node:path'
import { alias } from '../build/aliases.mjs'
import { ENGINE_OUTPUT } from '../build/engine-output.mjs'
import { ensureInstalled } from './install.mjs'
import { run } from './processes.mjs'
import { inProject, ROOT } from './project.mjs'

/**
 * Bundles a TypeScript program that uses the engine, and runs it on this Node.
 * @param {string} name its folder in the cache
 * @param {{ index: string } & Record<string, string>} input `index` is the file that runs
 * @param {string[]} args
 */
export async function runBundled(name, input, args) {
  await ensureInstalled()
  const { build } = await import('vite')
  const outDir = inProject('.cache', name)
  await build({
    root: ROOT,
    configFile: false,
    // Warnings and errors go to stderr, which leaves stdout to the program.
    logLevel: 'warn',
    resolve: { alias },
    build: { ssr: true, outDir, target: 'node20.19', rolldownOptions: { input, output: ENGINE_OUTPUT } },
  })
  return run(process.execPath, [join(outDir, 'index.js'), ...args])
}
