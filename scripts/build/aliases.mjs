import { inProject } from '../lib/project.mjs'

/** The bundlers' copy of `paths` in tsconfig.json. */
export const alias = {
  '@shared': inProject('shared'),
  '@main': inProject('src-main'),
  '@renderer': inProject('src-renderer'),
}
