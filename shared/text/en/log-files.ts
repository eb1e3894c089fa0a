/** Why a file or a pasted text cannot be read as a game log. */

const SOUL_STEPS =
  'Save the game as tenhou.net/6 JSON with an exporter, such as the downloadlogs script. Add the Tampermonkey extension to your browser, and install the script from the page mjsoul.adoc of the mjai-reviewer project on GitHub. Open the replay in that browser, press S once it has loaded, and import the file that it saves.'

export const logFile = {
  unreadable: `"{path}" cannot be read: {code, select,
    ENOENT {it does not exist}
    EISDIR {it is a folder}
    EACCES {permission is denied}
    EPERM {permission is denied}
    other {{reason}}}.`,
  tooManyFiles: 'There are more than {most, number} files. Import them a folder at a time.',
  tooLarge: 'The log is larger than 20 MB.',
  tooLargeUnzipped: 'The log is larger than 20 MB once unzipped.',
  damagedGzip: 'The gzip file is damaged: {reason}.',
  empty: 'The log is empty.',
  tooManyGames: 'The log holds more than {most, number} games. Split it into several files.',
  tooManyRounds: 'The game has more than {most, number} rounds.',
  noEnding: '{round} has no ending, yet another round follows.',
  /** A `part` is one of the `parts` below. */
  invalid: '{part} is not valid.',
  invalidField: '{part} has no valid "{field}".',
  parts: {
    line: 'Line {line}',
    event: 'Event {item} on line {line}',
    typed: '{part} ({type})',
    start: 'The start of round {number} of the log',
    list: 'Part {number} of {round}',
    turn: '{round}, turn {turn}',
    scores: 'The list of scores of {round}',
    result: 'The result of {round}',
    saved: 'The saved game',
  },
  /** What people take for a log, and what to do instead. */
  notALog: {
    unknown: 'This is not a game log. Machi reads Tenhou mjlog, tenhou.net/6 JSON and mjai JSON Lines.',
    zip: 'This is a zip archive. Unpack it, and import the folder.',
    soulRecord: `This is Mahjong Soul's own record, which Machi cannot read. ${SOUL_STEPS}`,
    soulLink: `This is a link to a Mahjong Soul replay, and Machi stays offline. ${SOUL_STEPS}`,
    transcript:
      "This is a transcript of a Tenhou client's messages, which hides the other players' tiles. Save the game's replay as an mjlog file, and import that.",
    tenhouLink:
      'This is a link to a Tenhou replay, and Machi stays offline. Save the game as an mjlog file, or open it in the tenhou.net/6 viewer and copy its JSON or its #json= link.',
    link: 'This is a link, and Machi stays offline. Download the log, and import the file.',
  },
  json: {
    notJson: 'Line {line} is not JSON.',
    damaged: 'The JSON that starts on line {line} is damaged.',
    damagedBy: 'The JSON that starts on line {line} is damaged: {reason}.',
    tooDeep: 'The JSON on line {line} nests too deeply.',
    tooLarge:
      'The JSON that starts on line {line} holds over {most, number} values, which is too many for a game.',
    strayItem: 'Item {item} of the list, on line {line}, is neither a game nor an event.',
    notAGame: 'Item {item} of the JSON is not a game.',
  },
  mjai: {
    hiddenTiles:
      "This mjai log hides some players' tiles. Import the full log of the game, which shows every hand.",
    notAnEvent: '{part} is not an mjai event.',
    outsideRound: '{part} is outside any round.',
    unknownType: '{part} has the unknown type {type}.',
  },
  mjlog: {
    tooManyTags: 'The game has more than {most, number} tags.',
    damaged: 'The XML is damaged. {reason}.',
    tooDeep: 'The XML is damaged. Its tags nest too deeply.',
    jsonFollows: 'JSON follows the XML. Save the logs of each format in a file of their own.',
    invalid:
      '{dealt, select, true {In or after {round}, the} other {The}} tag {tag} has a "{attribute}" that is not valid.',
    noTile: '{dealt, select, true {In or after {round}, the} other {The}} tag {tag} names no tile.',
    outsideRound:
      '{dealt, select, true {In or after {round}, the} other {The}} tag {tag} is outside any round.',
  },
  tenhou6: {
    notAList: 'Round {number} of the log is not a list.',
    noEnding: 'Round {number} of the log has no ending, yet another round follows.',
    notATile: '{part}: {text} is not a tile.',
    notASet: '{part}: {text} is not a set.',
    notAQuad: '{part}: {text} is not a quad.',
    noDraw: '{round}, turn {turn}: player {player} discards without a draw.',
    noOrder: '{round}, turn {turn}: the moves listed for player {player} do not fit those of the others.',
  },
  saved: {
    notATile: 'The saved game holds {text}, which is not a tile.',
    notAMove: 'The saved game holds {text}, which is not a move.',
  },
} as const
