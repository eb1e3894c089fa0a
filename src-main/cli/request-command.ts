/** What commands share: the terminal, reporting a failure, and making one request from flags. */
import type { Readable, Writable } from 'node:stream'
import { Command, type Option } from 'commander'
import { readLogFile } from '@main/files/log-file'
import { answerOf, warningsFor, type Files, type Operation } from '@main/requests/operation'
import { ok, type Failure, type Result } from '@shared/result'
import { say } from '@shared/text'
import { withoutControls } from './text'

/** All that the command touches outside itself, so that tests can run it in their own process. */
export interface Terminal {
  stdin: Readable
  stdout: Writable
  stderr: Writable
  /** Resolves to the app's exit status. */
  openApp(flags: string[]): Promise<number>
}

export const DISK: Files = { readLog: readLogFile }

export const FAILED = 1
export const USAGE = 2

type Fields = Record<string, unknown>

/** What a command is given to work with. */
export interface CommandContext extends Terminal {
  setStatus(status: number): void
}

interface MainField {
  field: string
  help: string
  /** Several words are not joined, as a hand's are. */
  isOneWord?: boolean
}

export interface RequestCommand<Outcome> {
  name: string
  alias?: string
  summary: string
  examples: string[]
  /** A field that is given as the words after the command, or as a flag like any other. */
  mainField?: MainField
  flags(): Option[]
  /** For fields that are not simply the value of a flag. */
  complete?(fields: Fields): Promise<Result<Fields>> | Result<Fields>
  operation: Operation<Outcome>
  render(outcome: Outcome): string
}

export const examplesText = (examples: string[]): string =>
  `\nExamples:\n${examples.map((example) => `  machi ${example}`.trimEnd()).join('\n')}`

/** A failure that only the request's shape caused comes from the flags, so it is one of usage. */
const statusOf = ({ code }: Failure): number => (code === 'bad-request' ? USAGE : FAILED)

export function report(error: Failure, context: CommandContext): void {
  context.stderr.write(`error: ${withoutControls(say(error))}\n`)
  context.setStatus(statusOf(error))
}

/** In `123m --seen 1p 2p`, the last word would join the hand unnoticed. */
function refuseLooseWord(command: Command, field: string): void {
  const typed = command.parent!.args
  const wordy = command.options.filter(({ flags }) => /<(tiles|list|name)>/.test(flags))
  for (const [at, word] of typed.entries()) {
    const flag = wordy.find(({ long }) => long === word.split('=')[0])?.long
    const next = typed[at + (word === flag ? 2 : 1)]
    if (flag && next !== undefined && !next.startsWith('-'))
      command.error(
        withoutControls(
          `error: '${next}' could belong to ${flag} or to the ${field}; put quotes round a value that has spaces`,
        ),
      )
  }
}

function fieldsOf(command: Command, mainField?: MainField): Fields {
  const { json, preset, variant, rule, ...fields } = command.opts<Fields & { rule?: object }>()
  if (preset ?? variant ?? rule) fields.rules = { preset, variant, ...rule }
  if (mainField === undefined) return fields
  const { field, isOneWord } = mainField
  if (command.args.length > (field in fields ? 0 : 1)) refuseLooseWord(command, field)
  if (command.args.length > 0 === field in fields)
    command.error(`error: give the ${field} once: after the command, or as --${field}`)
  if (isOneWord && command.args.length > 1)
    command.error(
      `error: give one ${field}, not ${command.args.length}; put quotes round a name that has spaces`,
    )
  return { [field]: command.args.join(' '), ...fields }
}

/** A command that makes one request from its flags, and prints a table or the JSON answer. */
export const requestCommand =
  <Outcome>(definition: RequestCommand<Outcome>) =>
  (context: CommandContext): Command => {
    const { name, alias, summary, examples, mainField, operation } = definition
    const command = new Command(name).description(summary).addHelpText('after', examplesText(examples))
    if (alias) command.alias(alias)
    if (mainField) {
      command.argument(`[${mainField.field}...]`, mainField.help)
      command.option(`--${mainField.field} <text>`, `the ${mainField.field}, as a flag`)
    }
    for (const flag of definition.flags()) command.addOption(flag)
    command.option('--json', 'print the answer as JSON')

    return command.action(async () => {
      const json = command.opts().json === true
      const given = fieldsOf(command, mainField)
      const fields = (await definition.complete?.(given)) ?? ok(given)
      const outcome = fields.ok ? operation.run(fields.value, DISK) : fields
      if (json) {
        const stream = outcome.ok ? context.stdout : context.stderr
        stream.write(`${JSON.stringify(answerOf(operation, given, outcome))}\n`)
        return outcome.ok ? undefined : context.setStatus(statusOf(outcome.error))
      }
      for (const warning of warningsFor(given)) context.stderr.write(`warning: ${withoutControls(warning)}\n`)
      if (!outcome.ok) return report(outcome.error, context)
      context.stdout.write(`${withoutControls(definition.render(outcome.value))}\n`)
    })
  }
