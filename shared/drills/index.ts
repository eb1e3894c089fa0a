import { z } from 'zod'
import { ruleChoiceSchema } from '../mahjong/rules'
import { VARIANTS, type Variant, type VariantId } from '../mahjong/variant'
import type { Catalogue } from '../text/message'
import { callSpec, moveSpec, pushFoldSpec, riichiSpec } from './decisions'
import { defenceSpec } from './defence'
import { discardSpec, outlookSpec, playOutSpec } from './discards'
import { shantenSpec, waitsSpec } from './hands'
import { jokerDiscardSpec, jokerStrengthSpec, jokerWaitsSpec } from './jokers'
import { needsSpec, settleSpec } from './scores'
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
  settle: settleSpec,
  needs: needsSpec,
  flowers: flowersSpec,
  'push-fold': pushFoldSpec,
  riichi: riichiSpec,
  call: callSpec,
  move: moveSpec,
} satisfies {
  // Every drill, and each of its themes, has its words in the catalogue.
  [K in keyof Catalogue['drills']]: DrillSpec & {
    themes: readonly (keyof Catalogue['drills'][K]['themes'])[]
  }
}

export type DrillKind = keyof typeof DRILLS
/** Every kind that a question can be of. */
export const QUESTION_KINDS = Object.keys(DRILLS) as DrillKind[]
export const questionKindSchema = z.enum(QUESTION_KINDS)

/** The kinds that can be practised, since they make their own questions. */
export type PracticeKind = {
  [K in DrillKind]: (typeof DRILLS)[K] extends { fromGames: true } ? never : K
}[DrillKind]
export const isForPractice = (kind: DrillKind): kind is PracticeKind => !('fromGames' in DRILLS[kind])
export const DRILL_KINDS = QUESTION_KINDS.filter(isForPractice)
export const drillKindSchema = z.enum(DRILL_KINDS)

export type QuestionOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['question']>
export type AnswerOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['answer']>
export type ExplanationOf<K extends DrillKind> = z.infer<(typeof DRILLS)[K]['explanation']>
export type ThemeOf<K extends DrillKind> = (typeof DRILLS)[K]['themes'][number]

/** A drill, and perhaps one of its themes. */
export interface Topic {
  kind: PracticeKind
  theme?: string
}

export const specOf = (kind: DrillKind): DrillSpec => DRILLS[kind]

export const variantsOf = (kind: DrillKind): readonly VariantId[] => specOf(kind).variants ?? ['riichi']

const hasOtherForms = ({ forms }: Variant): boolean => forms.length > 1

/** What a game must have for a question on these themes to exist. */
const THEME_NEEDS: Record<string, (variant: Variant) => boolean> = {
  'seven-pairs': hasOtherForms,
  'thirteen-orphans': hasOtherForms,
  'special-form': hasOtherForms,
  'open-30': ({ callsSequences }) => callsSequences,
}

export const themesIn = (kind: DrillKind, variant: VariantId): string[] =>
  specOf(kind).themes.filter((theme) => THEME_NEEDS[theme]?.(VARIANTS[variant]) ?? true)

export const drillRequestSchema = z.strictObject({
  kind: drillKindSchema,
  level: levelSchema,
  seed: z.int(),
  rules: ruleChoiceSchema.optional(),
})
export type DrillRequest = z.infer<typeof drillRequestSchema>
