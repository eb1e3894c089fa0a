/** The lessons on choosing a discard: for speed, for value and for safety. */
import { inBlocks, outlook, rules, safety, shapes, type Lessons } from './lesson'

export const DISCARD_LESSONS = {
  discards: {
    cover: '446p7z',
    body: [
      'intro',
      inBlocks('introCaption', '123789m357p67s334z', ['4z', '3p', '6s']),
      'sameShanten',
      { heading: 'shapesHeading' },
      'shapes',
      shapes('shapesCaption', 'set', {
        edge: '12p',
        closed: '35p',
        closedWithPair: '335p',
        doubleClosed: '357p',
        twoSided: '34p',
        twoSidedWithPair: '334p',
      }),
      'countBlocks',
    ],
    exercise: { kind: 'discard', body: { hand: '234m11468p34789s2z', rules } },
  },

  'speed-and-value': {
    cover: '134s0p',
    body: [
      'intro',
      'otherPlayers',
      { heading: 'finalWaitHeading' },
      'finalWait',
      outlook('finalWaitCaption', '123789m244p778s55z', '1z', ['7s', '4p']),
      { heading: 'growthHeading' },
      'growth',
      outlook('growthCaption', '123789m1267p4699s', '1z', ['1p', '4s']),
      { heading: 'valueHeading' },
      'value',
      outlook('valueCaption', '123m12399p134789s', '1z', ['4s', '1s']),
    ],
    exercise: {
      kind: 'outlook',
      body: { hand: '67789m789p233899s', seat: 'S', round: 'E', dora: '2s', draws: 10, exchanges: 1, rules },
    },
  },

  safety: {
    cover: '147m',
    body: [
      'intro',
      { heading: 'safeTilesHeading' },
      'safeTiles',
      safety('safeTilesCaption', { tiles: '4m7p5s', pond: '1z9p4m', passed: '7p' }),
      { heading: 'sujiHeading' },
      'suji',
      'middleSuji',
      safety('sujiCaption', { tiles: '17m4p', pond: '4m1p' }),
      { heading: 'wallsHeading' },
      'walls',
      safety('wallsCaption', { tiles: '97s', pond: '8s', seen: '888s' }),
      { heading: 'honoursHeading' },
      'honours',
      safety('honoursCaption', { tiles: '35z', pond: '9m', seen: '33z' }),
      'order',
      { heading: 'twoHeading' },
      'openHands',
      'twoThreats',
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
  },
} satisfies Lessons
