import { discards, hands } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'The distance count',
  blurb: 'Tell at a glance whether a joker hand is ready.',
  cover: '45p9s{any}',
  body: [
    'Before you look for waits, check that the hand is ready. Put the finished sets aside, and give each remaining block the number of tiles that it lacks to be a set: one for a pair or a <partialSet>, two for a <looseTile>. Take off one for each any-tile joker. If this <distanceCount> comes to two, the hand is ready.',
    hands(
      'Counting to two',
      {
        'No joker': '45p 99s',
        'One joker': '22p 67p 34s 2x',
        'Two jokers': '4m 9s 2x 2x',
        'Too far': '22m 7p 34s 9s 2x',
      },
      { counted: true },
    ),
    { heading: 'Where it fails' },
    'It is a rule of thumb. It takes for granted that one block can become the pair, so the hand needs a pair or a loose tile. Three partial sets and a joker count as ready, and are not.',
    hands('No pair, and no tile to make one', { 'Counts as ready': '12m 45p 78s 2x' }, { counted: true }),
    { heading: 'Choosing a discard' },
    'Several discards may bring the count to two. Use <goalReduction> to compare them. Here, breaking the edge shape leaves a loose tile for the joker to join, and the eight joins more tiles than the nine.',
    discards('Two ways to be ready', '12389m789p22567s2x', ['9m', '8m']),
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-discard', body: { hand: '345m12678p44789s2x', rules } },
} satisfies Lesson
