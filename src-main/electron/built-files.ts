import { join } from 'node:path'

const beside = (path: string): string => join(import.meta.dirname, path)

/** What the build puts around the main bundle, which runs from out/main. */
export const BUILT = {
  icon: beside('icon.png'),
  licences: beside('../licences.txt'),
  preload: beside('../preload/index.cjs'),
  renderer: beside('../renderer'),
}
