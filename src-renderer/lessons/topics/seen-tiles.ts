import { discards, hands } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Counting seen tiles',
  blurb: 'A wait is only as wide as the copies left.',
  cover: '333s6s',
  body: [
    'A tile that you can see is one that you cannot draw. From the four copies of each <usefulTiles|useful tile>, take away those in your own hand, in every <pond>, in called sets and among the <indicator|dora indicators>.',
    'Your own hand is the easiest to forget.',
    hands('The same waits, with fewer copies', {
      'None held': '45s 77z',
      'One held': '123s 45s 77z',
      'Two held': '123s 123s 45s 77z',
    }),
    { heading: 'When the table changes the answer' },
    'With nothing seen, this hand takes the <twoSided>.',
    discards('Nothing seen', '123456m789p445s77z', ['4s', '5s']),
    'Later in the round most of those tiles are gone, and the <doublePair> is the wider.',
    discards('Later in the round', { hand: '123456m789p445s77z', seen: '333s66s' }, ['4s', '5s']),
    '“Left” means unseen, and some of those tiles are in other hands or in the dead wall. The count treats every unseen tile as equally likely to come.',
  ],
  exercise: { kind: 'discard', body: { hand: '234678m357p11789s', seen: '19m666p4p2s157z', rules } },
} satisfies Lesson
