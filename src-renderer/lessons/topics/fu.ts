import { win } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Fu',
  blurb: 'Count the small points of a win.',
  cover: '999p4s',
  body: [
    '<fu|Fu> measure how a hand was built and won. Every win starts from the same base. Add the triplets and quads, the pair, the wait and the way of winning, and round up to the next ten. From five <han> on, fu no longer matter.',
    { heading: 'Sets' },
    'A sequence earns nothing. A triplet earns twice as much concealed as called, and a quad four times as much as the triplet would.',
    win('Sets of simples', { hand: '333p5s[222m][4444s](7777p)', win: '5s' }, ['fu']),
    'A set of <terminal|terminals> or <honour|honours> earns double again. A triplet that is finished by the winning discard counts as called, though the hand stays closed.',
    win('Terminals and honours', { hand: '111m456p23499s33z', win: '9s', flags: ['riichi'] }, ['fu']),
    { heading: 'The pair, the wait and the win' },
    [
      'A pair of dragons, of your <seatWind> or of the <roundWind> earns fu. Rules differ on a pair that is both winds.',
      'A <closedWait|closed>, <edgeWait|edge> or <singleWait> earns fu. A two-sided or double-pair wait does not.',
      'A <selfDraw> earns a little. A closed hand won on a discard earns more.',
    ],
    win('Small fu that add up', { hand: '234m46p123678s55z', win: '5p', tsumo: true }, ['fu']),
    { heading: 'Three exceptions' },
    'Pinfu gives up the fu for self-draw. Seven pairs has a fixed count, which is not rounded. An open hand with nothing but the base is raised to the next ten.',
    win('Pinfu by self-draw', { hand: '123m456p23478s99s', win: '6s', tsumo: true }, ['fu']),
    win('Seven pairs', { hand: '2288m3377p4499s1z', win: '1z' }, ['fu']),
    win('An open hand with no fu', { hand: '456p23467s88m[345m]', win: '8s' }, ['fu']),
    'If the tiles can be read in two ways, the reading that pays more counts.',
  ],
  exercise: {
    kind: 'fu',
    body: { hand: '345m999p12s66z[777z]', win: '3s', tsumo: true, seat: 'S', round: 'E', dora: '1z', rules },
  },
} satisfies Lesson
