/** The lessons on jokers. */
export const jokerLessons = {
  superposition: {
    title: 'A first joker',
    blurb: 'Play with a tile that can be any other.',
    intro:
      "A <dfn><joker>joker</joker></dfn> is a tile that stands for another. The simplest is the <dfn><anyTileJoker>any-tile joker</anyTileJoker></dfn> <tiles>2x</tiles>, which can be whatever you need. You do not have to decide what it is until you win. In Machi a joker cannot be part of a called set, and you type this one as <kbd>2x</kbd> or <kbd>'{any}'</kbd>.",
    gold: 'Some games choose an ordinary tile as the <dfn><goldTile>gold tile</goldTile></dfn>. Every copy of it then plays as an any-tile joker.',
    methodHeading: 'Try it in each place',
    method:
      'To find your waits, let the joker finish one shape, and see what the rest of the hand waits on. Then try it on each other shape. You can win on every wait that you find. This method is called <dfn><superposition>superposition</superposition></dfn>. To keep them short, most examples leave out the finished sets.',
    methodCaption: 'The joker finishes either shape',
    slowHeading: 'Why this can be slow',
    slow: 'The joker can also join a loose tile to make a new shape. It can even replace a tile in a finished set, and so free that tile for another use. In a long suit there are many places to try, and it is easy to miss one.',
    longSuitCaption: 'One joker in a long suit',
    everyTileWins: 'Every tile of the suit wins',
    nextLesson: 'The next lesson shows a quicker way to the same answer.',
  },

  'goal-reduction': {
    title: 'Goal reduction',
    blurb: 'Find the waits by putting the joker aside.',
    intro:
      'An any-tile joker can be any one tile that you lack. So put the joker aside, and look at your other tiles. If they are 1-shanten, your hand is ready, and their <usefulTiles>useful tiles</usefulTiles> are your waits: you draw one of the two missing tiles, and the joker is the other. This method is called <dfn><goalReduction>goal reduction</goalReduction></dfn>.',
    reductionCaption: 'From the rest to the waits',
    shapes: 'With the joker and the finished sets put aside, you usually have one of three shapes.',
    floatingShape:
      'A <dfn><floating>floating</floating></dfn> shape has a pair and two partial sets. Any tile that finishes either set wins.',
    headlessShape:
      'A <dfn><headless>headless</headless></dfn> shape has no pair. You win by finishing the set, or by making the pair.',
    stickyShape:
      'A <dfn><sticky>sticky</sticky></dfn> shape has a pair and a loose tile. You win on any tile that could share a set with the loose one, or on a third copy of the pair.',
    oneJokerCaption: 'One joker',
    floating: 'Floating',
    headless: 'Headless',
    sticky: 'Sticky',
    moreJokersHeading: 'More jokers',
    moreJokers:
      'Each joker supplies one more tile, so with two jokers you are ready when your other tiles are 2-shanten. That allows a fourth shape, called <dfn><superSticky>super sticky</superSticky></dfn>, in which the pair and a set both grow from loose tiles. With jokers, a loose middle tile often gives you more waits than a closed or edge shape would.',
    twoJokersCaption: 'Two jokers',
    superSticky: 'Super sticky',
    fifthCopyHeading: 'When no copy is left',
    fifthCopy:
      'Some games let a joker stand for a <fifthCopy>fifth copy</fifthCopy> of a tile. That can add waits which this method misses, so look again when you hold three or four copies of one tile. You can choose this rule in Settings.',
    fifthCopyCaption: 'One hand under both rules',
    noFifthCopy: 'Only four copies',
    fifthCopyAllowed: 'One more allowed',
  },

  'sixteen-tiles': {
    title: 'Goal reduction with 16 tiles',
    blurb: 'Read a long hand, and play it with the gold.',
    intro:
      'In Fuzhou and Taiwan you hold 16 tiles, and a win is five <set>sets</set> and a pair. That is six <block>blocks</block>, one more than with 13 tiles. The extra set changes nothing else, so begin by putting your finished sets aside. What is left is as short as in any other game.',
    blocksCaption: 'Six blocks, of which three are finished',
    goldHeading: 'Put the gold aside too',
    gold: 'In Fuzhou, one tile is turned up as the <goldTile>gold tile</goldTile>, and each copy of it that you hold is an <anyTileJoker>any-tile joker</anyTileJoker>, which the examples show as <tiles>2x</tiles>. Use <goalReduction>goal reduction</goalReduction>: put the gold aside, and look at the rest. With one gold you are ready when the rest is 1-shanten, and the <usefulTiles>useful tiles</usefulTiles> of the rest are your waits.',
    reductionCaption: 'Three sets and the gold go aside, and a floating shape is left',
    playHeading: 'Play the rest, and not the gold',
    play: 'The method also chooses your discards. Do not give the gold a job early, because it will fill whichever gap is left at the end. Discard as if you had no gold and needed to get only one step from ready.',
    sticky:
      'This makes a loose middle tile worth more than you may expect. This hand has four sets and a pair, and only one loose tile can stay to make the last set with the gold. Any tile within two of it then wins, so keep <tiles>5s</tiles>, which has five such tiles, and not <tiles>1m</tiles>, which has three.',
    discardCaption: 'Both discards make you ready, but one wait is much wider',
    rule: 'Put the finished sets and the gold aside, and keep what gives the rest the most useful tiles.',
    notScored:
      'Machi does not teach how these games are scored. To play whole hands with the gold, choose Fuzhou in Settings and open Play-out.',
  },

  'distance-count': {
    title: 'The distance count',
    blurb: 'Tell at a glance whether a hand is ready.',
    intro:
      'Before you look for waits, check that your hand is ready. Put the finished sets aside. Count one for each pair or <partialSet>partial set</partialSet>, and two for each <looseTile>loose tile</looseTile>. Then subtract one for each any-tile joker. The total is the <dfn><distanceCount>distance count</distanceCount></dfn>, and if it is two, your hand is ready.',
    countingCaption: 'Counting to two',
    noJoker: 'No joker',
    oneJoker: 'One joker',
    twoJokers: 'Two jokers',
    tooFar: 'Too far',
    noPairHeading: 'Where it fails',
    noPair:
      'The count works only if you have a pair, or a loose tile that can become one. Three partial sets and a joker come to two, but that hand is not ready, because it has no way to make its pair in time.',
    noPairCaption: 'No pair, and no tile to make one',
    countsAsReady: 'The count is two',
    discardHeading: 'Choosing a discard',
    discard:
      'If several discards make you ready, use <goalReduction>goal reduction</goalReduction> to compare their waits. Here you can discard either tile of <tiles>89m</tiles>, and let the joker join the other. Keep the eight, because more tiles can make a set with it.',
    discardCaption: 'Two ways to be ready',
  },

  'some-tile-jokers': {
    title: 'Some-tile jokers',
    blurb: 'Use a joker that can be only certain tiles.',
    intro:
      'A <dfn><someTileJoker>some-tile joker</someTileJoker></dfn> can stand only for the tiles on its list, such as one suit or a few numbers. It helps only when you lack one of those tiles.',
    bothShapes:
      'First use <goalReduction>goal reduction</goalReduction> to find the waits that an any-tile joker would give. Then test each one: if you drew that tile, could this joker be the last tile that you lack? Here both unfinished shapes are circles, so the circles joker can finish either.',
    bothShapesCaption: 'It fits both shapes',
    oneShape:
      'In the next hand the joker fits only the shape in circles. It must finish that shape, so you have to wait on the other one. That is why you lose the waits in the joker’s own suit.',
    oneShapeCaption: 'It fits one shape',
    noShape: 'If the joker fits none of your shapes, it brings you no closer to ready.',
    eachJokerCaption: 'The same tiles, with each joker in turn',
    fitsBoth: 'Fits both',
    fitsOne: 'Fits the circles',
    fitsOther: 'Fits the bamboo',
    fitsByNumber: 'Fits the bamboo, as a 1 or a 4',
    fitsNeither: 'Fits neither',
    advice:
      '<b>Let the joker finish a poor shape, and wait on a good one.</b> Remember this when you have a block too many, and must choose which to keep.',
  },

  'joker-strength': {
    title: 'How strong is a joker?',
    blurb: 'Judge which joker helps a hand the most.',
    intro:
      'A <someTileJoker>some-tile joker</someTileJoker> can help in two ways. It can <b>fill</b> a pair or a <partialSet>partial set</partialSet>, which makes a set. It can also <b>join</b> a <looseTile>loose tile</looseTile>, which makes a shape to wait on. A joker may be good at one and poor at the other.',
    strengthCaption: 'Two sides of strength',
    suitAndRank:
      'A <dfn><suitJoker>suit joker</suitJoker></dfn> can be any tile of one suit. It fills every shape in that suit, and does nothing outside it. A <dfn><rankJoker>rank joker</rankJoker></dfn> can be certain numbers in any suit. The 1-4-7 joker misses some shapes in each suit, but it can join any loose number tile.',
    looseTileCaption: 'A loose tile',
    otherSuit: 'A suit joker, with a tile of another suit',
    rankJoker: 'A rank joker',
    ownSuit: 'A suit joker, with a tile of its own suit',
    closedShapes:
      'So a suit joker is best when most of your shapes are in its suit, and a rank joker is best when they are spread out. With a rank joker, check each closed and edge shape, because it may need a number that the joker cannot be.',
    closedShapesCaption: 'Closed shapes',
    suitJoker: 'A suit joker',
    honours:
      'Jokers that can only be honours fit the fewest hands. Still, a pair of honours is hard to turn into a triplet by drawing, and that triplet often scores. So these jokers are worth more than the table suggests.',
  },

  'completion-jokers': {
    title: 'Completion jokers',
    blurb: 'Use a joker that fits only certain places.',
    intro:
      'A <dfn><completionJoker>completion joker</completionJoker></dfn> may take only certain places in a set or a pair. The closed-wait joker <tiles>5x</tiles>, for example, must be the middle of a sequence. While you hold it, two tiles such as <tiles>35p</tiles> are as good as a finished set.',
    looseTile:
      'That gives you new ways to wait. A loose number tile now waits on the tiles two away from it, because the joker will fill the gap.',
    looseTileCaption: 'A loose tile becomes a wait',
    fourInARow:
      'Longer shapes gain waits in the same way. Four numbers in a row are a sequence and a loose tile, and the loose tile can be at either end.',
    fourInARowCaption: 'Four in a row',
    otherPlacesHeading: 'Other places',
    otherPlaces:
      'When you meet a new joker, ask two questions. Which two tiles does it turn into a set? If you held only one of them, what would you wait on? The same joker can have different rules at different tables, so Machi always shows the rule that it uses.',
    eachJokerCaption: 'One loose tile, with each joker in turn',
    anyPlace: 'Any place in a sequence',
    sequenceEnd: 'The end of a sequence',
    inTriplet: 'In a triplet',
  },

  'variable-jokers': {
    title: 'Variable jokers',
    blurb: 'Follow a joker that changes as you play.',
    intro:
      'The tiles that a <dfn><variableJoker>variable joker</variableJoker></dfn> can be depend on what is on the table, or on what is in your hand. First use <goalReduction>goal reduction</goalReduction> to find the waits that an any-tile joker would give. Then picture each finished hand, and check that the joker’s rule allows it.',
    byTableHeading: 'When the table decides',
    byTable:
      'At any one moment, such a joker works like a <someTileJoker>some-tile joker</someTileJoker>. But each discard can change its list of tiles, and your waits change with it.',
    byTableCaption: 'One hand as tiles appear',
    nothingSeen: 'Nothing seen',
    finishesCircles: 'It can finish the circles',
    finishesBamboo: 'It can finish the bamboo',
    byHandHeading: 'When your hand decides',
    byHand:
      'Check the rule against your <b>finished</b> hand, with its sets and its winning tile, but without its jokers. The last two jokers below have opposite rules. Each gets some of the waits of an any-tile joker, and together they get them all.',
    byHandCaption: 'Opposite rules',
    anyTile: 'Any tile',
    heldKind: 'A kind in the hand',
    otherKind: 'A kind not in the hand',
    finishedSet:
      'With these jokers you cannot put your finished sets aside, because they affect what the joker can be. The two hands below differ in one finished set, and only the first is ready.',
    finishedSetCaption: 'A finished set decides',
    lowSet: 'A low set',
    highSet: 'A high set',
  },
} as const
