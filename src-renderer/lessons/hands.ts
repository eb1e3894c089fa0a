/** The lessons on reading a hand. */
import { blocks, hands, rules, tileRows, waits, type Lessons } from './lesson'

export const HAND_LESSONS = {
  tiles: {
    cover: '1m5p9s7z',
    body: [
      'welcome',
      { heading: 'tilesHeading' },
      'suits',
      tileRows('allTilesCaption', {
        characters: '123456789m',
        circles: '123456789p',
        bamboo: '123456789s',
        winds: '1234z',
        dragons: '567z',
      }),
      'names',
      { heading: 'goalHeading' },
      'goal',
      'sets',
      tileRows('groupsCaption', {
        pair: '99p',
        triplet: '666z',
        sequence: '345s',
        calledSequence: '[345s]',
      }),
      'calls',
      { heading: 'readyHeading' },
      'ready',
      waits('readyCaption', '234m55588p46s111z'),
      { heading: 'typingHeading' },
      'typing',
    ],
    exercise: { kind: 'waits', body: { hand: '345m567p12378s55z', rules } },
  },

  waits: {
    cover: '45p99s',
    body: [
      'intro',
      ['twoSidedWait', 'closedWait', 'edgeWait', 'doublePairWait', 'singleWait'],
      hands('shapesCaption', {
        twoSided: '45p 99s',
        closed: '46p 99s',
        edge: '12p 99s',
        doublePair: '44p 99s',
        single: '9s',
      }),
      'widths',
      { heading: 'findingHeading' },
      'finding',
      waits('wholeHandCaption', '345m22p12357s666z'),
    ],
    exercise: { kind: 'waits', body: { hand: '678m11189p456s33z', rules } },
  },

  shanten: {
    cover: '12m45p',
    body: [
      'intro',
      'counting',
      blocks('twoMissingCaption', '12378m45p678s477z'),
      { heading: 'blocksHeading' },
      'blocks',
      'bestFive',
      blocks('fiveBlocksCaption', '12378m45p68s1477z'),
      { heading: 'miscountsHeading' },
      'sixthBlock',
      blocks('sixBlocksCaption', '12378m4589p68s77z'),
      'noPair',
      blocks('noPairCaption', '12378m45p13678s4z'),
      'overlap',
    ],
    exercise: { kind: 'shanten', body: { hand: '34589m1279p4599s', rules } },
  },

  forms: {
    cover: '11m99s',
    body: [
      'intro',
      { heading: 'sevenPairsHeading' },
      'sevenPairs',
      blocks('sevenPairsCaption', '1155m2299p337s14z', { showsForms: true }),
      { heading: 'orphansHeading' },
      'orphans',
      blocks('orphansCaption', '159m19p19s123446z', { showsForms: true }),
      { heading: 'fifthCopyHeading' },
      'fifthCopy',
      blocks('fifthCopyCaption', '123456789m1111p'),
      'copiesElsewhere',
    ],
    exercise: { kind: 'shanten', body: { hand: '2277m1446p388s55z', rules } },
  },

  'many-sided': {
    cover: '4445s',
    body: [
      'intro',
      { heading: 'sequenceHeading' },
      'sequence',
      hands('sequenceCaption', {
        twoSidedCarried: '23456p 99s',
        singleCarried: '2345p',
        singleCarriedTwice: '2345678p',
      }),
      { heading: 'tripletHeading' },
      'triplet',
      waits('tripletCaption', '4445s'),
      'moreTriplets',
      hands('moreTripletsCaption', { oneApart: '4446s', anotherPair: '34555s 77z', twoTriplets: '3334555s' }),
      { heading: 'methodHeading' },
      ['takeSets', 'tryPairs', 'carryWaits', 'strikeOut'],
    ],
    exercise: { kind: 'waits', body: { hand: '789m2345666p345s', rules } },
  },
} satisfies Lessons
