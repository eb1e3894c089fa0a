import { inProject, readJson } from './project.mjs'

/** A failure that the user can mend. Its message is printed without a stack. */
export class Failure extends Error {}

/**
 * Progress goes to stderr, so that stdout holds only results.
 * @param {string} message
 */
export const say = (message) => console.error(message)

/**
 * @param {string} version such as `20.19.2`
 * @param {string} minimum such as `20.19`
 */
export const isOlder = (version, minimum) => version.localeCompare(minimum, 'en', { numeric: true }) < 0

function checkNode() {
  const { engines } = /** @type {{ engines: { node: string } }} */ (readJson(inProject('package.json')))
  const minimum = engines.node.replace('>=', '')
  if (isOlder(process.versions.node, minimum)) {
    throw new Failure(`Machi needs Node.js ${minimum} or later, and this is ${process.versions.node}.`)
  }
}

/**
 * A job's exit status. A `Failure` is printed and gives 1; anything else is a bug, and is thrown.
 * @param {() => Promise<number>} job
 */
export async function statusOf(job) {
  try {
    return await job()
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    say(error.message)
    return 1
  }
}

/**
 * Runs a script's body on the command-line arguments, and exits with the status that it returns.
 * @param {(args: string[]) => Promise<number>} body
 */
export async function runScript(body) {
  process.exitCode = await statusOf(() => {
    checkNode()
    return body(process.argv.slice(2))
  })
}
