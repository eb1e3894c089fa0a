/** Every lesson, in the order to read them. Only the Learn screen loads this. */
import type { Lesson } from './lesson'
import completionJokers from './topics/completion-jokers'
import discards from './topics/discards'
import distanceCount from './topics/distance-count'
import flowers from './topics/flowers'
import forms from './topics/forms'
import fu from './topics/fu'
import goalReduction from './topics/goal-reduction'
import han from './topics/han'
import jokerStrength from './topics/joker-strength'
import manySided from './topics/many-sided'
import payments from './topics/payments'
import safety from './topics/safety'
import seenTiles from './topics/seen-tiles'
import shanten from './topics/shanten'
import someTileJokers from './topics/some-tile-jokers'
import speedAndValue from './topics/speed-and-value'
import superposition from './topics/superposition'
import tiles from './topics/tiles'
import variableJokers from './topics/variable-jokers'
import waits from './topics/waits'

export const CHAPTERS = {
  'Reading a hand': { tiles, waits, shanten, forms, 'many-sided': manySided },
  'Playing for speed': { discards, 'seen-tiles': seenTiles },
  Scoring: { han, fu, payments, flowers },
  'Beyond speed': { 'speed-and-value': speedAndValue, safety },
  Jokers: {
    superposition,
    'goal-reduction': goalReduction,
    'distance-count': distanceCount,
    'some-tile-jokers': someTileJokers,
    'joker-strength': jokerStrength,
    'completion-jokers': completionJokers,
    'variable-jokers': variableJokers,
  },
} satisfies Record<string, Record<string, Lesson>>

type Chapter = keyof typeof CHAPTERS
export type LessonId = { [Name in Chapter]: keyof (typeof CHAPTERS)[Name] }[Chapter]

export const LESSONS: (Lesson & { id: string; chapter: string })[] = Object.entries(CHAPTERS).flatMap(
  ([chapter, lessons]) => Object.entries<Lesson>(lessons).map(([id, lesson]) => ({ ...lesson, id, chapter })),
)
