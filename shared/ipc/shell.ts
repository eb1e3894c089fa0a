/** Calls that need Electron itself. */
import { z } from 'zod'
import type { Launch } from '../launch'
import { settingsSchema } from '../settings'
import type { CallTable } from './call'

export const SHELL_CALLS = {
  /** The drill that the command line asked for. It is given once, so that a reload does not start it again. */
  'shell.takeLaunch': { input: z.undefined(), output: z.custom<Launch | null>() },
  /** Makes the title bar and the system's dialogs match the page. */
  'shell.setTheme': { input: settingsSchema.shape.theme, output: z.null() },
  'shell.copy': { input: z.string().max(100_000), output: z.null() },
} satisfies CallTable
