/** A real table, as a question or Analyse shows it. */

export const decisionTable = {
  seat: '{wind} {score, number}',
  label:
    '{wind}{isYou, select, true { (you)} other {}}, {score, number} points{inRiichi, select, true {, in riichi} other {}}',
  offered: 'From {wind}',
} as const

/** Why a stored table cannot be. */
export const tableFaults = {
  oneTile: 'The field “{field}” must hold one tile.',
  set: 'The tiles {tiles} do not make a set that can be called or declared in that way.',
  pond: 'The pond of {wind} does not match its marks, or the order of the discards.',
  outOfTurn: 'Discard {count} of the round was made out of turn.',
  calls: 'The called sets of {wind} do not match the discards that were called.',
  riichi: 'The riichi of {wind} cannot be: it needs a closed hand that is ready.',
  notDue: 'The last discard does not lead to this decision.',
  handSize: 'The hand of {wind} must have {needed} concealed tiles here, but it has {size}.',
  tilesLeft: 'The wall cannot have {count, plural, one {# tile} other {# tiles}} left after these discards.',
  indicators: 'There must be one dora indicator, and at most one more for each quad.',
  quads: 'A round has at most four quads.',
  copies: 'The table holds {count} copies of {key}, but there are only {copies}.',
} as const
