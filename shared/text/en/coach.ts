/** The coach's options and its reading of the opponents, wherever they are shown. */

export const coach = {
  moves: {
    discard: '{tiles}',
    riichi: 'Riichi with {tiles}',
    chi: 'Chii with {tiles}',
    pon: 'Pon',
    ponWith: 'Pon with {tiles}',
    kan: 'Kan of {tiles}',
    pass: 'Pass',
    abort: 'Abort the round',
  },
  /** These stand within a sentence. */
  doing: {
    discard: 'discarding {tiles}',
    riichi: 'declaring riichi with {tiles}',
    chi: 'calling chii with {tiles}',
    pon: 'calling pon with {tiles}',
    kan: 'making a quad of {tiles}',
    pass: 'passing',
    abort: 'aborting the round',
  },
  /** These follow "you". */
  did: {
    discard: 'discarded {tiles}',
    riichi: 'declared riichi with {tiles}',
    chi: 'called chii with {tiles}',
    pon: 'called pon with {tiles}',
    kan: 'made a quad of {tiles}',
    pass: 'passed',
    abort: 'aborted the round',
  },
  /** These head a column, beside the tiles of the move. */
  titles: {
    discard: 'Discard',
    riichi: 'Riichi',
    chi: 'Chii',
    pon: 'Pon',
    kan: 'Kan',
    pass: 'Pass',
    abort: 'Abort',
  },
  parts: {
    label: 'What each choice leads to',
    win: 'You win',
    winValue: 'Average win',
    dealIn: 'You deal in',
    dealInCost: 'Average cost',
    otherwise: 'Other endings',
    points: 'Expected points',
    worth: 'With placement',
    estimates:
      'These figures are estimates for the rest of the round.{weighsPlacement, select, true { The last line also weighs your <placement>placement</placement>, and decides which choice is best.} other {}}',
  },
  placementChanges:
    'You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} near the end of the game, and <placement>placement</placement> changes the choice.',
  figures: {
    sum: '{points, number}',
    gain: '{sign, plural, =0 {−} =2 {+} other {}}{points, number}',
    chance: '{isTiny, select, true {under 1%} other {{chance, number, percent}}}',
  },
  everyChoice: { title: 'Every choice', move: 'Choice' },
  opponents: {
    label: 'Opponents',
    ready: 'Chance of being ready',
    inRiichi: 'In riichi',
    cost: 'Cost of dealing in',
  },
  risks: { tile: 'Tile', anyone: 'Anyone', tiny: '< 0.1%' },
} as const

/** The Coach tab of Analyse. */
export const coachView = {
  best: {
    discard: 'The coach would discard {tiles}',
    riichi: 'The coach would declare <riichi>riichi</riichi> with {tiles}',
    chi: 'The coach would call chii with {tiles}',
    pon: 'The coach would call pon',
    kan: 'The coach would make a <quad>quad</quad> of {tiles}',
    pass: 'The coach would pass',
    abort: 'The coach would abort the round',
  },
  wins: 'The coach would take the win',
  playingOn: 'The choices below are for playing on without it.',
  onlyChoice: 'There is no other choice here.',
  thenDiscards: 'It would then discard {tile}.',
  quiet: 'It would <quiet>stay quiet</quiet>, and not declare riichi.',
  folds: 'For now, it puts safety before winning.',
  byPoints:
    'For points alone, the coach would {type, select, discard {discard {tiles}} riichi {declare riichi with {tiles}} chi {call chii with {tiles}} pon {call pon} kan {make a quad of {tiles}} pass {pass} other {abort the round}}.',
  risks:
    'The figure over each of your tiles is its estimated chance of <dealIn>dealing in</dealIn> now, to any opponent.{canPick, select, true { Click a tile to compare it with the best.} other {}}',
  edited:
    'You have changed the position, so it is no longer the one at the table. The coach can judge only a whole table.',
  restore: 'Go back to the table’s position',
  noTable:
    'The coach needs a whole table. Open one in Analyse from a question that has a table, or from a decision in My games.',
} as const
