import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import config from '../../../.dependency-cruiser.js'
import { inProject, toolPath } from '../../../scripts/lib/project.mjs'
import { tempTree } from '../support/temp-tree'

/** A file, what it imports, and the rule that this breaks, if any. */
const IMPORTS = [
  ['shared/loop-a.ts', './loop-b', 'no-cycles'],
  ['shared/typo.ts', './nowhere', 'imports-resolve'],
  ['src-main/oracle.ts', '../tests/x', 'source-imports-no-tests-or-scripts'],
  ['shared/a.ts', 'node:fs', 'shared-imports-no-node'],
  ['shared/b.ts', 'vue', 'shared-imports-neither-side'],
  ['shared/c.ts', '@main/engine/x', 'shared-imports-neither-side'],
  ['shared/d.ts', 'electron', 'only-the-shell-imports-electron'],
  ['src-renderer/views/A.vue', 'path', 'renderer-imports-no-node'],
  ['src-renderer/views/B.vue', '@main/engine/x', 'renderer-imports-no-main'],
  ['src-renderer/views/C.vue', '@renderer/api', 'only-stores-import-the-api'],
  ['src-renderer/views/D.vue', 'electron', 'only-the-shell-imports-electron'],
  ['src-renderer/components/A.vue', '../stores/x', 'components-import-no-stores-or-views'],
  ['src-renderer/components/E.vue', '@renderer/drills/x', 'components-import-no-drills'],
  ['src-renderer/components/B.vue', '@renderer/views/X.vue', 'components-import-no-stores-or-views'],
  ['src-main/services/a.ts', '@renderer/stores/x', 'main-imports-no-renderer'],
  ['src-main/engine/a.ts', 'node:crypto', 'pure-layers-import-no-node'],
  ['src-main/requests/a.ts', 'node:fs', 'pure-layers-import-no-node'],
  ['src-main/engine/b.ts', '@main/drills/x', 'engine-imports-nothing-above'],
  ['src-main/players/a.ts', '../drills/x', 'players-import-nothing-above'],
  ['src-main/logs/a.ts', '../requests/x', 'drills-logs-learning-import-nothing-above'],
  ['src-main/requests/b.ts', '../services/x', 'requests-import-nothing-above'],
  ['src-main/sets/a.ts', '../storage/x', 'sets-import-nothing-above'],
  ['src-main/services/b.ts', 'node:sqlite', 'only-storage-imports-sqlite'],
  ['src-main/services/c.ts', 'electron', 'only-the-shell-imports-electron'],
  ['src-main/services/d.ts', '../cli/x', 'services-import-no-electron-or-cli'],
  ['src-main/services/e.ts', '../electron/x', 'services-import-no-electron-or-cli'],
  ['src-main/cli/a.ts', '../services/x', 'cli-reaches-no-storage-services-or-electron'],
  ['src-main/cli/b.ts', '../worker/a', 'cli-reaches-no-storage-services-or-electron'],
  ['src-main/worker/a.ts', '../storage/x'],
  ['src-main/storage/a.ts', 'node:sqlite'],
  ['src-main/index.ts', 'electron'],
  ['src-main/electron/a.ts', 'electron'],
  ['src-main/drills/a.ts', '../engine/x'],
  ['src-main/drills/a.ts', '../players/x'],
  ['src-main/requests/c.ts', '../drills/x'],
  ['src-renderer/stores/a.ts', '../api'],
  ['src-renderer/components/C.vue', '../composables/x'],
  ['src-renderer/components/D.vue', 'virtual:tile-faces'],
]

const TARGETS = [
  ...['engine', 'players', 'drills', 'requests', 'services', 'storage', 'cli', 'electron'].map(
    (name) => `src-main/${name}/x.ts`,
  ),
  ...['api.ts', 'stores/x.ts', 'composables/x.ts', 'drills/x.ts', 'views/X.vue'].map(
    (name) => `src-renderer/${name}`,
  ),
  'tests/x.ts',
  'node_modules/vue/index.js',
  'node_modules/electron/index.js',
]

const source = (file, code) => [
  file,
  file.endsWith('.vue') ? `<script setup lang="ts">\n${code}\n</script>` : code,
]

test.each(['import', 'import type'])('the rules catch each forbidden `%s`, and no other', (keyword) => {
  const cwd = tempTree({
    'tsconfig.json': readFileSync(inProject('tsconfig.json'), 'utf8'),
    'shared/loop-b.ts': "import './loop-a'",
    ...Object.fromEntries(TARGETS.map((file) => source(file, 'const x = 1'))),
    ...Object.fromEntries(IMPORTS.map(([file, target]) => source(file, `${keyword} { x } from '${target}'`))),
  })
  const args = ['shared', 'src-main', 'src-renderer', '-T', 'json', '-c', inProject('.dependency-cruiser.js')]
  const { stdout } = spawnSync(process.execPath, [toolPath('dependency-cruiser', 'depcruise'), ...args], {
    cwd,
    encoding: 'utf8',
  })
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from}: ${rule.name}`)
  const expected = IMPORTS.filter(([, , rule]) => rule).map(([file, , rule]) => `${file}: ${rule}`)
  expect(found.sort()).toEqual(expected.sort())
})

test('every rule has a case', () => {
  const covered = IMPORTS.map(([, , rule]) => rule)
  expect(config.forbidden.filter(({ name }) => !covered.includes(name))).toEqual([])
})
