import { notation, waits } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Tiles and notation',
  blurb: 'Read the tiles, and type them.',
  cover: '1m5p9s7z',
  body: [
    'There are three <suit|suits>, each numbered from one to nine, and seven <honour|honours>. Every kind of tile comes in four copies.',
    notation('The tiles, and how to type them', {
      Characters: '123456789m',
      Circles: '123456789p',
      Bamboo: '123456789s',
      'East, South, West, North': '1234z',
      'White, Green, Red': '567z',
      'Red fives': '0m0p0s',
    }),
    'The first four honours are the <wind|winds>, and the other three the <dragon|dragons>. The bird `1s` is the one of bamboo. Ones and nines are <terminal|terminals>, and the numbers between are <simple|simples>. A <redFive> is an ordinary five that scores more. The small index in a tile’s corner can be turned off in Settings.',
    'To type tiles, give the numbers and then the letter of their suit: ~234m55z~ is `234m55z`. In a drill, typing a tile picks it.',
    { heading: 'What a hand is for' },
    'On each turn you draw a tile and discard one, until you hold four <set|sets> and a <pair>. A set is a <sequence> in one suit, a <triplet> or a <quad>. Honours make no sequences, and a nine does not run on to a one.',
    'You may also <call> another player’s discard to finish a set, which then lies on the table with one tile sideways.',
    notation('Groups', {
      Pair: '99p',
      Sequence: '345s',
      Triplet: '666z',
      'Called sequence': '[345s]',
      'Concealed quad': '(8888m)',
    }),
    'A hand that lacks one tile is <ready>, and the tiles that would finish it are its <wait|waits>. Below, the winning tile is ringed, and “left” counts the copies of it that you cannot see.',
    waits('A ready hand', '234m55588p46s111z'),
  ],
  exercise: { kind: 'waits', body: { hand: '345m567p12378s55z', rules } },
} satisfies Lesson
