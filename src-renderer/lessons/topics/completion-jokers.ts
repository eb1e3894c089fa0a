import { hands, waits } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'Completion jokers',
  blurb: 'A joker that takes a place in a group.',
  cover: '35p{kanchan}',
  body: [
    'A <completionJoker> is limited by its place in a group, and not by which tile it is. Think of it as adding a new kind of set. With the closed-wait joker `5x`, any two tiles of a suit that are two apart are a set.',
    'A new kind of set brings new waiting shapes. A loose number tile now waits on the tiles two away from it.',
    waits('A loose tile becomes a wait', '3p77z5x'),
    'Longer shapes gain readings in the same way. Four in a row is a sequence and a loose tile at either end.',
    waits('Four in a row', '3456p77z5x'),
    { heading: 'Other places' },
    'For each new joker, ask which two tiles it makes into a set, and what a single tile then waits on. Not every table gives a glyph the same rule, so Machi always prints it.',
    hands('One loose tile, with each joker in turn', {
      'Any place in a sequence': '3p 77z {sequence}',
      'The end of a sequence': '3p 77z {ryanmen}',
      'In a triplet': '3p 77z {triplet}',
    }),
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-waits', body: { hand: '123m6p456789s22z5x', rules } },
} satisfies Lesson
