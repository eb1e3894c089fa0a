import type { Readable, Writable } from 'node:stream'

/** All that the command touches outside itself, so that tests can run it in their own process. */
export interface Terminal {
  stdin: Readable
  stdout: Writable
  stderr: Writable
  /** Resolves to the app's exit status. */
  openApp(flags: string[]): Promise<number>
}
