import { safety } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Safety against riichi',
  blurb: 'Rule out waits with furiten, suji and walls.',
  cover: '147m',
  body: [
    'When an opponent declares <riichi> and your own hand is far from ready, it is usually right to <fold>. For each tile, ask what they would have to hold to win on it, and which of those shapes you can rule out.',
    { heading: 'Safe tiles' },
    'A player who has discarded any of their own winning tiles is <furiten>, and cannot win on a discard. So is one who let a winning tile pass after riichi. Every tile in their <pond>, and every tile discarded since their riichi, is a <safeTile> against them.',
    safety('Discarded, passed and unknown', { tiles: '4m7p5s', pond: '1z9p4m', passed: '7p' }),
    { heading: 'Suji' },
    'A <twoSided> wins on two tiles, three apart. If one is safe, that wait would be furiten, so the other cannot lose to it. This is <suji>. A four, five or six lies between two such waits, and needs both ruled out. Suji says nothing about the other waits.',
    safety('Full suji and half suji', { tiles: '17m4p', pond: '4m1p' }),
    { heading: 'Walls' },
    'If you can see all four copies of a number, nobody holds a shape that needs it. Such a <wall> guards the tiles beyond it.',
    safety('Behind a wall', { tiles: '97s', pond: '8s', seen: '888s' }),
    { heading: 'Honours' },
    'An honour is in no sequence, so count its copies. With only one hidden, nobody holds a pair of it. With none, it can lose only to <thirteenOrphans>.',
    safety('Counting an honour', { tiles: '35z', pond: '9m', seen: '33z' }),
    'Use safe tiles first. After them, prefer a tile that cannot lose to a two-sided wait, which is the commonest wait of a riichi.',
  ],
  exercise: {
    kind: 'defence',
    body: {
      hand: '440566m233p23057s',
      seat: 'N',
      riichi: 'W',
      ponds: [
        { seat: 'E', tiles: '72651z3m1p8s3m1s', sinceRiichi: 2 },
        { seat: 'S', tiles: '1z9m1p2s28m9s2z9s7z', sinceRiichi: 2 },
        { seat: 'W', tiles: '167z9m18s9p38m8p', sinceRiichi: 2 },
        { seat: 'N', tiles: '623z91m81p99s', sinceRiichi: 2 },
      ],
      indicator: '7s',
      rules,
      secret: { hand: '22456m12234p666s' },
    },
  },
} satisfies Lesson
