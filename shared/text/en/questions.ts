/** What the questions of all drills share. */

export const verdicts = {
  best: 'Best',
  close: 'Close',
  mistake: 'Mistake',
  blunder: 'Blunder',
  hint: 'Right with a hint',
  shown: 'Answer shown',
} as const

/** What a key does while a question is open. */
export const answerKeys = {
  answer: 'answer',
  nextField: 'next field, then answer',
  choose: 'choose',
  chooseByName: 'choose by name',
  chooseByNumber: 'choose by number',
  chooseNumber: 'choose a number',
  chooseJoker: 'choose a joker',
  discard: 'discard',
  pickByName: 'pick by name',
  moveAndPick: 'move and pick',
  pickYaku: 'pick the typed yaku, or go on',
  otherMatches: 'other matches',
  takeBack: 'take back',
} as const

export const answering = {
  submit: 'Answer',
  yourAnswer: 'Your answer',
  theQuestion: 'The question and its rules',
} as const

export const choiceBars = { best: 'Best', yours: 'Yours', other: 'Other' } as const

/** `unusual` lists the rules that differ from the common ones. */
export const questionRules = {
  named: '{name} rules{count, plural, =0 {} other {: {unusual}}}',
  house: 'House',
} as const

/** Over a sum on the felt. */
export const payments = {
  discarder: 'The discarder pays',
  dealer: 'The <dealer>dealer</dealer> pays',
  nonDealer:
    '{count, plural, one {The other <nonDealer>non-dealer</nonDealer>} =3 {Each player} other {Each <nonDealer>non-dealer</nonDealer>}} pays',
  allThree: 'Each player pays',
} as const

export const resultStrip = {
  label: 'Results',
  square: `Question {number}: {state, select,
    best {best} close {close} mistake {mistake} blunder {blunder} hint {right with a hint} shown {answer shown}
    answered {answered} other {to come}}`,
} as const

/** What lies on the table. `copied` is for the clipboard, with the tiles in notation. */
export const tableFacts = {
  indicators: '{count, plural, one {Dora indicator} other {Dora indicators}}',
  player: '{wind}{inRiichi, select, true { · Riichi} other {{isYou, select, true { (you)} other {}}}}',
  you: 'You',
  opponent: 'An opponent',
  pond: 'Discards',
  concealed: 'Concealed tiles',
  sticks: '{sticks, plural, one {# riichi stick} other {# riichi sticks}}',
  riichiStick: 'riichi stick',
  seenCount: '{count, plural, one {# tile has} other {# tiles have}} been discarded.',
  drawsToCome: '{draws, plural, one {# draw} other {# draws}} to come',
  copied: {
    seen: 'Seen: {notation}',
    indicator: 'Dora indicator: {notation}',
    yourDiscards: 'Your discards: {notation}',
    drawsToCome: '{draws} draws to come',
  },
} as const
