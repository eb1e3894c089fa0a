/** The drills that ask which tiles win, with and without jokers. */

export const waitsDrill = {
  prompt: 'Which tiles win?',
  note: 'Pick every tile that completes the hand. Only its shape matters here.',
  yourPicks: 'You have picked these tiles.',
  pickOne: 'Pick at least one tile.',
  headline: `You found {foundAll, select,
    true {{waits, plural, =1 {the only wait} =2 {both waits} other {all # waits}}}
    other {{found} of {waits, plural, one {# wait} other {# waits}}}}{wrong, plural,
    =0 {}
    one {, and chose # tile that does not win}
    other {, and chose # tiles that do not win}}`,
  theseWin:
    '{count, plural, one {This tile wins.} other {These tiles win. Click one to see its finished hand.}}',
  left: '{left} left',
  missed: 'missed',
  missedThese: 'You missed {tiles}.',
  missedMany: 'You missed the {count} tiles that are marked.',
  width:
    'The hand waits on {kinds, plural, one {one kind} other {# kinds}} of tile, and {left, plural, =0 {no copy is} one {# copy is} other {# copies are}} left.',
  shapeWaits: '{tiles} completes {shape}.',
  singleWaits: 'Another {tile} makes {isSevenPairs, select, true {your seventh pair} other {your pair}}.',
  doesNotWin: '{tile} does not win.',
  moreWrong: '{count, plural, one {One more tile that does} other {# more tiles that do}} not win',
  allHeld: 'You already hold all four, and there is no fifth copy.',
  fifthCopy: 'A joker would have to be a fifth copy of a tile, which these rules do not allow.',
  stillLacks: `Even with it, you would need {missing, plural, one {# more tile} other {# more tiles}}{jokers, plural,
    =0 {}
    =1 {, and you have only one joker}
    other {, and you have only # jokers}}.`,
} as const

export const jokerTerms = {
  fifthCopy: 'A joker {allowed, select, true {may} other {may not}} be a fifth copy of a tile.',
} as const

export const jokerWaitsDrill = {
  howToFind: 'How to find these waits',
  whereJokersGo: 'Where the {count, plural, one {joker goes} other {jokers go}}',
  onlyByFifthCopy: 'This hand is ready only because a joker may be a fifth copy of a tile.',
  setJokersAside: 'Set the {count, plural, one {joker} other {jokers}} aside, and the rest is {shanten}.',
  setGoldAside:
    'Set the {count, plural, one {gold tile} other {gold tiles}} aside, and the rest is {shanten}.',
  shapes: {
    floating: 'You have your pair, and each unfinished set needs one tile.',
    headless: 'You have no pair yet, and no set needs more than one tile.',
    sticky: `You have your pair, and need {lone, plural,
      =0 {a whole new set}
      one {one more set, built around {tiles}}
      other {more sets, built around {tiles}}}.`,
    'super-sticky': `You still need a pair, and {lone, plural,
      =0 {a whole new set}
      one {a set built around {tiles}}
      other {sets built around {tiles}}}.`,
    'special-form': 'It is closest to seven pairs or thirteen orphans, as shown here.',
  },
  kindsNearer:
    'With {count, plural, one {an ordinary joker} other {ordinary jokers}}, any tile that brings the rest a step nearer would win. There are {kinds} such kinds.',
  rulesTakeKinds:
    '{rules, plural, one {This joker’s rule takes} other {These jokers’ rules take}} away {kinds} of them.',
  nearerWins: 'Any tile that brings the rest a step nearer wins: <tiles></tiles>',
  nearerWouldWin:
    'With {count, plural, one {an ordinary joker} other {ordinary jokers}}, these tiles would win: <tiles></tiles>',
  rulesTakeTiles:
    '{rules, plural, one {This joker’s rule takes} other {These jokers’ rules take}} away <tiles></tiles>',
  fifthCopyAdds: 'These also win, because a joker may be a fifth copy: <tiles></tiles>',
} as const

export const jokerStrengthDrill = {
  prompt: 'Which joker gives the widest wait?',
  note: 'Add one of these jokers to the hand, and count the winning tiles that are left. There are four of each kind, less those in your hand{hasSeen, select, true { and in the ponds} other {}}.',
  offers: 'Jokers on offer',
  offersAre: 'Jokers on offer: {jokers}',
  widest: 'The {joker} gives the widest wait',
  allEqual: 'Every joker on offer gives a wait of the same width.',
  reason: `With the {best} you wait on {kinds, plural, one {one kind} other {# kinds}} of tile. With the {other} {otherKinds, plural,
    =0 {the hand is not <ready>ready</ready> at all}
    one {you wait on one kind}
    other {you wait on # kinds}}{copiesDecide, select, true {, but fewer copies are left} other {}}.`,
  width: 'Winning tiles left',
  noWait: 'no wait',
  waitsWith: 'With the {joker}, these tiles win.',
  with: 'With the {joker}',
  noWaits: 'The hand is still {shanten}, so nothing wins yet.',
  analyseWith: 'Open this hand in Analyse',
} as const
