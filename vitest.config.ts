import { defineConfig } from 'vitest/config'

export default defineConfig({
  resolve: {
    alias: {
      '@shared': `${import.meta.dirname}/shared`,
      '@main': `${import.meta.dirname}/src-main`,
      '@renderer': `${import.meta.dirname}/src-renderer`,
    },
  },
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 },
})
