/** The one table from which both the renderer's calls and the main process's handlers take their types. */
import type { z } from 'zod'
import { ANALYSE_CALLS, LESSON_CALLS, OUTLOOK_CALLS, SCORING_CALLS } from './analyse'
import { DATA_CALLS } from './data'
import { GAMES_CALLS } from './games'
import { PRACTICE_CALLS, PROGRESS_CALLS, REVIEW_CALLS, SETTINGS_CALLS, TODAY_CALLS } from './practice'
import { SET_CALLS } from './sets'
import { SHELL_CALLS } from './shell'

export const SERVICE_CALLS = {
  ...SETTINGS_CALLS,
  ...PRACTICE_CALLS,
  ...REVIEW_CALLS,
  ...PROGRESS_CALLS,
  ...TODAY_CALLS,
  ...ANALYSE_CALLS,
  ...SCORING_CALLS,
  ...OUTLOOK_CALLS,
  ...GAMES_CALLS,
  ...LESSON_CALLS,
  ...SET_CALLS,
}

export const CALLS = { ...SERVICE_CALLS, ...DATA_CALLS, ...SHELL_CALLS }

export type CallName = keyof typeof CALLS
export type InputOf<Name extends CallName> = z.infer<(typeof CALLS)[Name]['input']>
export type OutputOf<Name extends CallName> = z.infer<(typeof CALLS)[Name]['output']>
