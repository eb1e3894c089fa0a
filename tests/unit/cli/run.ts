import { Readable, Writable } from 'node:stream'
import { runCommand } from '@main/cli/program'

/** Runs the command in this process. `args` is a list, or words with spaces between them. */
export async function machi(args, { input = [], ...terminal } = {}) {
  const run = { stdout: '', stderr: '', opened: undefined }
  const into = (name) =>
    new Writable({
      write(chunk, _, done) {
        run[name] += chunk
        done()
      },
    })
  const status = await runCommand(Array.isArray(args) ? args : args.split(' '), {
    stdin: Readable.from(input),
    stdout: into('stdout'),
    stderr: into('stderr'),
    async openApp(flags) {
      run.opened = flags
      return 0
    },
    ...terminal,
  })
  return { ...run, status }
}
