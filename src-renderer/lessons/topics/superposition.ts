import { hands, waits } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'A first joker',
  blurb: 'Try the joker on each shape in turn.',
  cover: '67p{any}',
  body: [
    'A <joker> stands for another tile. The any-tile joker `2x`, typed ~2x~ or ~{any}~, can be whatever you need, and need not be decided until the hand is complete. In Machi a joker stays out of called sets. Where a table has a <goldTile>, each copy of it plays as this joker.',
    'The sure way to find the waits is <superposition>: let the joker finish one shape, and read the wait of what remains. Do that for every shape, and join the waits. Finished sets are left out of most examples here.',
    waits('The joker finishes either shape', '22p67p34s2x'),
    { heading: 'Why it is slow' },
    'The joker can also be half of a new shape, or take the place of a tile in a finished set and so free that tile. In a long suit the readings multiply, and it is easy to miss one.',
    hands('One joker in a long suit', { 'Every tile of the suit wins': '123334567789s 2x' }),
    'The next lesson gets the same answer without trying the joker anywhere.',
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-waits', body: { hand: '123m79m55p23789s2x', rules } },
} satisfies Lesson
