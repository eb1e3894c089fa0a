/** The glossary. Drills, lessons and tooltips all take their terms from here. */
export const TERMS = {
  // Tiles and groups
  suit: ['suit', 'shuupai', 'Characters (manzu), circles (pinzu) or bamboo (souzu), each numbered 1 to 9.'],
  honour: ['honour', 'jihai', 'A wind or a dragon. Honours make no sequences.'],
  wind: ['wind', 'kazehai', 'East, South, West or North.'],
  dragon: ['dragon', 'sangenpai', 'White, Green or Red.'],
  terminal: ['terminal', 'routouhai', 'A 1 or a 9 of a suit.'],
  simple: ['simple', 'chunchanpai', 'A number tile from 2 to 8.'],
  orphan: ['orphan', 'yaochuuhai', 'A terminal or an honour.'],
  redFive: ['red five', 'akadora', 'A five printed in red, which adds one han. It is typed as 0.'],
  set: ['set', 'mentsu', 'A sequence, a triplet or a quad.'],
  sequence: ['sequence', 'shuntsu', 'Three numbers in a row, in one suit. Also called a run or a chow.'],
  triplet: ['triplet', 'koutsu', 'Three copies of one tile. Also called a pung.'],
  quad: ['quad', 'kantsu', 'Four copies of one tile, declared as one set. Also called a kong.'],
  pair: ['pair', 'toitsu', 'Two copies of one tile. Four sets need one pair, the head (jantou).'],
  partialSet: ['partial set', 'taatsu', 'Two tiles that one more would make into a sequence.'],
  block: ['block', 'burokku', 'Tiles that are meant to become one set, or the pair.'],
  looseTile: ['loose tile', 'koritsuhai', 'A tile that belongs to no block.'],
  call: ['call', 'naki', 'Taking a discard to finish a sequence (chii), a triplet (pon) or a quad (kan).'],
  openHand: ['open hand', 'fuuro', 'A hand with a called set.'],
  closedHand: ['closed hand', 'menzen', 'A hand with no called set. It may have concealed quads.'],

  // Shapes and waits
  standard: ['sets and a pair', 'mentsute', 'The usual complete hand: four sets and one pair.'],
  sevenPairs: ['seven pairs', 'chiitoitsu', 'A complete hand of seven different pairs.'],
  thirteenOrphans: [
    'thirteen orphans',
    'kokushi musou',
    'A complete hand of every terminal and honour, with one of them paired.',
  ],
  shanten: ['shanten', 'shanten', 'The fewest draws that would make a hand ready.'],
  ready: ['ready', 'tenpai', 'One tile short of a complete hand.'],
  usefulTiles: [
    'useful tiles',
    'ukeire',
    'The draws that lower a hand’s shanten, counted by the copies left.',
  ],
  wait: ['wait', 'machi', 'A tile that completes a ready hand, or the shape that needs it.'],
  twoSided: ['two-sided wait', 'ryanmen', 'Two numbers in a row that win at either end, as 4-5 does.'],
  closedWait: ['closed wait', 'kanchan', 'A wait on the middle of a sequence, as with 4-6.'],
  edgeWait: ['edge wait', 'penchan', 'A wait on the 3 with 1-2, or on the 7 with 8-9.'],
  doublePair: ['double pair wait', 'shanpon', 'Two pairs, either of which wins by becoming a triplet.'],
  singleWait: ['single wait', 'tanki', 'One tile that waits for its pair.'],
  goodWait: ['good wait', 'ryoukei', 'In Machi, a wait with more than four tiles left.'],
  fifthCopy: [
    'fifth copy',
    null,
    'A tile needed when the hand already has all four. Only a joker can be one, if the rules allow.',
  ],
  expectedPoints: [
    'expected points',
    'kitaichi',
    'What a hand wins on average, counting the times that it does not win.',
  ],

  // The table
  dealer: ['dealer', 'oya', 'The player in the East seat, who wins more and pays more.'],
  nonDealer: ['non-dealer', 'ko', 'Any of the three players who are not East.'],
  seatWind: ['seat wind', 'jikaze', 'The wind of your own seat.'],
  roundWind: ['round wind', 'bakaze', 'The wind that all four players share for a round.'],
  pond: ['pond', 'kawa', 'A player’s discards, laid out in order.'],
  selfDraw: ['self-draw', 'tsumo', 'A win on a tile that you draw yourself.'],
  discardWin: ['discard', 'ron', 'As a way to win: on the tile that another player has just discarded.'],
  riichi: [
    'riichi',
    'riichi',
    'Declaring a closed hand ready, for a stake. The wait cannot change afterwards.',
  ],
  furiten: [
    'furiten',
    'furiten',
    'Unable to win on a discard, having discarded or let pass one of your own waits.',
  ],
  fold: ['fold', 'betaori', 'Give up on winning, and discard only for safety.'],
  dealIn: ['deal in', 'houjuu', 'Discard the tile on which another player wins.'],
  safeTile: [
    'safe tile',
    'genbutsu',
    'A tile that an opponent has discarded, or let pass since their riichi.',
  ],
  suji: [
    'suji',
    'suji',
    'A tile three away from a safe one, which rules out the two-sided wait between them.',
  ],
  wall: [
    'wall',
    'kabe',
    'In defence, a number with all four copies in view. Otherwise the tiles yet to be drawn (yama).',
  ],

  // Scoring
  yaku: ['yaku', 'yaku', 'A scoring pattern. A hand needs at least one to win.'],
  han: ['han', 'han', 'The main unit of value, from yaku and dora. Each doubles the payment, up to a limit.'],
  fu: ['fu', 'fu', 'Small points for the sets, the pair, the wait and the way of winning.'],
  dora: ['dora', 'dora', 'A bonus tile that adds one han, but is no yaku.'],
  indicator: [
    'indicator',
    'dora hyoujihai',
    'A face-up tile in the dead wall. The next tile in order is dora.',
  ],
  uraDora: [
    'ura dora',
    'uradora',
    'Extra dora, shown by the tiles under the indicators, for a win after riichi.',
  ],
  basicPoints: [
    'basic points',
    'kihonten',
    'The figure from han and fu of which each payment is a multiple.',
  ],
  honba: ['honba', 'honba', 'A counter, added after a dealer’s win or a draw, that raises the next payment.'],
  mangan: ['mangan', 'mangan', 'The first limit on a payment. Above it come haneman, baiman and sanbaiman.'],
  kiriage: ['rounded-up mangan', 'kiriage', 'A rule that pays 4 han 30 fu and 3 han 60 fu as a mangan.'],
  yakuman: ['yakuman', 'yakuman', 'The highest limit, and the rare hands that earn it outright.'],
  flower: ['flower', null, 'The unit of value in Flowers and Ceilings; also a bonus tile that is worth one.'],
  ceiling: [
    'Ceiling',
    null,
    'In Flowers and Ceilings, the most for a basic hand, and the unit for special hands.',
  ],
  doubling: ['doubling', null, 'In Flowers and Ceilings, a round in which every value counts twice.'],

  // Jokers
  joker: ['joker', 'oorumaiti', 'A tile that stands for another, within its own rule.'],
  goldTile: ['gold tile', null, 'In Fuzhou mahjong, a kind whose every copy is an any-tile joker.'],
  someTileJoker: ['some-tile joker', null, 'A joker that stands for a fixed list of tiles.'],
  completionJoker: ['completion joker', null, 'A joker that may take only certain places in a group.'],
  variableJoker: ['variable joker', null, 'A joker whose tiles depend on the hand or on the table.'],
  superposition: [
    'superposition',
    null,
    'Finding waits by trying a joker on each shape, and joining the results.',
  ],
  goalReduction: [
    'goal reduction',
    null,
    'Finding waits by setting the jokers aside and taking the useful tiles of the rest.',
  ],
  distanceCount: [
    'distance count',
    null,
    'A quick sum over blocks and jokers that suggests whether a hand is ready.',
  ],
  floating: [
    'floating',
    'yojouhai-kei',
    'A shape that has its pair, and a partial set for every missing set.',
  ],
  headless: ['headless', 'heddoresu', 'A shape that has no pair yet.'],
  sticky: ['sticky', 'kuttsuki', 'A shape that has its pair, and must grow a set from a loose tile.'],
  superSticky: ['super sticky', null, 'A shape in which both the pair and a set must grow from loose tiles.'],
} satisfies Record<string, [english: string, japanese: string | null, meaning: string]>

export type TermId = keyof typeof TERMS
