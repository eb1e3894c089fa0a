import { defineConfig } from 'vitest/config'
import { alias } from './scripts/build/aliases.mjs'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    // The default keeps a core for the runner, which is nearly idle.
    maxWorkers: '100%',
    testTimeout: 120_000,
    // node:sqlite announces itself as experimental in every test file.
    execArgv: ['--disable-warning=ExperimentalWarning'],
  },
})
