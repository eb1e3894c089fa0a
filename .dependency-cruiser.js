const NODE = { dependencyTypes: ['core'] }
const ELECTRON = '(^|/)node_modules/electron/|^electron(/|$)'
const VUE = '(^|/)node_modules/(vue|@vue|vue-router|pinia)/'

/** A folder of src-main. */
const main = (...names) => `^src-main/(${names.join('|')})/`

const MIDDLE = ['drills', 'logs', 'learning']
const PURE = main('engine', 'players', ...MIDDLE, 'requests', 'sets')

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

/** A layer takes from src-main only itself and the layers below it. */
const layer = (name, own, below) =>
  forbid(name, { path: main(...own) }, { path: '^src-main/', pathNot: main(...own, ...below) })

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    // An import that does not resolve would slip past every other rule.
    forbid('imports-resolve', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
    forbid('source-imports-no-tests-or-scripts', {}, { path: '^(tests|scripts)/' }),

    forbid('shared-imports-no-node', { path: '^shared/' }, NODE),
    forbid('shared-imports-neither-side', { path: '^shared/' }, { path: ['^src-', VUE] }),

    forbid('renderer-imports-no-node', { path: '^src-renderer/' }, NODE),
    forbid('renderer-imports-no-main', { path: '^src-renderer/' }, { path: '^src-main/' }),
    forbid(
      'only-stores-import-the-api',
      { pathNot: '^src-renderer/stores/' },
      { path: '^src-renderer/api\\.ts$' },
    ),
    forbid(
      'components-import-no-stores-or-views',
      { path: '^src-renderer/components/' },
      { path: '^src-renderer/(stores|views)/' },
    ),
    forbid(
      'components-import-no-drills',
      { path: '^src-renderer/(components|composables)/' },
      { path: '^src-renderer/drills/' },
    ),

    forbid('main-imports-no-renderer', { path: '^src-main/' }, { path: ['^src-renderer/', VUE] }),
    forbid('pure-layers-import-no-node', { path: PURE }, NODE),
    layer('engine-imports-nothing-above', ['engine'], []),
    layer('players-import-nothing-above', ['players'], ['engine']),
    layer('drills-logs-learning-import-nothing-above', MIDDLE, ['engine', 'players']),
    layer('requests-import-nothing-above', ['requests'], ['engine', 'players', ...MIDDLE]),
    layer('sets-import-nothing-above', ['sets'], ['engine', 'players', ...MIDDLE, 'requests']),
    forbid('only-storage-imports-sqlite', { pathNot: main('storage') }, { path: '^(node:)?sqlite$' }),
    forbid(
      'only-the-shell-imports-electron',
      { pathNot: [main('electron'), '^src-main/index\\.ts$'] },
      { path: ELECTRON },
    ),
    forbid(
      'services-import-no-electron-or-cli',
      { path: main('services') },
      { path: main('electron', 'cli') },
    ),
    // Not even through another file: the command runs on a Node with neither Electron nor SQLite.
    forbid(
      'cli-reaches-no-storage-services-or-electron',
      { path: main('cli') },
      { path: main('storage', 'services', 'electron'), reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Node 20, which may run this check, has no SQLite.
    builtInModules: { add: ['node:sqlite', 'sqlite'] },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
      mainFields: ['module', 'main', 'types'],
    },
  },
}
