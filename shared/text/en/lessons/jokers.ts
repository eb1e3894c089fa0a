/** The lessons on jokers. */
export const jokerLessons = {
  superposition: {
    title: 'A first joker',
    blurb: 'Try the joker on each shape in turn.',
    intro:
      "A <joker>joker</joker> stands for another tile. The any-tile joker <tiles>2x</tiles>, typed <kbd>2x</kbd> or <kbd>'{any}'</kbd>, can be whatever you need, and need not be decided until the hand is complete. In Machi a joker stays out of called sets. Where a table has a <goldTile>gold tile</goldTile>, each copy of it plays as this joker.",
    method:
      'The sure way to find the waits is <superposition>superposition</superposition>: let the joker finish one shape, and read the wait of what remains. Do that for every shape, and join the waits. Finished sets are left out of most examples here.',
    methodCaption: 'The joker finishes either shape',
    slowHeading: 'Why it is slow',
    slow: 'The joker can also be half of a new shape, or take the place of a tile in a finished set and so free that tile. In a long suit the readings multiply, and it is easy to miss one.',
    longSuitCaption: 'One joker in a long suit',
    everyTileWins: 'Every tile of the suit wins',
    nextLesson: 'The next lesson gets the same answer without trying the joker anywhere.',
  },

  'goal-reduction': {
    title: 'Goal reduction',
    blurb: 'Set the jokers aside, and count useful tiles.',
    intro:
      'An any-tile joker supplies one missing tile, whichever it is. So set the joker aside, as if it were a useless tile. If the rest is 1-shanten, the hand is ready, and the <usefulTiles>useful tiles</usefulTiles> of the rest are its waits. This is <goalReduction>goal reduction</goalReduction>.',
    reductionCaption: 'From the rest to the waits',
    shapes: 'What you know of 1-shanten hands now tells you the waits. There are three sorts.',
    floatingShape:
      '<floating>Floating</floating>: a pair and two partial sets. Whatever finishes either set wins.',
    headlessShape:
      '<headless>Headless</headless>: no pair. Finishing the set wins, and so does making the pair.',
    stickyShape:
      '<sticky>Sticky</sticky>: a pair and a loose tile. Anything that joins the loose tile wins, and so does a third tile for the pair.',
    oneJokerCaption: 'One joker',
    floating: 'Floating',
    headless: 'Headless',
    sticky: 'Sticky',
    moreJokersHeading: 'More jokers',
    moreJokers:
      'Each joker is one more step: with two, the rest must be 2-shanten. A fourth sort appears, <superSticky>super sticky</superSticky>, in which both the pair and a set grow from loose tiles. Loose middle tiles make the widest waits, so with jokers they are often better than a poor partial set.',
    twoJokersCaption: 'Two jokers',
    superSticky: 'Super sticky',
    fifthCopyHeading: 'The fifth copy',
    fifthCopy:
      'The method is exact where a joker may not be a <fifthCopy>fifth copy</fifthCopy>. Where it may, there can be further waits, so look again when you hold three or four of a kind. The rule is a setting.',
    fifthCopyCaption: 'One hand under both rules',
    noFifthCopy: 'No fifth copy',
    fifthCopyAllowed: 'Fifth copy allowed',
  },

  'distance-count': {
    title: 'The distance count',
    blurb: 'Tell at a glance whether a joker hand is ready.',
    intro:
      'Before you look for waits, check that the hand is ready. Put the finished sets aside, and give each remaining block the number of tiles that it lacks to be a set: one for a pair or a <partialSet>partial set</partialSet>, two for a <looseTile>loose tile</looseTile>. Take off one for each any-tile joker. If this <distanceCount>distance count</distanceCount> comes to two, the hand is ready.',
    countingCaption: 'Counting to two',
    noJoker: 'No joker',
    oneJoker: 'One joker',
    twoJokers: 'Two jokers',
    tooFar: 'Too far',
    noPairHeading: 'Where it fails',
    noPair:
      'It is a rule of thumb. It takes for granted that one block can become the pair, so the hand needs a pair or a loose tile. Three partial sets and a joker count as ready, and are not.',
    noPairCaption: 'No pair, and no tile to make one',
    countsAsReady: 'Counts as ready',
    discardHeading: 'Choosing a discard',
    discard:
      'Several discards may bring the count to two. Use <goalReduction>goal reduction</goalReduction> to compare them. Here, breaking the edge shape leaves a loose tile for the joker to join, and the eight joins more tiles than the nine.',
    discardCaption: 'Two ways to be ready',
  },

  'some-tile-jokers': {
    title: 'Some-tile jokers',
    blurb: 'A joker that helps only where it fits.',
    intro:
      'A <someTileJoker>some-tile joker</someTileJoker> stands for a fixed list of tiles, such as one suit or a few numbers. It saves a step only if a tile on its list is one that the hand lacks.',
    bothShapes:
      'Start with <goalReduction>goal reduction</goalReduction>, as for an any-tile joker. Then test each wait: once that tile has come, can the joker be the one still missing? Here both open shapes are circles, so the circles joker can finish either.',
    bothShapesCaption: 'It fits both shapes',
    oneShape:
      'Here it fits only one. It has to take that shape, and so the hand waits on the other. The waits that you lose are in the joker’s own suit.',
    oneShapeCaption: 'It fits one shape',
    noShape:
      'Where it fits nothing, it saves no step, and is no better than a <looseTile>loose tile</looseTile>.',
    eachJokerCaption: 'The same tiles, with each joker in turn',
    fitsBoth: 'Fits both',
    fitsOne: 'Fits one',
    fitsOther: 'Fits the other',
    fitsByNumber: 'Fits one, by its number',
    fitsNeither: 'Fits neither',
    advice:
      'So when you have a block too many, keep a poor shape that the joker can finish, and a good one to wait on.',
  },

  'joker-strength': {
    title: 'How strong is a joker?',
    blurb: 'Filling shapes, and joining loose tiles.',
    intro:
      'A <someTileJoker>some-tile joker</someTileJoker> helps in two ways. It <b>fills</b> a pair or a <partialSet>partial set</partialSet>, making a set. Or it <b>joins</b> a <looseTile>loose tile</looseTile>, making a shape to wait on. A joker can be good at one and poor at the other.',
    strengthCaption: 'Two sides of strength',
    suitAndRank:
      'A suit joker fills every shape of its suit, and does nothing outside it. A rank joker misses some shapes in each suit, but every number tile is within its reach.',
    looseTileCaption: 'A loose tile',
    otherSuit: 'Suit joker, another suit',
    rankJoker: 'Rank joker',
    ownSuit: 'Suit joker, its own suit',
    closedShapes:
      'So a suit joker wants a hand that leans to its suit, and a rank joker suits a scattered one. With a rank joker, check each closed and edge shape: it may need just the number that the joker cannot be.',
    closedShapesCaption: 'Closed shapes',
    suitJoker: 'Suit joker',
    honours:
      'Honour jokers fit the fewest hands. But an honour pair is hard to finish by drawing, and its triplet often scores, so they are worth more than their width suggests.',
  },

  'completion-jokers': {
    title: 'Completion jokers',
    blurb: 'A joker that takes a place in a group.',
    intro:
      'A <completionJoker>completion joker</completionJoker> is limited by its place in a group, and not by which tile it is. Think of it as adding a new kind of set. With the closed-wait joker <tiles>5x</tiles>, any two tiles of a suit that are two apart are a set.',
    looseTile:
      'A new kind of set brings new waiting shapes. A loose number tile now waits on the tiles two away from it.',
    looseTileCaption: 'A loose tile becomes a wait',
    fourInARow:
      'Longer shapes gain readings in the same way. Four in a row is a sequence and a loose tile at either end.',
    fourInARowCaption: 'Four in a row',
    otherPlacesHeading: 'Other places',
    otherPlaces:
      'For each new joker, ask which two tiles it makes into a set, and what a single tile then waits on. Not every table gives a glyph the same rule, so Machi always prints it.',
    eachJokerCaption: 'One loose tile, with each joker in turn',
    anyPlace: 'Any place in a sequence',
    sequenceEnd: 'The end of a sequence',
    inTriplet: 'In a triplet',
  },

  'variable-jokers': {
    title: 'Variable jokers',
    blurb: 'A joker whose tiles change as you play.',
    intro:
      'What a <variableJoker>variable joker</variableJoker> can be depends on the table, or on your own hand. There is no published theory for these, so go by the general method: find the waits of an any-tile joker by <goalReduction>goal reduction</goalReduction>, and test the rule on each finished hand.',
    byTableHeading: 'Set by the table',
    byTable:
      'At any moment such a joker is just a <someTileJoker>some-tile joker</someTileJoker>. But its list changes with each discard, and your waits change with it.',
    byTableCaption: 'One hand as tiles appear',
    nothingSeen: 'Nothing seen',
    finishesCircles: 'It can finish the circles',
    finishesBamboo: 'It can finish the bamboo',
    byHandHeading: 'Set by the hand',
    byHand:
      'The rule is judged on the <b>finished</b> hand: the winning tile and your sets count, and jokers do not. These two jokers have opposite rules, and here they share out the waits of an any-tile joker between them.',
    byHandCaption: 'Opposite rules',
    anyTile: 'Any tile',
    heldKind: 'A kind in the hand',
    otherKind: 'A kind not in the hand',
    finishedSet:
      'With these jokers a finished set is no longer out of the picture. Change one, and a ready hand may stop being ready.',
    finishedSetCaption: 'A finished set decides',
    lowSet: 'A low set',
    highSet: 'A high set',
  },
} as const
