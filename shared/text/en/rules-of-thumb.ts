/** The rules by which players choose a discard. `cut` is the better discard, and `kept` is the other one. */

const COUNT =
  '{count, plural, =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} other {#}}'

const KEEP_LOOSE_TILES = 'Short of blocks, keep the loose tiles that grow best'
const BREAK_THE_WEAKEST = `With ${COUNT} blocks, break the weakest` as const
const MAKE_A_PAIR = 'With no pair, keep many ways to make one'
const BLOCKS = `${COUNT} {count, plural, one {<block>block</block>} other {<block>blocks</block>}}` as const
const TOO_FEW = `The hand has only ${BLOCKS}` as const

/** Each has the rule, and what it says of the hand on view. */
export const causes = {
  growsBetter: {
    rule: KEEP_LOOSE_TILES,
    here: `${TOO_FEW}, so it must grow another. {keptBlock} does that more easily than {cutBlock}, so cut {cut}.`,
  },
  growsMoreThanSpare: {
    rule: KEEP_LOOSE_TILES,
    here: `${TOO_FEW}, so it needs {keptBlock} to grow another. {cutBlock} is still a block if you cut {cut}.`,
  },
  growsLeast: {
    rule: KEEP_LOOSE_TILES,
    here: `${TOO_FEW}, so it must grow another. Of its <looseTile>loose tiles</looseTile>, {cut} does the least for that.`,
  },
  belongsToNone: {
    rule: 'Cut the tile that belongs to no block',
    here: `The hand has ${BLOCKS}, and {isAlone, select,
      true {{cut} is in {count, plural, one {no block} other {none of them}}}
      other {{cut} is left over beside the set {rest}}}.`,
  },
  weakestBlock: {
    rule: BREAK_THE_WEAKEST,
    here: 'The hand has more <block>blocks</block> than it can use. It will miss {cutBlock} the least, so cut {cut}.',
  },
  whichTileFirst: {
    rule: BREAK_THE_WEAKEST,
    here: 'The <block>block</block> to break is {cutBlock}. Cut {cut} first, because {kept} still works with the tiles near it.',
  },
  sameJob: {
    rule: 'Cut the tile whose job is already done',
    here: '{cut} is there to take {draws}, but {shapes} takes {kinds, plural, one {that} other {those}} already.',
  },
  thirdPair: {
    rule: `With ${COUNT} pairs, break one`,
    here: `A pair has at most two tiles left to draw, so {count, plural, =3 {a third} other {another}} pair adds little. {keepsABlock, select,
      true {Cut {cut}, and {rest} is still a <block>block</block>.}
      other {The hand has enough <block>blocks</block> without {cutBlock}.}}`,
  },
  twoPairs: {
    rule: 'Two pairs are better than one',
    here: 'Cutting {cut} keeps both {shapes}. Either can be the hand’s pair while the other grows into a set.',
  },
  onlyPair: {
    rule: 'Keep your only pair',
    here: 'A winning hand needs a pair. Cutting {cut} keeps {shapes}, and without that you must find another.',
  },
  pairIsFixed: {
    rule: 'Your only pair must stay a pair',
    here: '{shapes} is the hand’s only pair, so you cannot spend it on a set. That leaves {cut} with no job.',
  },
  spareOnWeak: {
    rule: 'Trim the strong block, and support the weak one',
    here: '{rest} is <twoSided>two-sided</twoSided>, and strong without a second {cut}. {keptBlock} is weaker, so it needs its third tile more.',
  },
  keepTwoSided: {
    rule: 'Keep your two-sided shapes',
    here: 'Cutting {cut} keeps {shapes}, which is <twoSided>two-sided</twoSided>. Without {kept}, only a pair is left of it.',
  },
  setOrPair: {
    rule: MAKE_A_PAIR,
    here: 'Cutting {cut} leaves no pair yet, but it keeps {keptBlock}, which can become either a set or the pair.',
  },
  makesAPair: {
    rule: MAKE_A_PAIR,
    here: 'Cutting {cut} leaves no pair yet, but drawing {anyDraw} would make one.',
  },
  goForPairs: {
    rule: `With ${COUNT} pairs, go for seven pairs`,
    here: 'The hand is nearer to <sevenPairs>seven pairs</sevenPairs> than to <standard>sets and a pair</standard>. Cutting {cut} keeps every pair.',
  },
  keepBothForms: {
    rule: `With ${COUNT} pairs, keep both ways to win open`,
    here: 'With {shapes}, the hand is as near to <sevenPairs>seven pairs</sevenPairs> as to <standard>sets and a pair</standard>. Cutting {cut} keeps both in reach.',
  },
  thirdCopy: {
    rule: 'Seven pairs has no use for a third copy',
    here: 'The hand is nearest to <sevenPairs>seven pairs</sevenPairs>, and they must all differ. Another {cut} cannot make a new pair, but {kept} can.',
  },
  widerWait: {
    rule: 'Choose the wider wait',
    here: 'Cutting {cut} leaves a <wait>wait</wait> on {wider}. Cutting {kept} leaves one on {narrower}.',
  },
  seenInPonds: {
    rule: 'A shape is weak when its tiles are gone',
    here: 'Keeping {cut} helps if you draw {anyDraw}, but {count, plural, one {one copy is} other {# copies are}} already in the <pond>ponds</pond>.',
  },
  heldYourself: {
    rule: 'A shape is weak when its tiles are gone',
    here: 'Keeping {cut} helps if you draw {anyDraw}, but {count, plural, one {one copy is} other {# copies are}} already in use elsewhere in your hand.',
  },
} as const

/** Where a rule would choose the worse discard. */
export const exceptions = {
  cutLooseTile:
    'A <looseTile>loose tile</looseTile> such as {kept} usually goes first, but this hand is an exception.',
  keepMiddleTile: '{cut} usually grows better than {kept}, but this hand is an exception.',
  keepBesideASet: '{cutBlock} usually grows better than {kept} alone, but this hand is an exception.',
  breakWeakerBlock: '{keptBlock} is usually weaker than {cutBlock}, but this hand is an exception.',
  keepOnlyPair: 'You would usually keep your only pair, but this hand is an exception.',
  keepTwoPairs: 'Two pairs are usually best, but this hand is an exception.',
  breakThirdPair: 'With three pairs you would usually break one, but this hand is an exception.',
  keepFivePairs:
    'With five pairs you would usually go for <sevenPairs>seven pairs</sevenPairs>, but this hand is an exception.',
} as const
