// npm run fit: fits the coach's numbers to its own play again. It takes about five minutes.
import { runBundled } from './lib/bundle.mjs'
import { runScript } from './lib/script.mjs'

await runScript((args) => runBundled('fit', { index: 'scripts/fit/index.ts' }, args))
