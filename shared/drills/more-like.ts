/** What "Five more like this" asks after an answer. */
import { HABIT_OF, topicOf } from '../app/habits'
import { specOf, type DrillKind, type PracticeKind, type ThemeOf } from '.'
import type { VariantId } from '../mahjong/variant'
import { variantAsked, type ExplainedAttempt } from './question'
import type { Level } from './spec'

export const MORE_QUESTIONS = 5

export interface Likeness {
  kind: PracticeKind
  level: Level | 'auto'
  /** Left out where the answer was stored under themes that are no longer asked. */
  theme?: string
  variant: VariantId
}

const OF_FU = [
  'double-wind-pair',
  'open-30',
  'pinfu-self-draw',
  'seven-pairs',
  'two-readings',
  'quads',
  'discard-triplet',
  'value-pair',
  'narrow-wait',
] as const

/** The themes that say most about a question, the most telling first. Without one of these, its first theme does. */
// prettier-ignore
const TELLING: { [K in DrillKind]?: readonly ThemeOf<K>[] } = {
  shanten: ['fifth-copy', 'thirteen-orphans', 'seven-pairs', 'long-suit'],
  defence: ['two-riichi', 'open-hand', 'own-discard', 'passed', 'honours', 'wall'],
  waits: ['special-form', 'four-of-a-kind', 'many-sided', 'beside-a-triplet'],
  'joker-waits': ['fifth-copy', 'special-form', 'super-sticky', 'sticky', 'headless', 'own-rule'],
  'joker-discard': ['discard-the-joker', 'joker-changes-discard'],
  'joker-strength': ['copies-decide', 'not-ready'],
  points: ['edge-of-mangan', 'low-fu', 'high-fu', 'honba', 'limit-hands', 'self-draw', 'dealer'],
  yaku: ['yakuman', 'rare-yaku', 'two-readings', 'less-when-open', 'seven-pairs', 'value-tiles', 'dora'],
  fu: OF_FU,
  score: ['yakuman', 'rare-yaku', 'edge-of-mangan', 'limit-hands', ...OF_FU, 'honba'],
  flowers: ['special-hands', 'ceiling', 'doublings', 'multipliers', 'kongs', 'honour-sets'],
}

/** A slip that is not here has its theme's own id, or no theme. */
const THEME_OF_SLIP: Record<string, ThemeOf<DrillKind>> = {
  'other-reading': 'two-readings',
  'as-closed': 'less-when-open',
  'no-dora': 'dora',
  'missed-yakuman': 'yakuman',
  'open-minimum': 'open-30',
  'other-seat': 'dealer',
  'other-win': 'self-draw',
  'no-honba': 'honba',
  'honba-each': 'honba',
  'honba-of-four': 'honba',
  'other-share': 'self-draw',
  kiriage: 'edge-of-mangan',
  'no-limit': 'limit-hands',
  'no-doubling': 'doublings',
  'no-ceiling': 'ceiling',
  'added-multipliers': 'multipliers',
}

type Answered = Pick<ExplainedAttempt, 'kind' | 'level' | 'themes' | 'body' | 'explanation'>

/** The themes of what the player got wrong, in the order that a score is worked out. */
function slipsIn(explanation: Answered['explanation']): string[] {
  const slips = [
    'hanSlip' in explanation && explanation.hanSlip,
    'fuSlip' in explanation && explanation.fuSlip,
    'paymentSlip' in explanation && explanation.paymentSlip,
    'slip' in explanation && explanation.slip,
  ]
  return slips.flatMap((slip) => {
    const type = slip && (typeof slip === 'string' ? slip : slip.type)
    return type ? [THEME_OF_SLIP[type] ?? type] : []
  })
}

function decidingTheme(kind: DrillKind, { themes, explanation }: Answered): string | undefined {
  const asked = specOf(kind).themes
  // The rule is about the player's own discard, so the question need not have it among its themes.
  const rule = 'rule' in explanation ? asked.find((theme) => theme === explanation.rule) : undefined
  const ranked = [...slipsIn(explanation), ...(TELLING[kind] ?? []), ...themes]
  return rule ?? ranked.find((theme) => themes.includes(theme) && asked.includes(theme))
}

function topicAfter(answered: Answered): Omit<Likeness, 'variant'> {
  const { kind, level, themes, explanation } = answered
  if (kind === 'move') {
    const lapse = 'lapse' in explanation && explanation.lapse
    return { ...topicOf(lapse ? HABIT_OF[lapse] : 'speed'), level: 'auto' }
  }
  if (kind !== 'play-out') return { kind, level, theme: decidingTheme(kind, answered) }
  // A whole hand cannot keep to one theme, and each of its turns is a question of one of these drills.
  return themes.includes('jokers')
    ? { kind: 'joker-discard', level: 'auto', theme: 'any-tile' }
    : { kind: 'discard', level: 'auto', theme: decidingTheme('discard', answered) }
}

export const moreLike = (answered: Answered): Likeness => ({
  ...topicAfter(answered),
  variant: variantAsked(answered),
})
