/** A name is short enough to fit on a tile. */
export const jokers = {
  123: { name: '123', rule: 'Stands for a 1, 2 or 3 of any suit.' },
  147: { name: '147', rule: 'Stands for a 1, 4 or 7 of any suit.' },
  258: { name: '258', rule: 'Stands for a 2, 5 or 8 of any suit.' },
  369: { name: '369', rule: 'Stands for a 3, 6 or 9 of any suit.' },
  456: { name: '456', rule: 'Stands for a 4, 5 or 6 of any suit.' },
  789: { name: '789', rule: 'Stands for a 7, 8 or 9 of any suit.' },
  any: { name: 'Any', rule: 'Stands for any tile at all.' },
  characters: { name: 'Chars', rule: 'Stands for any tile of the characters suit.' },
  circles: { name: 'Circles', rule: 'Stands for any tile of the circles suit.' },
  bamboo: { name: 'Bamboo', rule: 'Stands for any tile of the bamboo suit.' },
  numbers: { name: 'Numbers', rule: 'Stands for any tile but an honour.' },
  honors: { name: 'Honours', rule: 'Stands for any wind or dragon.' },
  winds: { name: 'Winds', rule: 'Stands for East, South, West or North.' },
  dragons: { name: 'Dragons', rule: 'Stands for White, Green or Red.' },
  terminals: { name: '1 or 9', rule: 'Stands for a 1 or 9 of any suit.' },
  odd: { name: 'Odd', rule: 'Stands for a 1, 3, 5, 7 or 9 of any suit.' },
  even: { name: 'Even', rule: 'Stands for a 2, 4, 6 or 8 of any suit.' },
  prime: { name: 'Prime', rule: 'Stands for a 2, 3, 5 or 7 of any suit.' },
  composite: { name: '4689', rule: 'Stands for a 4, 6, 8 or 9 of any suit.' },
  'non-prime': { name: '14689', rule: 'Stands for a 1, 4, 6, 8 or 9 of any suit.' },
  'non-composite': { name: '12357', rule: 'Stands for a 1, 2, 3, 5 or 7 of any suit.' },
  divisors: { name: 'Divisor', rule: 'Stands for any number that goes evenly into the total of the dice.' },
  horse: {
    name: 'Horse',
    rule: 'Stands for your seat wind. It can also be 1, 5 or 9 if you are East; 2, 6 or Red if South; 3, 7 or Green if West; and 4, 8 or White if North.',
  },
  sequence: { name: 'Run', rule: 'Fills any place in a sequence.' },
  triplet: { name: 'Triplet', rule: 'Fills any place in a triplet, and that triplet scores as open.' },
  pair: { name: 'Pair', rule: 'Fills either place in a pair.' },
  kanchan: { name: 'Middle', rule: 'Fills the middle place in a sequence.' },
  penchan: { name: 'Edge', rule: 'Stands for the 3 in 123 or the 7 in 789.' },
  ryanmen: {
    name: 'Ends',
    rule: 'Fills either end of a sequence, but is never the 3 in 123 or the 7 in 789.',
  },
  'dragon-run': { name: 'Dragon', rule: 'Fills any place in 123, 456 or 789.' },
  'snake-run': { name: 'Snake', rule: 'Fills any place in 234, 345, 567 or 678.' },
  'no-five': {
    name: 'No five',
    rule: 'Fills any place in a sequence or triplet that has no 1, 5, 9 or honour in it.',
  },
  'around-19': {
    name: 'With 1/9',
    rule: 'Stands for any tile of a sequence, triplet or pair with a 1 or 9 in it.',
  },
  'around-3': { name: 'With 3', rule: 'Stands for any tile of a sequence, triplet or pair with a 3 in it.' },
  'around-5': { name: 'With 5', rule: 'Stands for any tile of a sequence, triplet or pair with a 5 in it.' },
  'around-7': { name: 'With 7', rule: 'Stands for any tile of a sequence, triplet or pair with a 7 in it.' },
  'old-young': {
    name: '123+789',
    rule: 'Fills a place in 123 or 789 when the hand has both of them in that suit.',
  },
  'shifted-runs': {
    name: 'Runs +1',
    rule: 'Fills a place in three sequences of one suit that each start one higher, such as 234 345 456.',
  },
  'linked-runs': {
    name: 'Runs +2',
    rule: 'Fills a place in three sequences of one suit that each start two higher, such as 234 456 678.',
  },
  'shifted-triplets': {
    name: 'Trips +1',
    rule: 'Fills a place in three triplets in a row in one suit, such as 222 333 444.',
  },
  pocchi: {
    name: 'Pocchi',
    rule: 'Stands for White, or for any tile if you drew it after declaring riichi.',
  },
  'live-or-dead': {
    name: '0 or 4',
    rule: 'Stands for a tile if none or all four of its copies are face up on the table. Your own declared sets count.',
  },
  shown: {
    name: 'Shown',
    rule: 'Stands for a tile if one, two or three of its copies are face up on the table. Your own declared sets count.',
  },
  lone: {
    name: 'Lone',
    rule: 'Stands for any tile that is not otherwise in your finished hand, jokers aside.',
  },
  gather: { name: 'Gather', rule: 'Stands for any tile that is also in your finished hand, jokers aside.' },
  'at-most-five': {
    name: 'Up to 5',
    rule: 'Stands for any tile of a suit, if your finished hand has at most five tiles of that suit, jokers aside.',
  },
  'at-least-seven': {
    name: '7 and up',
    rule: 'Stands for any tile of a suit, if your finished hand has at least seven tiles of that suit, jokers aside.',
  },
  bear: { name: 'Bear', rule: 'Copies the lowest-numbered tile in your finished hand, jokers aside.' },
  bull: { name: 'Bull', rule: 'Copies the highest-numbered tile in your finished hand, jokers aside.' },
  'odd-suit': {
    name: 'Odd suit',
    rule: 'Stands for any tile of a suit, if that gives your finished hand an odd number of tiles in the suit. Other jokers do not count.',
  },
  'even-suit': {
    name: 'Even suit',
    rule: 'Stands for any tile of a suit, if that gives your finished hand an even number of tiles in the suit. Other jokers do not count.',
  },
} as const

/** The rule of a joker that the player has made up. */
export const ownJoker = { ranks: 'Stands for a {ranks} of any suit.', tiles: 'Stands for {tiles}.' } as const

export const jokerChoice = {
  readyMade: {
    common: 'Common jokers',
    every: 'Every joker',
    vietnamese: 'Vietnamese set',
  },
  unknown: 'No joker has that id.',
  empty: 'Choose at least one joker.',
} as const
