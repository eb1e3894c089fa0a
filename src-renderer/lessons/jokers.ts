/** The lessons on jokers. */
import { resolveRules } from '@shared/mahjong/rules'
import { blocks, discards, hands, reduction, rules, strength, waits, type Lessons } from './lesson'

const FUZHOU = resolveRules({ variant: 'fuzhou' })

export const JOKER_LESSONS = {
  superposition: {
    cover: '67p{any}',
    body: [
      'intro',
      'gold',
      { heading: 'methodHeading' },
      'method',
      waits('methodCaption', '22p67p34s2x'),
      { heading: 'slowHeading' },
      'slow',
      hands('longSuitCaption', { everyTileWins: '123334567789s 2x' }),
      'nextLesson',
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-waits', body: { hand: '123m79m55p23789s2x', rules } },
  },

  'goal-reduction': {
    cover: '4s{any}{any}',
    body: [
      'intro',
      reduction('reductionCaption', '345m22p67p34s789s2x'),
      'shapes',
      ['floatingShape', 'headlessShape', 'stickyShape'],
      hands('oneJokerCaption', { floating: '22p 67p 34s 2x', headless: '67p 4s 2x', sticky: '77p 4s 2x' }),
      { heading: 'moreJokersHeading' },
      'moreJokers',
      hands('twoJokersCaption', {
        floating: '23p 66p 34s 89s 2x2x',
        headless: '67p 34s 9s 2x2x',
        sticky: '22p 34s 9s 2x2x',
        superSticky: '4m 9s 2x2x',
      }),
      { heading: 'fifthCopyHeading' },
      'fifthCopy',
      hands('fifthCopyCaption', {
        noFifthCopy: { hand: '1111m 99s 2x', rules: { jokerFifthCopy: false } },
        fifthCopyAllowed: '1111m 99s 2x',
      }),
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-waits', body: { hand: '123m7m456p55789s2x', rules } },
  },

  'sixteen-tiles': {
    cover: '345p{any}',
    body: [
      'intro',
      blocks('blocksCaption', '234789m22679p34789s'),
      { heading: 'goldHeading' },
      'gold',
      reduction('reductionCaption', { hand: '234789m2267p34789s2x', rules: FUZHOU }),
      { heading: 'playHeading' },
      'play',
      'sticky',
      discards('discardCaption', { hand: '1678m123456789p599s2x', rules: FUZHOU }, ['1m', '5s']),
      { rule: 'rule' },
      'notScored',
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-waits', body: { hand: '123789m2349p115789s', wild: '9p', rules: FUZHOU } },
  },

  'distance-count': {
    cover: '45p9s{any}',
    body: [
      'intro',
      hands(
        'countingCaption',
        {
          noJoker: '45p 99s',
          oneJoker: '22p 67p 34s 2x',
          twoJokers: '4m 9s 2x 2x',
          tooFar: '22m 7p 34s 9s 2x',
        },
        { counted: true },
      ),
      { heading: 'noPairHeading' },
      'noPair',
      hands('noPairCaption', { countsAsReady: '12m 45p 78s 2x' }, { counted: true }),
      { heading: 'discardHeading' },
      'discard',
      discards('discardCaption', '12389m789p22567s2x', ['9m', '8m']),
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-discard', body: { hand: '345m12678p44789s2x', rules } },
  },

  'some-tile-jokers': {
    cover: '{circles}{147}{dragons}',
    body: [
      'intro',
      'bothShapes',
      reduction('bothShapesCaption', '12388m1289p345s4x'),
      'oneShape',
      reduction('oneShapeCaption', '12388m45p12345s4x'),
      'noShape',
      hands('eachJokerCaption', {
        fitsBoth: '88m 45p 23s 2x',
        fitsOne: '88m 45p 23s 4x',
        fitsOther: '88m 45p 23s {bamboo}',
        fitsByNumber: '88m 45p 23s {147}',
        fitsNeither: '88m 45p 23s {dragons}',
      }),
      'advice',
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-waits', body: { hand: '23m789m46p11567s3x', rules } },
  },

  'joker-strength': {
    cover: '6s{147}{circles}',
    body: [
      'intro',
      strength('strengthCaption', ['any', 'circles', '147', '258', 'honors', 'dragons']),
      'suitAndRank',
      hands('looseTileCaption', { otherSuit: '11m 6s 4x', rankJoker: '11m 6s 3x', ownSuit: '11m 6p 4x' }),
      'closedShapes',
      hands('closedShapesCaption', { rankJoker: '88m 46p 79s 3x', suitJoker: '88m 46p 79s 4x' }),
      'honours',
    ],
    credit: 'jokerTheory',
    exercise: {
      kind: 'joker-strength',
      body: { hand: '35789m67p11456s', rules, jokers: ['147', 'circles'] },
    },
  },

  'completion-jokers': {
    cover: '35p{kanchan}',
    body: [
      'intro',
      'looseTile',
      waits('looseTileCaption', '3p77z5x'),
      'fourInARow',
      waits('fourInARowCaption', '3456p77z5x'),
      { heading: 'otherPlacesHeading' },
      'otherPlaces',
      hands('eachJokerCaption', {
        anyPlace: '3p 77z {sequence}',
        sequenceEnd: '3p 77z {ryanmen}',
        inTriplet: '3p 77z {triplet}',
      }),
    ],
    credit: 'jokerTheory',
    exercise: { kind: 'joker-waits', body: { hand: '123m6p456789s22z5x', rules } },
  },

  'variable-jokers': {
    cover: '{shown}{gather}{bull}',
    body: [
      'intro',
      { heading: 'byTableHeading' },
      'byTable',
      hands('byTableCaption', {
        nothingSeen: '46p 78s 11z {shown}',
        finishesCircles: { hand: '46p 78s 11z {shown}', seen: '5p' },
        finishesBamboo: { hand: '46p 78s 11z {shown}', seen: '9s' },
      }),
      { heading: 'byHandHeading' },
      'byHand',
      hands('byHandCaption', {
        anyTile: '5p 11z 2x',
        heldKind: '5p 11z {gather}',
        otherKind: '5p 11z {lone}',
      }),
      'finishedSet',
      hands('finishedSetCaption', { lowSet: '234m 5p 11z {bull}', highSet: '789m 5p 11z {bull}' }),
    ],
    credit: 'goalReduction',
    exercise: { kind: 'joker-waits', body: { hand: '123m456p4789s33z{gather}', rules } },
  },
} satisfies Lessons
