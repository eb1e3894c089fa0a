import { Command, CommanderError } from 'commander'
import { causeOf } from '@shared/result'
import { say } from '@shared/text'
import { version } from '../../package.json'
import { analyzeCommand } from './commands/analyze'
import { batchCommand } from './commands/batch'
import { drillCommand } from './commands/drill'
import { flowersCommand } from './commands/flowers'
import { needsCommand } from './commands/needs'
import { addOpenAction } from './commands/open'
import { outlookCommand } from './commands/outlook'
import { replayCommand } from './commands/replay'
import { reviewCommand } from './commands/review'
import { pointsCommand, scoreCommand } from './commands/score'
import { examplesText, FAILED, USAGE, type CommandContext, type Terminal } from './request-command'

const COMMANDS = [
  analyzeCommand,
  pointsCommand,
  scoreCommand,
  needsCommand,
  flowersCommand,
  outlookCommand,
  drillCommand,
  replayCommand,
  reviewCommand,
  batchCommand,
]

const EXAMPLES = [
  '--drill waits --level 3',
  'analyze 23567m 3446p 579s 11z',
  'points --han 3 --fu 30 --tsumo',
  'help score',
]

function programFor(context: CommandContext): Command {
  const program = new Command('machi')
    .description('An offline mahjong trainer. With no command, opens the app.')
    .version(version)
    .helpCommand(true)
    // `--level` and `--seed` after `drill` are that command's own.
    .enablePositionalOptions()
    .addHelpText('after', examplesText(EXAMPLES))
    .showHelpAfterError('Add --help for usage.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.stdout.write(text),
      writeErr: (text) => context.stderr.write(text),
    })
  for (const make of COMMANDS) program.addCommand(make(context).copyInheritedSettings(program))
  addOpenAction(program, context)
  return program
}

/** Resolves to the exit status. */
export async function runCommand(args: string[], terminal: Terminal): Promise<number> {
  let status = 0
  try {
    await programFor({ ...terminal, setStatus: (value) => (status = value) }).parseAsync(args, {
      from: 'user',
    })
    return status
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : USAGE
    terminal.stderr.write(`error: ${say(causeOf(error))}\n`)
    return FAILED
  }
}
