import { limits, payout, win } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Payments',
  blurb: 'From han and fu to who pays what.',
  cover: '11z55p',
  body: [
    '<han|Han> and <fu> give the <basicPoints>: double the fu once for each han, and twice more. Each payer owes a multiple of that, rounded up to the next hundred.',
    'On a <discardWin|win by discard>, the discarder pays for everyone.',
    payout('A non-dealer wins on a discard', 3, 30),
    'On a <selfDraw> all three pay, and the <dealer> pays double. Each share is rounded by itself, and the smaller is called first.',
    payout('A non-dealer wins by self-draw', 3, 30, { tsumo: true }),
    'The dealer wins half as much again, before rounding. Each <honba> adds a fixed sum, which the three share on a self-draw. Any riichi sticks on the table also go to the winner.',
    payout('The dealer wins by self-draw, with honba', 3, 30, { dealer: true, tsumo: true, honba: 1 }),
    { heading: 'Limits' },
    'The doubling stops at a <mangan>. A hand with enough fu gets there with three or four han, and from five han on only the han count. Some rules also round up the hands that fall just short.',
    limits('The limit hands'),
    { heading: 'Learning the table' },
    'Players learn the common payments by heart. Start with 30 and 40 fu. Twice the fu pays the same as one more han, which gives you 60 and 80 fu, and 20 fu too. Analyse has the whole table.',
    win(
      'A win from start to finish',
      { hand: '234m234567p4688s', win: '5s', flags: ['riichi'], dora: '1m' },
      ['han', 'fu', 'payment'],
    ),
  ],
  exercise: { kind: 'points', body: { han: 2, fu: 40, dealer: false, tsumo: true, honba: 0, rules } },
} satisfies Lesson
