import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const SOURCE = ['shared/**/*.ts', 'src-main/**/*.ts', 'src-renderer/**/*.{ts,vue}']
const PURE = ['src-main/{engine,drills,learning,logs}/**']

const NO_CLOCK = 'Take the time as an argument, so that the result can be replayed.'
const NO_CHANCE = 'Take a seeded generator, so that the same seed gives the same result.'

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended-error']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Prettier lays out the templates.
    rules: vue.configs['no-layout-rules'].rules,
  },
  {
    files: ['**/*.vue'],
    rules: {
      'vue/no-v-html': 'error',
      'vue/no-undef-components': ['error', { ignorePatterns: ['RouterLink', 'RouterView'] }],
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      // The type checker covers these two.
      'vue/require-default-prop': 'off',
      'no-undef': 'off',
    },
  },
  {
    files: ['scripts/**', 'tests/**', '*.js'],
    languageOptions: { globals: globals.node },
  },
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      // With noUncheckedIndexedAccess, `!` is how an index is said to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: SOURCE,
    languageOptions: {
      parserOptions: {
        projectService: true,
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.vue'],
      },
    },
    rules: {
      '@typescript-eslint/await-thenable': 'error',
      '@typescript-eslint/no-base-to-string': 'error',
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-for-in-array': 'error',
      '@typescript-eslint/no-implied-eval': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/only-throw-error': 'error',
      '@typescript-eslint/require-array-sort-compare': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // Not the renderer: the linter cannot see the types of components, and takes them for `any`.
    files: ['shared/**/*.ts', 'src-main/**/*.ts'],
    rules: {
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-call': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: PURE,
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: NO_CLOCK },
        { name: 'performance', message: NO_CLOCK },
        { name: 'crypto', message: NO_CHANCE },
        ...['process', 'Buffer'].map((name) => ({ name, message: 'The pure layers know no Node.' })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: NO_CHANCE }],
    },
  },
)
