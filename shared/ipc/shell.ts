/** Calls that need Electron itself. */
import { z } from 'zod'
import type { Launch } from '../launch'
import { MAX_COPIED_LENGTH, type CopiedQuestion } from '../question-text'
import type { Failure } from '../result'
import { settingsSchema } from '../settings'
import type { CallTable } from './call'

export interface About {
  version: string
  /** The versions of what Machi runs on, by name. */
  parts: Record<string, string>
  /** Null under `npm run dev`, which gathers none. */
  licences: string | null
}

export const SHELL_CALLS = {
  /** The drill that the command line asked for. It is given once, so that a reload does not start it again. */
  'shell.takeLaunch': { input: z.undefined(), output: z.custom<Launch | null>() },
  /** What went wrong outside any call, such as a crash of the page before this one. It is given once. */
  'shell.takeWarning': { input: z.undefined(), output: z.custom<Failure | null>() },
  'shell.about': { input: z.undefined(), output: z.custom<About>() },
  /** Makes the title bar and the system's dialogs match the page. */
  'shell.setTheme': { input: settingsSchema.shape.theme, output: z.null() },
  'shell.copy': { input: z.string().max(MAX_COPIED_LENGTH), output: z.null() },
  /** The question on the clipboard. Whatever else is there never reaches the page. */
  'shell.pasteQuestion': { input: z.undefined(), output: z.custom<CopiedQuestion>() },
} satisfies CallTable
