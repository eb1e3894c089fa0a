import { hands, reduction } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'Goal reduction',
  blurb: 'Set the jokers aside, and count useful tiles.',
  cover: '4s{any}{any}',
  body: [
    'An any-tile joker supplies one missing tile, whichever it is. So set the joker aside, as if it were a useless tile. If the rest is 1-shanten, the hand is ready, and the <usefulTiles> of the rest are its waits. This is <goalReduction>.',
    reduction('From the rest to the waits', '345m22p67p34s789s2x'),
    'What you know of 1-shanten hands now tells you the waits. There are three sorts.',
    [
      '<floating|Floating>: a pair and two partial sets. Whatever finishes either set wins.',
      '<headless|Headless>: no pair. Finishing the set wins, and so does making the pair.',
      '<sticky|Sticky>: a pair and a loose tile. Anything that joins the loose tile wins, and so does a third tile for the pair.',
    ],
    hands('One joker', { Floating: '22p 67p 34s 2x', Headless: '67p 4s 2x', Sticky: '77p 4s 2x' }),
    { heading: 'More jokers' },
    'Each joker is one more step: with two, the rest must be 2-shanten. A fourth sort appears, <superSticky>, in which both the pair and a set grow from loose tiles. Loose middle tiles make the widest waits, so with jokers they are often better than a poor partial set.',
    hands('Two jokers', {
      Floating: '23p 66p 34s 89s 2x2x',
      Headless: '67p 34s 9s 2x2x',
      Sticky: '22p 34s 9s 2x2x',
      'Super sticky': '4m 9s 2x2x',
    }),
    { heading: 'The fifth copy' },
    'The method is exact where a joker may not be a <fifthCopy>. Where it may, there can be further waits, so look again when you hold three or four of a kind. The rule is a setting.',
    hands('One hand under both rules', {
      'No fifth copy': { hand: '1111m 99s 2x', rules: { jokerFifthCopy: false } },
      'Fifth copy allowed': '1111m 99s 2x',
    }),
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-waits', body: { hand: '123m7m456p55789s2x', rules } },
} satisfies Lesson
