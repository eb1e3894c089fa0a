/** Which lesson explains a question. It loads no lesson. */
import type { LessonId } from '@shared/app/lessons'
import type { DrillKind, ThemeOf } from '@shared/drills'
import type { ExplainedAttempt } from '@shared/drills/question'
import { RULES_OF_THUMB } from '@shared/mahjong/blocks'

/** The drill's own lesson, and the themes that have a more fitting one. The first theme that fits wins. */
type LessonLink<K extends DrillKind> = [LessonId, Partial<Record<ThemeOf<K>, LessonId>>?]

const BY_FAMILY = { variable: 'variable-jokers', completion: 'completion-jokers' } as const
const BY_JOKER = { ...BY_FAMILY, 'some-tile': 'some-tile-jokers' } as const

/** A rule's lesson has the id of its theme. Seen tiles can overrule any other, so they come first. */
const BY_RULE = Object.fromEntries(
  ['seen-tiles' as const, ...RULES_OF_THUMB].map((rule): [string, LessonId] => [rule, rule]),
)

const LINKS: { [K in DrillKind]: LessonLink<K> } = {
  discard: ['discards', BY_RULE],
  outlook: ['speed-and-value'],
  shanten: ['shanten', { 'fifth-copy': 'forms', 'seven-pairs': 'forms', 'thirteen-orphans': 'forms' }],
  defence: ['safety'],
  'play-out': ['discards', { jokers: 'distance-count', ...BY_RULE }],
  waits: [
    'waits',
    {
      'special-form': 'forms',
      'many-sided': 'many-sided',
      'beside-a-triplet': 'many-sided',
      'one-suit': 'many-sided',
      'four-of-a-kind': 'many-sided',
    },
  ],
  'joker-waits': ['goal-reduction', BY_JOKER],
  'joker-discard': ['distance-count', BY_JOKER],
  'joker-strength': ['joker-strength', BY_FAMILY],
  points: ['payments'],
  yaku: ['han'],
  fu: ['fu'],
  score: [
    'payments',
    {
      yakuman: 'han',
      'rare-yaku': 'han',
      'less-when-open': 'han',
      'discard-triplet': 'fu',
      'double-wind-pair': 'fu',
      quads: 'fu',
      'pinfu-self-draw': 'fu',
      'open-30': 'fu',
      'high-fu': 'fu',
    },
  ],
  settle: ['settling'],
  needs: ['what-you-need'],
  flowers: ['flowers'],
  'push-fold': ['push-or-fold'],
  riichi: ['riichi-or-quiet'],
  call: ['call-or-pass'],
  move: ['speed-and-value', { 'on-offer': 'call-or-pass' }],
}

export function lessonFor(kind: DrillKind, themes: readonly string[]): LessonId {
  const [own, byTheme = {}] = LINKS[kind]
  return Object.entries<LessonId>(byTheme).find(([theme]) => themes.includes(theme))?.[1] ?? own
}

/** A verdict may name another rule than the question's theme, since it speaks of the tile that the player chose. */
export const lessonForVerdict = ({ kind, themes, explanation }: ExplainedAttempt): LessonId =>
  ('rule' in explanation && explanation.rule) || lessonFor(kind, themes)
