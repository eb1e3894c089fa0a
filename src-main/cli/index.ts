#!/usr/bin/env node
import { Command } from 'commander'
import { runBatch } from './commands/batch'

const program = new Command('machi')
program
  .command('batch')
  .description('answer JSON requests, one a line')
  .action(() => runBatch(process))
await program.parseAsync()
