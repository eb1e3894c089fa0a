/** What is wrong with something that a person typed, pasted or chose. */

export const copiedQuestion = {
  /** The line for people, above the one of JSON. */
  heading: '{drill}, level {level}: {summary}',
  none: 'That text holds no Machi question. Choose “Copy this question” in a drill, and paste both of its lines.',
  several: 'That text holds several questions. Paste one at a time.',
  tooLong: 'That text is too long to be a question.',
  damaged: 'Part of that question is missing or has been changed. Copy all of it again.',
  tooNew: 'That question needs a newer version of Machi.',
} as const

export const invalidFlowers = {
  number: {
    base: 'The base must be a whole number from {least, number} to {most, number}.',
    ceiling: 'The Ceiling must be a whole number from {least, number} to {most, number}.',
    amount:
      'A multiplier or a number of Ceilings must be a whole number from {least, number} to {most, number}.',
    price: 'The price of a flower, in cents, must be a whole number from {least, number} to {most, number}.',
    flowerTiles: 'The number of flower tiles must be a whole number from {least, number} to {most, number}.',
    doublings: 'The number of doublings must be a whole number from {least, number} to {most, number}.',
  },
  noName: 'Give the hand a name.',
  longName: 'A name can have at most {most} characters.',
  sameName: 'Two hands are named "{name}".',
  noPattern: 'Choose at least one pattern, or make the hand a box to tick.',
  unknownPattern: 'Give "ticked" or a list of patterns from: {ids}.',
  tooManyHands: 'A table can have at most {most} hands.',
} as const
