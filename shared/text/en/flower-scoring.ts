/** Scoring in Flowers and Ceilings, and its drill. */

export const flowerRows = {
  worth: { multiplier: '× {amount}', ceilings: '{amount, plural, one {# Ceiling} other {# Ceilings}}' },
  ticked: 'A box to tick',
  defaultTable: 'Machi’s default table',
  yourTable: 'Your table',
  summary:
    '{table}: any win is {base, plural, one {# flower} other {# flowers}} · a Ceiling is {ceiling} · a flower costs {price}',
} as const

export const flowerSteps = {
  flowerTiles: '{count, plural, one {# flower tile} other {# flower tiles}}',
  flowers: 'Flowers',
  count: '{count, plural, one {# flower} other {# flowers}}',
  notCounted: 'Flowers do not count in a special hand.',
  value: 'Value',
  row: '{name} <b>{worth}</b>{counts, select, true {} other {, but only the highest special hand counts}}',
  /** The steps of the sum, which stand in a list. */
  ceilings: '{count, plural, one {# Ceiling} other {# Ceilings}} × {ceiling} = {value}',
  noMultiplier: 'No hand of the table fits, so it stays {flowers}',
  capped: 'cut to one Ceiling, {ceiling}',
  doubled: 'with {count, plural, one {# doubling} other {# doublings}}, {undoubled} × {factor} = {value}',
  priced: '{count, plural, one {# flower} other {# flowers}} at {price} = <b>{each}</b>',
  whoPays: 'Who pays',
  payment: '{payers, plural, =1 {The discarder pays {each}} other {All three pay {each} each}}',
  paymentInFull:
    '{payers, plural, =1 {The discarder pays {each}.} other {All three pay {each} each, which makes {total}.}}',
} as const

export const flowersDrill = {
  prompt: 'How many flowers, and who pays what?',
  note: 'Count the flowers, say who pays, and work out what each payer owes.',
  doublings: '{count, plural, =0 {No doubling} one {# doubling} other {# doublings}}',
  bonus: 'Bonus: {name}',
  flowersHint:
    'With the base, before any multiplier. For a special hand they are not graded: you may leave this empty.',
  payerHint: 'D for the discarder, A for all three.',
  /** A click types these into the field, so the reader of answers must know them. */
  payers: { discarder: 'Discarder', all: 'All three' },
  sum: 'Each pays, in $',
  sumHint: 'What one payer owes: 12, 0.60 or 60c.',
  right: '{payers, plural, =1 {The discarder pays {each}} other {All three pay {each} each}}',
  wrong: 'Not quite: {payers, plural, =1 {the discarder pays {each}} other {all three pay {each} each}}',
  whoPays: `{tsumo, select,
    true {On <selfDraw>self-draw</selfDraw>, all three pay in full.}
    other {On a discard, only the discarder pays.}}`,
  slips: {
    'left-out': 'That is the sum without {row}.',
    total: 'That is the total. Say what each player pays.',
    'no-price': 'That is the value in flowers. Multiply it by the price of a flower.',
    'no-doubling': 'That leaves out the doubling.',
    'no-ceiling': 'A basic hand stops at one Ceiling.',
    'added-multipliers': 'Multipliers multiply each other, and are not added.',
  },
} as const
