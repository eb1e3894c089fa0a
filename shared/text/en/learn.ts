/** The Learn screen: its lessons, their figures and the glossary's page. */
import { discardLessons } from './lessons/discards'
import { handLessons } from './lessons/hands'
import { jokerLessons } from './lessons/jokers'
import { scoringLessons } from './lessons/scoring'

/** Each lesson's texts are in reading order. `<tiles>` draws the notation inside it, and `<kbd>` is text to type. */
export const lessons = { ...handLessons, ...discardLessons, ...scoringLessons, ...jokerLessons }

export const learn = {
  title: 'Learn',
  chapters: {
    reading: 'Reading a hand',
    speed: 'Playing for speed',
    harderHands: 'Harder hands',
    scoring: 'Riichi scoring',
    beyondSpeed: 'Beyond speed',
    jokers: 'Jokers',
    flowers: 'Shanghai scoring',
  },
  numbered: '{number}. {title}',
  place: '{chapter} · Lesson {number} of {count}',
  /** A term in a lesson, for a player who prefers the Japanese terms. */
  glossed: '{words} ({japanese})',
  credits: {
    jokerTheory: 'The ideas in this lesson come from the “joker theory” post on the InjusticeJudge blog.',
    goalReduction: 'Goal reduction comes from the “joker theory” post on the InjusticeJudge blog.',
    flowers: 'The system is taught on the Winds and Dragons site.',
  },
  allLessons: 'All lessons',
  next: 'Next: {title}',
  practise: 'Practise: {drill}',
  keys: {
    tryHand: 'try a hand',
    next: 'next lesson',
    glossary: 'glossary',
    back: 'back',
    backToSession: 'back to the session',
  },
  exercise: {
    label: 'A hand to try',
    heading: 'Your turn',
    note: 'One question on this lesson. It does not count towards your progress.',
    begin: 'Try a hand',
    again: 'Try again',
    announcement: '{verdict}. {headline}',
  },
} as const

export const figures = {
  working: 'Working it out…',
  retry: 'Try again',
  indicator: 'Dora indicator',
  blocks: {
    shanten: '{shanten}.',
    nearest: 'One nearest complete hand, with the missing tiles faint:',
  },
  hands: {
    seen: 'Seen',
    waits: 'Waits on {count, plural, one {# tile} other {# tiles}}',
    noWait: 'No wait',
  },
  safety: {
    pond: 'They discarded',
    passed: 'They let pass',
    seen: 'You also see',
    tile: 'Your tile',
    shapes: 'What they could hold to win on it, and what they cannot',
  },
  win: {
    by: '{tsumo, select, true {<selfDraw>Self-draw</selfDraw> win} other {<discardWin>Discard</discardWin> win}}',
    winds: '{seat} seat, {round} round',
    honba: '{honba} honba',
  },
  yaku: { name: 'Yaku', closed: 'Closed', open: 'Open', needs: 'What it needs', closedOnly: 'no' },
  limits: {
    limit: 'Limit',
    han: 'Han',
    nonDealer: '<nonDealer>Non-dealer</nonDealer> wins',
    dealer: '<dealer>Dealer</dealer> wins',
    hanRange: '{from} to {to}',
    hanOrMore: '{from} or more',
    selfDraw: '<selfDraw>self-draw</selfDraw> {payments}',
  },
  strength: {
    joker: 'Joker',
    shapes: 'Shapes filled, of {total}',
    loose: 'Loose tiles joined, of {total}',
  },
} as const

export const glossary = {
  title: 'Glossary',
  keys: { open: 'opens this over any screen', fromField: 'also from a text field' },
  search: 'Search the glossary',
  placeholder: 'Search in English or Japanese, such as tenpai',
  count: '{count, plural, one {# term} other {# terms}}',
  list: 'Terms',
  yaku: 'Yaku',
  noMatch: 'No term matches. Japanese terms are written in Latin letters.',
} as const
