import { z } from 'zod'
import type { Catalogue } from '../text/message'
import { callSpec, pushFoldSpec, riichiSpec } from './decisions'
import { defenceSpec } from './defence'
import { discardSpec, outlookSpec, playOutSpec } from './discards'
import { shantenSpec, waitsSpec } from './hands'
import { jokerDiscardSpec, jokerStrengthSpec, jokerWaitsSpec } from './jokers'
import { flowersSpec, fuSpec, pointsSpec, scoreSpec, yakuSpec } from './scoring'
import { levelSchema, type DrillSpec } from './spec'

/** In the order of the Practice screen. */
export const DRILLS = {
  discard: discardSpec,
  outlook: outlookSpec,
  shanten: shantenSpec,
  defence: defenceSpec,
  'play-out': playOutSpec,
  waits: waitsSpec,
  'joker-waits': jokerWaitsSpec,
  'joker-discard': jokerDiscardSpec,
  'joker-strength': jokerStrengthSpec,
  points: pointsSpec,
  yaku: yakuSpec,
  fu: fuSpec,
  score: scoreSpec,
  flowers: flowersSpec,
  'push-fold': pushFoldSpec,
  riichi: riichiSpec,
  call: callSpec,
} satisfies {
  // Every drill, and each of its themes, has its words in the catalogue.
  [K in keyof Catalogue['drills']]: DrillSpec & {
    themes: readonly (keyof Catalogue['drills'][K]['themes'])[]
  }
}

export type DrillKind = keyof typeof DRILLS
export const DRILL_KINDS = Object.keys(DRILLS) as [DrillKind, ...DrillKind[]]
export const drillKindSchema = z.enum(DRILL_KINDS)

export type QuestionOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['question']>
export type AnswerOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['answer']>
export type ExplanationOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['explanation']>
export type ThemeOf<K extends DrillKind> = (typeof DRILLS)[K]['themes'][number]

export const specOf = (kind: DrillKind): DrillSpec => DRILLS[kind]

export const drillRequestSchema = z.strictObject({ kind: drillKindSchema, level: levelSchema, seed: z.int() })
export type DrillRequest = z.infer<typeof drillRequestSchema>
