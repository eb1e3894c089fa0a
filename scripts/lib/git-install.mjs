import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'

/**
 * To install a git URL, npm runs a second npm in a temporary clone. Under `--global` that one inherits the flag,
 * and links the clone where the package is about to be unpacked; the clone is then deleted, and the package
 * with it. This puts back the empty folder that the first npm had made.
 * @param {string} root
 * @param {NodeJS.ProcessEnv} env
 */
export function unlinkTemporaryClone(root, env) {
  const prefix = env.npm_config_global_prefix
  // Only the second npm has this variable. A link that the user asked for stays.
  if (!env._PACOTE_NO_PREPARE_ || !prefix) return
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'machi')
  if (!lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) return
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return
  unlinkSync(link)
  mkdirSync(link)
}
