import { z } from 'zod'
import { defence } from './defence'
import { discard } from './discard'
import { flowers } from './flowers'
import { fu } from './fu'
import { jokerDiscard } from './joker-discard'
import { jokerStrength } from './joker-strength'
import { jokerWaits } from './joker-waits'
import { outlook } from './outlook'
import { playOut } from './play-out'
import { points } from './points'
import { score } from './score'
import { shanten } from './shanten'
import { levelSchema, type DrillSpec } from './spec'
import { waits } from './waits'
import { yaku } from './yaku'

/** In the order of the Practice screen. */
export const DRILLS = {
  discard,
  outlook,
  shanten,
  defence,
  'play-out': playOut,
  waits,
  'joker-waits': jokerWaits,
  'joker-discard': jokerDiscard,
  'joker-strength': jokerStrength,
  points,
  yaku,
  fu,
  score,
  flowers,
} satisfies Record<string, DrillSpec>

export type DrillKind = keyof typeof DRILLS
export const DRILL_KINDS = Object.keys(DRILLS) as [DrillKind, ...DrillKind[]]
export const drillKindSchema = z.enum(DRILL_KINDS)

export type QuestionOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['question']>
export type AnswerOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['answer']>
export type ExplanationOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['explanation']>
export type ThemeOf<K extends DrillKind> = keyof (typeof DRILLS)[K]['themes'] & string

export const specOf = (kind: DrillKind): DrillSpec => DRILLS[kind]

/** A stored theme that this version does not know is shown by its id. */
export const themeLabel = (kind: DrillKind, theme: string): string => specOf(kind).themes[theme] ?? theme

export const drillRequestSchema = z.strictObject({ kind: drillKindSchema, level: levelSchema, seed: z.int() })
export type DrillRequest = z.infer<typeof drillRequestSchema>
