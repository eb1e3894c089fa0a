import { hands, waits } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Many-sided waits',
  blurb: 'Read a long suit in more than one way.',
  cover: '4445s',
  body: [
    'When a finished set touches the waiting shape, the tiles can often be parted in another way. Each reading ends in one of the five basic shapes, and the hand wins on the waits of them all.',
    { heading: 'A sequence carries a wait along' },
    'A sequence that starts on a winning tile adds the tile three further on as a wait. So does one that starts next to the tile of a <singleWait>. This works up the suit and down it.',
    hands('Along a sequence', {
      'Two-sided, carried on': '23456p 99s',
      'Single, carried on': '2345p',
      'Single, carried twice': '2345678p',
    }),
    { heading: 'A triplet can be the pair' },
    'Read a triplet once as a set, and once as the pair with a tile to spare. The spare tile may make a <partialSet> with a neighbour.',
    waits('Beside a triplet', '4445s'),
    hands('More shapes with a triplet', {
      'One apart': '4446s',
      'With another pair': '34555s 77z',
      'Between two triplets': '3334555s',
    }),
    { heading: 'A method for any hand' },
    [
      'Take a set off the low end, or off the high end, and read what is left. Do it in every way that you can.',
      'Try each pair and each triplet as the hand’s pair.',
      'Carry each wait that you find along the sequences.',
      'Strike out any tile of which you hold all four. With six pairs, look at <sevenPairs> too.',
    ],
  ],
  exercise: { kind: 'waits', body: { hand: '789m2345666p345s', rules } },
} satisfies Lesson
