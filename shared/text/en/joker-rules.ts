/** Choosing jokers, and how their rules bear on a hand. */

export const jokerFamilies = {
  'any-tile': { name: 'Any-tile', about: 'can be any tile' },
  'some-tile': { name: 'Some-tile', about: 'can be certain tiles' },
  completion: { name: 'Completion', about: 'fills a place in a group' },
  variable: { name: 'Variable', about: 'depends on the hand or the table' },
} as const

export const jokerPicker = {
  family: '{family} jokers',
  rule: '<b>{name}.</b> {rule}',
  point: 'Point at a joker to read its rule.',
  ownSet: 'Your own set',
  placeholder: '28 or 23468s6z',
  unreadable: 'Type ranks, such as 28, or tiles, such as 23468s6z.',
  noRoom: 'The hand has no room for that joker.',
} as const

export const jokerOptions = {
  readyMade: 'Ready-made choices',
  clear: 'Clear',
  add: 'Add',
  lastChoiceStands: 'Until you do, the drills use the jokers that you chose before.',
  inUse: 'The joker drills and Play-out use {count, plural, one {# joker} other {# jokers}}.',
  inUseWithGold:
    'The joker drills and Play-out use {count, plural, =0 {} one {# joker and } other {# jokers and }}the gold tile.',
  goldOnly:
    'You are practising Fuzhou hands, whose only joker is the gold tile. The jokers here are for your other hands, and for comparing jokers.',
  goldHint: 'One tile is chosen as gold for each hand. Every copy of it is a joker that can be any tile.',
} as const

/** What the table adds to the jokers' rules. */
export const jokerFacts = {
  settings: 'Joker settings',
  goldTile: 'Gold tile',
  noGold: 'None',
  dice: 'Dice',
  pocchi: 'Pocchi drawn in riichi',
  rules: 'Joker rules',
  goldRule:
    'This tile is gold, so every copy of it is a joker that can be any tile. Do not count it among your useful or winning tiles.',
  goldIs: 'Gold: {tile}',
  seatIs: 'Seat: {wind}',
  diceAre: 'Dice: {dice}',
  drawnInRiichi: '{drawn, select, true {Drawn in riichi} other {Not drawn in riichi}}',
  fifthCopy: 'A joker {allowed, select, true {may} other {may not}} be a fifth copy',
} as const

/** What a joker stands for in a finished hand, and why it may or may not. */
export const standIns = {
  makes: 'The {joker} makes <groups></groups>',
  completes: 'The {joker} completes <groups></groups>',
  /** `allowed`, `forbidden` and each of the grounds are sentences with no full stop, for these two to finish. */
  alone: '{statement}.',
  withGrounds: '{statement}: {grounds}.',
  allowed: 'The {joker} stands for {tile}',
  forbidden: `Here the {joker} would have to be {tile}{place, select,
    orphans { in thirteen orphans}
    pair { in a pair}
    triplet { in a triplet}
    quad { in a quad}
    middle { in the middle of {sequence}}
    end { at an end of {sequence}}
    other {}}, which its rule forbids`,
  grounds: {
    honour: 'an honour has no suit or number',
    dice: 'the dice add up to {dice}, which {divides, select, true {can} other {cannot}} be divided by {rank}',
    seat: 'your seat is {wind}',
    riichi: '{drawn, select, true {it was drawn in riichi} other {it was not drawn in riichi}}',
    shown:
      '{copies, plural, =0 {no copy of that tile is} one {# copy of that tile is} other {# copies of that tile are}} face up on the table',
    held: 'the hand has {copies, plural, =0 {no real copy} one {# real copy} other {# real copies}} of that tile',
    suitCount:
      'the hand has {count, plural, =0 {no real tile} one {# real tile} other {# real tiles}} in {suit}',
    suitParity:
      'the hand has {count, plural, =0 {no real tile} one {# real tile} other {# real tiles}} in {suit}, and this joker makes {total}, an {isEven, select, true {even} other {odd}} number',
    sets: 'in {suit} the hand has {sets}',
    noSet: 'in {suit} the hand has no {shape, select, sequence {sequence} other {triplet}}',
    extreme:
      'the hand has a real copy of that tile, and its {end, select, lowest {lowest} other {highest}} number, jokers aside, is {rank}',
  },
} as const
