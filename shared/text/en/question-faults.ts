/** Why a question that was pasted, imported or made in Analyse cannot be asked. */

export const questionFaults = {
  refused: 'That cannot be asked in {drill}. {cause}',
  extraTile: 'The hand has {size} tiles, so it has one to discard. This drill shows a hand before its draw.',
  noDrawnTile:
    'The hand has {size} tiles, so it has none to discard. This drill shows a hand after its draw.',
  noJoker: 'The hand has no joker.',
  hasJoker: 'The hand has a joker, and this drill is played without them.',
  otherGame: 'This drill has no questions for {game}.',
  tooFar: 'The hand is {shanten}-shanten, and this drill goes up to {most}.',
  notReady: 'The hand is not ready, so it has no waits. It is {shanten}-shanten.',
  onlyGold: 'Only the gold tile would complete the hand.',
  notOneShort:
    'The hand has {size} tiles, but it must be one tile short of a waiting hand, to leave room for the joker.',
  sameJokers: 'The same joker is on offer twice.',
  noFu: 'The hand is a yakuman, so it has no fu to count.',
  wrongGroups: 'The groups that it shows are not those of the winning hand.',
  noPoints: 'Expected points need a whole hand, with no gold tile.',
  tooFewDraws: 'The hand cannot win in the {draws, plural, one {# draw} other {# draws}} to come.',
  drawnTile: 'The tile just drawn must be one tile or joker of the hand.',
  tooManyDraws: 'On turn {turn}, at most {most} draws can be left, but there are {count}.',
  defence: {
    hand: 'The hand must have 14 ordinary tiles and no called set.',
    ponds: 'There must be four ponds, in the order East, South, West, North.',
    ownRiichi: 'The riichi must be an opponent’s, not your own.',
    sinceRiichi:
      'The pond of {wind} is too short to hold {count, plural, one {# discard} other {# discards}} made after the riichi.',
    indicator: 'There must be one dora indicator, not {count}.',
    opponent: 'The opponent in riichi must have a ready hand of 13 ordinary tiles.',
    noTable: 'A second opponent or more hidden hands can be named only with a table.',
    notDrawn: 'You must have drawn a tile, and be free to discard any tile.',
    threats: 'The first opponent must be in riichi, and a second one must be in riichi or have a called set.',
    disagrees: 'The field “{field}” does not agree with the table.',
  },
  fromPosition: {
    onlyGold: 'This position cannot be made into a question: only the gold tile would help it.',
    jokersNotReady:
      'This position cannot be made into a question: with jokers, the hand must be ready or have a tile to discard.',
    complete:
      'This position cannot be made into a question: the hand is complete. Take out one tile to practise its waits.',
    noChoice: 'This position cannot be made into a question: every discard is as good as the others.',
  },
} as const
