import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// Not `import.meta.dirname`: a Node that lacks it must get as far as being told that it is too old.
export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** @param {string[]} parts */
export const inProject = (...parts) => join(ROOT, ...parts)

/**
 * @param {string} path
 * @returns {unknown}
 */
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/**
 * The script behind a package's command. Running it with Node needs no shell and no `.cmd` shim.
 * @param {string} packageName
 * @param {string} command
 */
export function toolPath(packageName, command = packageName) {
  const folder = inProject('node_modules', packageName)
  const { bin } = /** @type {{ bin: Record<string, string> }} */ (readJson(join(folder, 'package.json')))
  const script = bin[command]
  if (!script) throw new Error(`${packageName} has no command ${command}`)
  return join(folder, script)
}
