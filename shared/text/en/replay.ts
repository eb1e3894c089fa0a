/** What is wrong with the play that a log records. */

export const replayFaults = {
  inRound: '{round}: {fault}',
  atTurn: '{round}, turn {turn}: {fault}',
  dealt: '{player} is dealt {count} tiles.',
  seats: 'the game has {seats} players, but this round does not.',
  notInPlay: 'the log has {key}, but {game} is played without that tile.',
  noIndicator: 'there is no dora indicator.',
  fifthDealt: 'the hands and indicators hold a fifth {key}.',
  winsTwice: 'a player wins twice.',
  playsOn: 'the round ends in a draw, although it is the turn of {player} and {count} tiles are left.',
  draw: {
    'out-of-turn': '{player} draws out of turn.',
    'empty-wall': '{player} draws from an empty wall.',
    'fifth-copy': '{player} draws a fifth {key}.',
  },
  discard: {
    'out-of-turn': '{player} discards out of turn.',
    'not-held': '{player} discards {key}, but holds no {key}.',
    'changes-riichi-hand': '{player} is in riichi, but discards {key} from the hand.',
    'second-riichi': '{player} declares riichi twice.',
    'open-riichi': '{player} declares riichi with an open hand.',
    'riichi-not-ready': '{player} declares riichi with a hand that is not ready.',
  },
  call: {
    'no-set': '{player} calls {tiles}, which is not a set.',
    'out-of-turn': '{player} calls {tiles}, but {key} was not just discarded by {giver}.',
    'sequence-not-from-left': '{player} calls {tiles} from a player who is not on the left.',
    'no-sequences': '{player} calls {tiles}, but no sequence is called in a game of three players.',
    'call-in-riichi': '{player} calls {tiles} while in riichi.',
    'last-discard': '{player} calls {tiles} on the last discard.',
    'fifth-quad': '{player} makes a fifth quad.',
    'not-held': '{player} calls {tiles}, but holds no {lacked}.',
  },
  quad: {
    'out-of-turn': '{player} makes a quad out of turn.',
    'quad-after-call': '{player} makes a quad straight after a call.',
    'fifth-quad': '{player} makes a fifth quad.',
    'quad-on-last-tile': '{player} makes a quad with no tile left to draw.',
    'not-held': '{player} makes a quad of {key}, but has only {count}.',
  },
  north: {
    'out-of-turn': '{player} sets a North aside out of turn.',
    'no-norths': '{player} sets a North aside, which only a game of three players allows.',
    'not-held': '{player} sets a North aside, but holds none.',
    'north-after-call': '{player} sets a North aside straight after a call.',
    'changes-riichi-hand': '{player} is in riichi, but sets aside a North from the hand.',
    'north-on-last-tile': '{player} sets a North aside with no tile left to draw.',
  },
  win: {
    notDrawn: '{player} wins on a tile that was not just drawn.',
    notDiscarded: '{player} wins on a tile that was not just discarded.',
    cannotBe: '{player} wins on {key}, which is impossible. {cause}',
    furiten: '{player} wins on {key} while in furiten.',
  },
  pastedTooLarge: 'The pasted text is larger than 20 MB.',
  noWholeRound: 'The log ends before its first round does.',
  noCoach: 'The coach is for four players, so it does not judge the decisions of a three-player game.',
  noSuchDecision: 'The player had no decision to make at that moment.',
  noSuchRound: 'The game has no such round.',
  noFiles: 'No file can be read here.',
  noSuchPlayer: 'No player in the log has that name. Give a name or a number from: {players}.',
  severalPlayers: 'Several players have that name. Give a name or a number from: {players}.',
} as const

export const replayWarnings = {
  gameLeftOut: 'The log is cut short: one game stops during its first round, and was left out.',
  cutShort: 'The log is cut short. Its whole rounds were read, up to {round}.',
  skipped: 'A round was left out. {fault}',
  disputedWin:
    '{round}: the log gives {player} {recorded, number}, but the tiles give {scored, number}, and no rules explain it.{lacksUra, select, true { The log shows no ura indicators.} other {}} That win is not asked as a question.',
  disputedChanges:
    '{round}: the payments in the log differ from those that the tiles give, and no rules explain it.',
} as const

/** What a saved game says of itself. */
export const replayNotes = {
  houseRules: 'The results show that this game had its own rules: {rules}.',
  cutShort: 'The log stops before the game does, so the game has no final places.',
  skipped:
    '{count, plural, one {# round of the log has a fault and is} other {# rounds of the log have faults and are}} left out.',
} as const
