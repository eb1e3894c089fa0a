/** The themes of every drill with jokers. A family's theme has the family's id. */
export const JOKER_THEMES = {
  'any-tile': 'Any-tile jokers',
  'some-tile': 'Some-tile jokers',
  completion: 'Completion jokers',
  variable: 'Variable jokers',
  gold: 'The gold tile',
  'several-jokers': 'Several jokers',
  'long-suit': 'Long suits',
}
