// npm run bench: bundles tests/bench/index.ts and runs it on this Node. Arguments go to it.
import { runBundled } from './lib/bundle.mjs'
import { runScript } from './lib/script.mjs'

await runScript((args) =>
  runBundled('bench', { index: 'tests/bench/index.ts', probe: 'tests/bench/app/probe.ts' }, args),
)
