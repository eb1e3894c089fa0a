/** A riichi win, and the steps from its tiles to who pays. */

export const limits = {
  mangan: 'mangan',
  haneman: 'haneman',
  baiman: 'baiman',
  sanbaiman: 'sanbaiman',
  yakuman: 'yakuman',
} as const

/** What happened, and not the yaku that it earns. */
export const winFlags = {
  riichi: 'Riichi declared',
  'double-riichi': 'Riichi on the first discard',
  ippatsu: 'Won within one go-around of riichi, with no call',
  'last-tile': 'Won on the last tile of the round',
  'after-kan': 'Won on the replacement tile after a quad',
  'robbing-kan': 'Won on a tile added to a called triplet',
  'first-turn': 'Won on the first turn, before any call',
} as const

/** Each option of the rules as it is set, to stand in a list. */
export const rulesInForce = {
  redFives: '{value, select, true {red fives} other {no red fives}}',
  jokerFifthCopy: '{value, select, true {a joker may be a fifth copy} other {no joker as a fifth copy}}',
  openTanyao: '{value, select, true {open tanyao} other {no open tanyao}}',
  doubleWindFu: 'a double-wind pair is {value} fu',
  kiriage: '{value, select, true {mangan is rounded up} other {no rounded-up mangan}}',
  countedYakuman: '{value, select, true {13 han is a yakuman} other {no counted yakuman}}',
  doubleYakuman: '{value, select, true {some yakuman count double} other {no yakuman counts double}}',
  stackYakuman: '{value, select, true {yakuman add up} other {yakuman do not add up}}',
  renhou: '{value, select, true {renhou} other {no renhou}}',
  ippatsu: '{value, select, true {ippatsu} other {no ippatsu}}',
  uraDora: '{value, select, true {ura dora} other {no ura dora}}',
  quadDora: '{value, select, true {quad dora} other {no quad dora}}',
  variant:
    '{value, select, riichi {four players} fuzhou {Fuzhou mahjong} taiwan {Taiwan mahjong} other {three players}}',
  sharedSelfDraw:
    '{value, select, true {the missing player’s part of a self-draw is shared} other {nobody pays the missing player’s part of a self-draw}}',
} as const

export const winNames = {
  winner: '{dealer, select, true {<dealer>dealer</dealer>} other {<nonDealer>non-dealer</nonDealer>}}',
  by: '{tsumo, select, true {<selfDraw>self-draw</selfDraw>} other {<discardWin>discard</discardWin>}}',
  /** Under the winning tile, where “discard” would read as an order. */
  caption: '{tsumo, select, true {<selfDraw>Self-draw</selfDraw>} other {Ron}}',
  fu: '{fu} fu',
  hanAndFu: '{han} {fu} fu',
  withLimit: '{count}, {limit}',
  call: '{worth}: {payments}',
} as const

export const waitShapes = {
  'two-sided': '<twoSided>two-sided wait</twoSided>',
  closed: '<closedWait>closed wait</closedWait>',
  edge: '<edgeWait>edge wait</edgeWait>',
  'double-pair': '<doublePair>double pair wait</doublePair>',
  single: '<singleWait>single wait</singleWait>',
  'thirteen-sided': 'thirteen-sided wait',
} as const

export const winTable = {
  round: '{wind} round',
  seat: '{wind} seat{isDealer, select, true {, <dealer>dealer</dealer>} other {}}',
  honba: '{honba} honba',
  dora: '{count, plural, one {Dora indicator} other {Dora indicators}}',
  ura: '{count, plural, one {Ura indicator} other {Ura indicators}}',
} as const

export const scoreSteps = {
  names: { han: 'Han', fu: 'Fu', payment: 'Payment' },
  doubledFu: '{reason}, {isHonour, select, true {honours} other {terminals}}',
  /** In the column of han. */
  yakumanMark: '{multiple, plural, one {Y} other {#Y}}',
  fromGroups: 'from the sets, pair and wait',
  fuExact: '<b>{fu} fu</b>',
  fuRounded: '{raw}, rounded up to <b>{fu} fu</b>',
  fuRaised: '{raw}, raised to <b>{fu} fu</b>, the least for an open hand',
  noFu: 'Fu does not count on a limit hand.',
  hanIfClosed: '{han} if closed',
  sticks: 'With {sticks, number} in riichi sticks, the winner takes {total, number}.',
  otherReadings: 'Other readings',
  readingWithoutYaku: 'This reading ({wait}) has no yaku.',
  readingPaysSame: '{call} ({yaku}; {wait}). It pays the same.',
  readingPaysLess: '{call} ({yaku}; {wait}). It pays less, so it does not count.',
} as const

export const payoutSteps = {
  basicPoints: 'Basic points',
  formula: '{fu} fu × 2<sup>{han} + 2</sup> = <b>{formula, number}</b>',
  roundedUp:
    '{fu} fu × 2<sup>{han} + 2</sup> = <b>{formula, number}</b>, which these rules round up to a mangan, {basic, number}',
  capped:
    '{fu} fu × 2<sup>{han} + 2</sup> = <b>{formula, number}</b>, which is capped at a mangan, {basic, number}',
  limitByHan: '{han} han is a {limit}, whatever the fu: <b>{basic, number}</b>',
  limit: '{limit}: <b>{basic, number}</b>',
  who: 'Who',
  share: 'Share',
  rounded: 'Rounded up',
  shared: 'Missing part',
  honba: 'Honba',
  pays: 'Pays',
  payers: {
    discarder: 'Discarder',
    dealer: '<dealer>Dealer</dealer>',
    nonDealer:
      '{count, plural, one {<nonDealer>Non-dealer</nonDealer>} other {Each <nonDealer>non-dealer</nonDealer>}}',
  },
} as const
