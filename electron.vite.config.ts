import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

const alias = {
  '@shared': `${import.meta.dirname}/shared`,
  '@main': `${import.meta.dirname}/src-main`,
  '@renderer': `${import.meta.dirname}/src-renderer`,
}

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      rollupOptions: {
        input: {
          index: 'src-main/index.ts',
          machi: 'src-main/cli/index.ts',
          worker: 'src-main/worker/thread.ts',
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload must be one CommonJS file.
      rollupOptions: { input: { index: 'src-main/electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue()],
    build: { rollupOptions: { input: 'src-renderer/index.html' } },
  },
})
