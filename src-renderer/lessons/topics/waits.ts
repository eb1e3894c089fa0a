import { hands, waits } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'The five basic waits',
  blurb: 'The shapes behind every wait.',
  cover: '45p99s',
  body: [
    'A <ready> hand of sets and a pair lacks either a tile of its last set or a tile of its pair. Put the finished sets aside, and one of five shapes remains. Under each wait is the number of copies that you do not hold.',
    hands('The five shapes', {
      'Two-sided': '45p 99s',
      Closed: '46p 99s',
      Edge: '12p 99s',
      'Double pair': '44p 99s',
      Single: '9s',
    }),
    'The <twoSided> is twice as wide as the <closedWait|closed> or the <edgeWait|edge>, and is the one to aim for. The <doublePair> also wins on two kinds, but you hold half of their copies yourself. The <singleWait> is the narrowest, though you can change it with almost any draw.',
    { heading: 'Finding the shape' },
    'Start with the honours and the short suits, which are the easiest to read. A suit that parts into whole sets is finished. What is left shows the wait.',
    waits('A whole hand', '345m22p12357s666z'),
    'A wait is only a matter of shape. To win at riichi mahjong you also need a <yaku>, and to win on a discard you must not be <furiten>.',
  ],
  exercise: { kind: 'waits', body: { hand: '678m11189p456s33z', rules } },
} satisfies Lesson
