import { hands, reduction } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'Some-tile jokers',
  blurb: 'A joker that helps only where it fits.',
  cover: '{circles}{147}{dragons}',
  body: [
    'A <someTileJoker> stands for a fixed list of tiles, such as one suit or a few numbers. It saves a step only if a tile on its list is one that the hand lacks.',
    'Start with <goalReduction>, as for an any-tile joker. Then test each wait: once that tile has come, can the joker be the one still missing? Here both open shapes are circles, so the circles joker can finish either.',
    reduction('It fits both shapes', '12388m1289p345s4x'),
    'Here it fits only one. It has to take that shape, and so the hand waits on the other. The waits that you lose are in the joker’s own suit.',
    reduction('It fits one shape', '12388m45p12345s4x'),
    'Where it fits nothing, it saves no step, and is no better than a <looseTile>.',
    hands('The same tiles, with each joker in turn', {
      'Fits both': '88m 45p 23s 2x',
      'Fits one': '88m 45p 23s 4x',
      'Fits neither': '88m 45p 23s {dragons}',
    }),
    'So when you have a block too many, keep a poor shape that the joker can finish, and a good one to wait on.',
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-waits', body: { hand: '23m789m46p11567s3x', rules } },
} satisfies Lesson
