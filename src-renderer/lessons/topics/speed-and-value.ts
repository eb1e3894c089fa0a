import { outlook } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'What the count leaves out',
  blurb: 'The final wait, room to grow, and value.',
  cover: '134s0p',
  body: [
    'Counting <usefulTiles> looks one draw ahead. The tables here look to the end of the round: the chance to get ready, the chance to win, and the <expectedPoints>, which weigh each win by what it pays.',
    { heading: 'The final wait' },
    'The last step is the slowest, so it matters which wait you end on. These two discards leave as many useful tiles, but one ends on a <goodWait> more often, and wins more often.',
    outlook('The same count, a better finish', '123789m244p778s55z', '1z', ['7s', '4p']),
    { heading: 'Room to grow' },
    'Some draws save no step but improve a shape. One draw on either side turns `46s` into a two-sided shape, while `12p` needs two. The count sees no difference between them.',
    outlook('The same count, more room', '123789m1267p4699s', '1z', ['1p', '4s']),
    { heading: 'Value' },
    'Below the limits, each <han> doubles the payment. A narrower wait can be worth taking for a <yaku> or for <dora>. Here it keeps the same sequence in all three suits, and a terminal in every group.',
    outlook('Half the tiles, more points', '123m12399p134789s', '1z', ['4s', '1s']),
    'These figures still leave out the other players. They may win first, you may call their tiles, and your discard may deal in.',
  ],
  exercise: {
    kind: 'outlook',
    body: { hand: '67789m789p233899s', seat: 'S', round: 'E', dora: '2s', draws: 10, exchanges: 1, rules },
  },
} satisfies Lesson
