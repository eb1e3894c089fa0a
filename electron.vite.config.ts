import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './scripts/build/aliases.mjs'
import { ENGINE_OUTPUT } from './scripts/build/engine-output.mjs'
import { glyphFont } from './scripts/build/glyph-font.ts'
import { windowIcon } from './scripts/build/icon.mjs'
import { BUNDLED_LIST } from './scripts/build/licences.mjs'
import { tileFaces } from './scripts/build/tile-faces.ts'

const license = { fileName: BUNDLED_LIST }

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [windowIcon()],
    build: {
      license,
      // The command and the worker also run on plain Node.
      target: 'node20.19',
      externalizeDeps: false,
      rolldownOptions: {
        input: {
          index: 'src-main/index.ts',
          machi: 'src-main/cli/index.ts',
          worker: 'src-main/worker/thread.ts',
        },
        // Chunks sit beside the entries, so that a path from `import.meta.url` means the same in each.
        output: { ...ENGINE_OUTPUT, chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      externalizeDeps: false,
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: { input: { index: 'src-main/electron/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [vue(), tileFaces(), glyphFont()],
    build: {
      license,
      minify: true,
      // The page loads from disk, and its first chunk holds the catalogue of text.
      chunkSizeWarningLimit: 750,
      // The content security policy allows no data: URI.
      assetsInlineLimit: 0,
      // Making the faces and the font is most of the build, and no cause for a warning.
      rolldownOptions: { input: 'src-renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
})
