import { z } from 'zod'
import { settingsSchema } from '../settings'
import type { CallTable } from './call'

export const SETTINGS_CALLS = {
  'settings.read': { input: z.undefined(), output: settingsSchema },
  'settings.change': { input: settingsSchema.partial(), output: settingsSchema },
} satisfies CallTable
