import { inProject, readJson } from '../lib/project.mjs'

export const DIST = inProject('dist')

/** @typedef {'name' | 'productName' | 'version' | 'description' | 'author'} Field */
export const manifest = /** @type {Record<Field, string>} */ (readJson(inProject('package.json')))

/** On Linux the name `machi` goes to a launcher, which starts this. */
export const LINUX_EXECUTABLE = 'machi-app'
