/** Why the engine refuses a hand, a win or a score. */

export const handFaults = {
  inField: 'In {field}: {cause}',
  labelled: '{label}: {cause}',
  oneWild: 'Name one tile, such as 3z, not {count}.',
  tooLarge:
    'The hand has {size} tiles{hasSets, select, true {, counting each set as three} other {}}; the most is {most}.',
  noneConcealed: 'The hand has no concealed tiles; it needs at least one.',
  oddSize: 'The hand has {size} concealed tiles, which no hand can have: try {fewer} or {more}.',
  tooManyCopies: 'The {tile} ({key}) occurs {count} times in {places}; only four exist.',
  notInPlay: '{game} has no {tile} ({key}), but there is one in {places}.',
  wildNotInPlay: '{game} has no {tile} ({key}), so that cannot be the gold tile.',
  calledGold: 'The {tile} ({key}) is the gold tile, which is never part of a called set or a quad.',
  notInGame: '{game} has no {tile}.',
  norths:
    'The hand has Norths set aside, but only a game of three players does that. The game here is {game}.',
  calledSequence: '{game} lets nobody call a sequence, but the hand has called one.',
  noSuchSeat: '{game} has no North seat.',
  places: {
    hand: 'the hand',
    sets: 'its sets',
    norths: 'the Norths set aside',
    win: 'the winning tile',
    indicators: 'the indicators',
    ownDiscards: 'your discards',
    seen: 'the seen tiles',
    ponds: 'the ponds',
    opponent: 'the opponent’s hand',
    wall: 'the draws to come',
    several: '{place} and {others}',
  },
  tooManyJokers: 'The hand has {count} jokers, counting wild tiles; the most is {most}.',
  tooManyConditional:
    'The hand has {count} jokers, counting wild tiles; the most is {most} when one is a completion or variable joker.',
} as const

export const winFaults = {
  noTile: 'Name the one winning tile, such as 3p.',
  severalTiles: 'Name the one winning tile, such as 3p. {tiles} is more than one.',
  holdsWin:
    'The hand has {size} tiles{hasSets, select, true {, counting each set as three} other {}}. Leave the winning tile out of the hand: scoring needs {needed} tiles before the win.',
  sixteenTiles:
    'Machi does not score the games that are played with 16 tiles. Scoring needs a hand of 13 tiles before the win.',
  notWhole:
    'The hand has {size, plural, one {# tile} other {# tiles}}{hasSets, select, true {, counting each set as three} other {}}. Give the whole hand, with its sets: scoring needs {needed} tiles before the win.',
  notComplete:
    'With {key} the hand is not complete: it needs four sets and a pair, seven different pairs or thirteen orphans.',
  noYaku: 'The hand is complete but has no yaku, so it cannot win.',
  onlyDora: 'The hand is complete but has no yaku, so it cannot win. Dora add han, but are not yaku.',
  situation: {
    firstTurnSet: 'A first-turn win comes before any call or quad, but the hand has a set.',
    firstTurnNorth: 'A first-turn win comes before any North is set aside.',
    firstTurnRiichi: 'A first-turn win comes before your first discard, so it cannot follow riichi.',
    firstTurnDealer: 'The dealer moves first, so cannot win on a discard on the first turn.',
    openRiichi: 'Riichi needs a closed hand, but this one has a called set.',
    ippatsuAlone: 'Ippatsu needs riichi.',
    replacementNoQuad: 'A replacement tile follows a quad, but the hand has none.',
    replacementNoNorth: 'A replacement tile follows a quad or a North set aside, but the hand has neither.',
    replacementDiscarded: 'A replacement tile is drawn, so the win must be by self-draw.',
    replacementLast: 'A replacement tile is never the last tile of the wall.',
    robbingDrawn: "Robbing a quad takes another player's tile, so it cannot be self-draw.",
    robbingLast: 'No quad can be made on the last tile, so none can be robbed.',
  },
  score: {
    noHan: 'A winning hand has at least 1 han.',
    oddFu: 'No hand has {fu} fu: fu is 25, or a multiple of 10 from 20 to {most}.',
    twentyOnDiscard: 'No hand has 20 fu on a discard: only pinfu by self-draw has 20 fu.',
    twenty: '20 fu is pinfu by self-draw, which has at least 2 han.',
    sevenPairs:
      '25 fu is seven pairs, which has at least {tsumo, select, true {3 han by self-draw} other {2 han}}.',
    honba: 'Honba are counted from 0 to {most, number}, so there cannot be {honba, number}.',
  },
  flowers: {
    jokers: 'Flowers and Ceilings is played without jokers.',
    robbingDrawn: "Robbing a kong takes another player's tile, so it cannot be self-draw.",
    replacementAlone: 'A replacement tile follows a kong or a flower tile, but the hand has neither.',
    noBox: 'The table has no box named "{name}" to tick.',
    notComplete: 'With {key} the hand is not four sets and a pair.',
    unnamedForm:
      'The hand is {form, select, sevenPairs {seven pairs} other {thirteen orphans}}, which wins only if the table of hands lists it.',
  },
} as const

export const outlookFaults = {
  noDrawnTile: 'The outlook compares discards, so add the drawn tile to these {size} tiles.',
  tooFar: 'The hand is {shanten}-shanten; the outlook covers hands up to {most}-shanten.',
  tooManyDraws: '{draws} draws cannot come from {unseen} unseen tiles.',
  wildToCome: 'With {toCome} wild tiles still unseen, these {count} jokers are too many.',
  joker: 'The outlook takes any-tile and some-tile jokers, but not {key}.',
  setDiscarded: 'A set cannot be discarded.',
  tooManyHands: `The hand can grow in too many ways to search in about ten seconds.{saving, select,
    exchange { Try it without an exchange.}
    byDraws { Try it without the figures for each number of draws.}
    other {}}`,
} as const

export const answerFaults = {
  notHeld: 'The hand has no {key} to discard.',
  notAnAnswer: 'That is not an answer to this question.',
  notATile: '"{text}" is not a tile.',
  notOffered: 'The {id} joker is not on offer.',
  noPayer: 'Say who pays: D for the discarder, or A for all three.',
  noTotal: 'Type the total fu, such as 40.',
  noYaku: 'Pick at least one yaku: every win has one.',
} as const
