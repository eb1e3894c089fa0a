import type { Launch } from '../launch'
import type { Result } from '../result'
import type { ScreenPath } from '../screens'

export type MenuCommand =
  | ScreenPath
  | 'import-games'
  | 'import-folder'
  | 'keys'
  | 'glossary'
  | 'about'
  | 'log-is-empty'
  | 'copy-question'
  | 'paste-question'

/** What the main process tells the renderer unasked. */
export interface Events {
  /** Machi was launched a second time, with these flags. */
  launch: Result<Launch | null>
  /** The player chose a menu entry that the page carries out. */
  menu: MenuCommand
  /** `shell.takeWarning` has something to give. */
  warning: null
  /** The database was found damaged, and a new one has taken its place. */
  'data-replaced': null
  /** How far a long job has come, from 0 to 1. */
  progress: { job: string; fraction: number }
}

export type Notify = <Name extends keyof Events>(name: Name, payload: Events[Name]) => void
