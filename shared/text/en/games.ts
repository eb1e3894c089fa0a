/** My games: importing logs, the list of games, and the review of one. */

export const gameImport = {
  drop: 'Drop game logs to import them',
  openFiles: 'Open logs',
  openFolder: 'Open a folder',
  paste: 'Paste',
  pasteTitle: 'Paste a log',
  pasteField: 'The text of a log, or tenhou.net links that hold #json=',
  import: 'Import',
  running: 'Importing',
  /** The items of a list that says how an import went. */
  counts: {
    added: '{count, plural, =0 {No game} one {# game} other {# games}} added',
    known: '{count, plural, one {# game} other {# games}} already here',
    failed: '{count, plural, one {# log} other {# logs}} not read',
  },
  cancelled: 'Import cancelled. {counts}',
  show: 'Show',
  notes: 'Messages about the logs',
  notRead: 'Not read',
  warning: 'Warning',
  pastedText: 'Pasted text',
} as const

export const gameList = {
  empty: 'Learn from your own games',
  emptyHint:
    'Drop log files or a folder anywhere on this window. Machi finds the discards that cost you most.',
  formats:
    'Machi reads Tenhou mjlog, mjai and tenhou.net/6 JSON, which is also how Mahjong Soul games are exported. Nothing leaves this computer.',
  total: '{count, plural, one {# game} other {# games}}',
  room: '{room} {wind}',
  rooms: { 般: 'Ippan', 上: 'Joukyuu', 特: 'Tokujou', 鳳: 'Houou', 祝: 'Chip room' },
  lobby: 'Private lobby {number}',
  cutShort: 'Cut short',
  untitled: 'Pasted game',
  rounds: '{count, plural, one {# round} other {# rounds}}',
  roundsAndSource: '{count, plural, one {# round} other {# rounds}}, {source}',
  place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
  notReviewed: 'Not reviewed',
  mistakes: '{count, plural, one {# mistake} other {# mistakes}}',
  removal: {
    label: 'Remove {game}',
    title: 'Remove this game?',
    caution:
      '<b><bdi>{game}</bdi></b> and its review will be removed from Machi. You keep the log file and any questions that you sent to Review.',
    keep: 'Keep',
    done: 'Game removed',
  },
  costs: {
    title:
      'What costs you most <muted>in {count, plural, one {# reviewed game} other {# reviewed games}}</muted>',
    reviewMore: 'Review {count, plural, one {# more game} other {# more games}}',
    reviewing: 'Reviewing',
    theme: 'Theme',
    pointsLost: 'Expected points lost',
    mistakes: 'Mistakes',
    noMistakes: 'No clear mistakes so far.',
    noneReviewed: 'Open a game, and Machi will review it.',
  },
} as const

export const gameReview = {
  allGames: 'All games',
  view: 'View',
  tabs: { mistakes: 'Mistakes', table: 'Table', wins: 'Wins' },
  sendToReview: 'Send to Review',
  seat: {
    change: 'Review another player',
    question: 'Which player are you?',
    hint: 'Machi remembers the name, and finds it in your other games.',
    none: 'I did not play in this game',
    whose: 'Whose play do you want to review?',
    whoseHint: 'This does not change who you are, here or in your other games.',
    guest:
      'You are reviewing the play of <b><bdi>{player}</bdi></b>. Their result and mistakes do not count as yours.',
    back: 'Back to my seat',
    claim: 'This is me',
    result: '{place}, {points, number}',
  },
  hints: {
    drill: 'drill the mistakes',
    nextMistake: 'show the next mistake',
    step: 'step',
    discards: 'your discards',
    mistakes: 'mistakes',
    rounds: 'rounds',
    hands: 'hands',
  },
  mistakes: {
    judging: 'Judging your discards',
    none: 'No clear mistakes in {discards, plural, one {# discard} other {# discards}}',
    noneHint:
      'A discard counts as a mistake only if it was clearly slower than another, and gained you no value or safety.',
    stepThrough: 'Step through the game',
    total:
      '<b>{count, plural, one {# mistake} other {# mistakes}}</b> in {discards, plural, one {# discard} other {# discards}}, the costliest first.',
    sendAll: 'Send all to Review',
    drill: 'Drill {count, plural, one {# mistake} other {# mistakes}}',
    sessionTitle: 'Mistakes from a game',
    showOnTable: 'Show on the table',
  },
  mistake: {
    stepLost: 'This left you {played} when you could have been {better}',
    tilesLost: 'This gave up {count} of your {most, plural, one {# useful tile} other {# useful tiles}}',
    pointsLost: 'Costs {points, number} points on average',
    turn: '{round}, turn {turn}',
    turnAndDora: '{round}, turn {turn} · Dora indicator <tiles></tiles>',
    turnForSpeed: '{round}, turn {turn}, leaving safety and value aside',
    better: 'better',
    yours: 'yours',
    leaves: '{shanten}, with {count, plural, one {# useful tile} other {# useful tiles}}',
    outlook: '{chance} chance to win, {points} expected points',
    notDrilled:
      'You cannot drill this one: the drill looks only at speed, so it would pick a different discard.',
  },
  decision: {
    forced: 'You had no choice of discard.',
    notJudged: 'Machi has not judged this discard yet.',
    sound: 'No discard was clearly faster.',
    against: 'How safe is {tile} against <bdi>{player}</bdi>?',
    safe: 'Safe in your hand: <tiles></tiles>',
    noneSafe: 'No tile in your hand is safe.',
    pickAnother: 'Click another tile in your hand to see how safe it is.',
    reviewForSpeed: 'Send to Review as a speed question',
    analyse: 'Analyse',
  },
  /** Why a slower discard is no mistake. */
  excuses: {
    fold: 'Another discard was faster, but you were folding.',
    'far-under-threat':
      'Another discard was faster, but speed matters little when an opponent is threatening and you are this far from ready.',
    safer: 'Another discard was faster, but this one may be safer.',
    'ready-for-the-draw':
      'A wider wait was possible, but this late in the round any ready hand will do: it is paid if the wall runs out.',
    'too-late': 'Another discard was faster, but too few draws were left for that to matter.',
    dora: 'Another discard was faster, but this one keeps a dora, or a tile that can use one.',
    'value-pair':
      'Another discard was faster, but this one keeps a pair of dragons or winds that could become a yaku.',
    'safe-tile': 'Another discard was faster, but this one keeps a safe tile for later.',
    flush: 'Another discard was faster, but this one goes for a flush.',
    yaku: 'Another discard was faster, but this one goes for a yaku.',
    'usual-form': 'Another discard was faster, but only towards seven pairs or thirteen orphans.',
    'weak-shape':
      'Another discard was faster, but this one gives up a weak shape to keep a tile that could make a better one.',
    outlook: 'Another discard was faster, but it was not clearly worth more.',
  },
  wins: {
    none: 'Nobody won a hand in this game',
    hint: 'You can practise scoring on every win of this game.',
    hintSome: 'You can practise scoring on each win where Machi’s score agrees with the log.',
    disputed: 'Machi’s score differs from the log’s, so this win is not asked.',
    scoreAll: 'Score {count, plural, one {# win} other {# wins}}',
    score: 'Score',
    sessionTitle: 'Wins from a game',
  },
} as const

export const gameTable = {
  round: 'Round',
  roundWithMistakes: '{round} ({count, plural, one {# mistake} other {# mistakes}})',
  back: 'Step back',
  on: 'Step forward',
  lastMistake: 'Previous mistake',
  nextMistake: 'Next mistake',
  showHands: 'Show hands',
  hideHands: 'Hide hands',
  legend:
    'A grey tile with a dot was discarded as soon as it was drawn. A faint tile was called by another player.',
  wall: '{tiles, plural, one {# tile} other {# tiles}} left{sticks, plural, =0 {} one {, # riichi stick} other {, # riichi sticks}}',
  seat: '{wind} {score, number}',
  steps: {
    call: '<bdi>{player}</bdi> calls <tiles></tiles>',
    quad: '<bdi>{player}</bdi> makes a quad of <tiles></tiles>',
    discard:
      '<bdi>{player}</bdi> {riichi, select, true {declares riichi with} other {discards}} <tiles></tiles>',
    ownDiscard: 'You {riichi, select, true {declare riichi with} other {discard}} <tiles></tiles>',
    ownDrawAndDiscard:
      'You draw <drawn></drawn> and {riichi, select, true {declare riichi with} other {discard}} <tiles></tiles>',
    tsumo: '{player} wins by <selfDraw>self-draw</selfDraw>',
    ron: '{player} wins on a discard from {discarder}',
  },
  /** Where no rules explain what the log paid. */
  changes: { recorded: 'In the log', scored: 'By Machi', score: 'Score' },
  yakuAndHan: '{yaku} {han}',
  draws: {
    exhausted: 'Draw: the wall ran out',
    'nagashi-mangan': 'Draw, with a nagashi mangan',
    'nine-terminals': 'Abortive draw: nine terminals and honours',
    'four-winds': 'Abortive draw: four of the same wind',
    'four-riichi': 'Abortive draw: four players in riichi',
    'four-quads': 'Abortive draw: four quads',
    'three-wins': 'Abortive draw: three wins on one tile',
  },
} as const
