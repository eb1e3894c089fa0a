/** A lesson for each rule of thumb: the rule, a worked hand, why it holds and when it fails. */
import { hands, inBlocks, rules, shapes, type Lessons } from './lesson'

const OPENING = [{ rule: 'rule' }, 'hand'] as const
const WHY = [{ heading: 'whyHeading' }, 'why'] as const
const FAILS = [{ heading: 'failsHeading' }, 'fails'] as const

const toTry = (hand: string, seen?: string) =>
  ({ kind: 'discard', body: { hand, ...(seen && { seen }), rules } }) as const

export const RULE_LESSONS = {
  'too-few-blocks': {
    cover: '5p1s4z',
    body: [
      ...OPENING,
      inBlocks('handCaption', '123789m5p199s4555z', ['4z', '1s', '5p']),
      ...WHY,
      shapes('whyCaption', 'block', { middle: '5p', nearEnd: '2p', end: '1p', honour: '4z' }),
      ...FAILS,
      inBlocks('failsCaption', '2345m5p4999s22244z', ['5p', '4s', '2m']),
      'value',
    ],
    exercise: toTry('2789m9p5999s22233z'),
  },

  'loose-tiles': {
    cover: '3m244s',
    body: [
      ...OPENING,
      inBlocks('handCaption', '378m456999p244s33z', ['3m', '4s', '2s']),
      ...WHY,
      ...FAILS,
      inBlocks('failsCaption', '378m456999p124s33z', ['3m', '1s']),
    ],
    exercise: toTry('234668m11789p348s'),
  },

  'spare-block': {
    cover: '3489p',
    body: [
      ...OPENING,
      inBlocks('handCaption', '123789m3489p67s33z', ['9p', '8p', '3p', '7s']),
      ...WHY,
      ...FAILS,
      inBlocks('failsCaption', '123789m3479p46s33z', ['9p', '4s', '3z']),
    ],
    exercise: toTry('1267m234p45789s44z'),
  },

  'choosing-a-wait': {
    cover: '566s',
    body: [
      ...OPENING,
      inBlocks('handCaption', '234678m34599p566s', ['6s', '5s']),
      ...WHY,
      inBlocks('whyCaption', '3456m123789p5s222z', ['5s', '3m', '6m']),
      ...FAILS,
    ],
    exercise: toTry('345m11789p123788s'),
  },

  'seen-tiles': {
    cover: '333s6s',
    body: [
      ...OPENING,
      inBlocks('handCaption', { hand: '123456m789p445s77z', seen: '333s66s' }, ['5s', '4s']),
      ...WHY,
      hands('whyCaption', { noneHeld: '45s 77z', oneHeld: '123s 45s 77z', twoHeld: '123s 123s 45s 77z' }),
      ...FAILS,
      inBlocks('failsCaption', { hand: '123456m789p445s77z', seen: '3s6s' }, ['4s', '5s']),
      'unseen',
    ],
    exercise: toTry('234678m357p11789s', '19m666p2s157z'),
  },

  'same-job': {
    cover: '1245p',
    body: [
      ...OPENING,
      inBlocks('handCaption', '14m9p234678s22444z', ['1m', '9p']),
      ...WHY,
      inBlocks('whyCaption', '234678m1245p89s33z', ['1p', '9s']),
      ...FAILS,
      inBlocks('failsCaption', '234678m1245p9s334z', ['4z', '9s', '1p']),
    ],
    exercise: toTry('5689m12p234789s44z'),
  },

  'many-pairs': {
    cover: '44p77s',
    body: [
      ...OPENING,
      inBlocks('handCaption', '123789m446p779s33z', ['4p', '7s', '6p', '9s']),
      ...WHY,
      'perfect',
      inBlocks('whyCaption', '123789m334p78s334z', ['4z', '3p']),
      ...FAILS,
    ],
    exercise: toTry('224m11789p123688s'),
  },

  'strong-block': {
    cover: '334p',
    body: [
      ...OPENING,
      inBlocks('handCaption', '123789m334p668s33z', ['3p', '6s', '8s', '4p']),
      ...WHY,
      hands('whyCaption', { helped: '34p 66s', unhelped: '33p 68s' }),
      ...FAILS,
      inBlocks('failsCaption', '12378m334p123668s', ['8s', '3p']),
    ],
    exercise: toTry('778m113p234789s44z'),
  },

  'no-pair': {
    cover: '3456m',
    body: [
      ...OPENING,
      inBlocks('handCaption', '3456m222999p3478s', ['3m', '6m', '8s']),
      ...WHY,
      shapes('whyCaption', 'pair', {
        alone: '3m',
        fourInARow: '3456m',
        doubledEnd: '3345m',
        tripletAndNeighbour: '3334m',
        bulge: '3445m',
      }),
      ...FAILS,
    ],
    exercise: toTry('2378m4567p222999s'),
  },

  'seven-pairs': {
    cover: '22m99p',
    body: [
      ...OPENING,
      inBlocks('handCaption', '2277m3399p4459s14z', ['5s', '4s']),
      ...WHY,
      ...FAILS,
      inBlocks('failsCaption', '223344m567p556s33z', ['5s', '7p']),
    ],
    exercise: toTry('1188m2267p33s1447z'),
  },
} satisfies Lessons
