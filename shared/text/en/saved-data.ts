/** What can go wrong with the player's saved data: the database, its backups and its exports. */

export const storageFailure = {
  couldNot: `Machi could not {task, select,
    prepare {keep its data in {folder}}
    open {open its data in {folder}}
    backUp {make a backup}
    readBackup {read that file}
    export {write the export}
    import {import the file}
    other {use its saved data}}: {cause, select,
    damaged {the database is damaged}
    inUse {another program is using the database}
    cannotOpen {the database cannot be opened, and its folder may be read-only}
    diskError {the disk reported an error, and may be full}
    full {the disk is full. Free some space and try again}
    readOnly {the file or its folder is read-only, or belongs to another user}
    tooLarge {the file is too large for this disk}
    busy {another program is using the file. Close it there, or wait a moment, and try again}
    isFolder {that is a folder, not a file}
    gone {the file or its folder is no longer there}
    other {{reason}}}.`,
  damaged: 'The database is damaged.',
  lost: 'The database is missing or empty.',
  emptyFile: 'The file is empty.',
  foreign: 'The file is not a Machi database.',
  otherTables: 'The database does not have Machi’s tables.',
  newer:
    'The database is from a newer Machi (format {format}; this one reads up to {newest}). Update Machi to open it. It has not been changed.',
  stillInUse: 'The database is still in use. Try again in a moment.',
  badBackup: 'That file is damaged, or is not a Machi backup. Nothing was changed.',
  ownDatabase: 'That is the database which Machi is using. Choose another file.',
  changedMeanwhile: 'Your data changed during the import, so nothing was imported. Try again.',
} as const

export const badExport = {
  /** `why` is one of the sentences below. */
  refused: '{why} Nothing was imported.',
  notAnExport: 'The file is not a Machi export.',
  badVersion: 'The file is not a Machi export: Machi has never used its version number.',
  notAList: 'The file is not a Machi export: "{field}" is not a list.',
  strayField: 'The file is not a Machi export: it has a field {field}.',
  missingField: 'The file is not a Machi export: it has no field "{field}".',
  notText: 'The file is not a Machi export: it is not UTF-8 or UTF-16 text.',
  backup: 'The file is a backup, not an export. Open it with “Restore from a file”.',
  newer:
    'The export is from a newer Machi (version {version}; this one reads {newest}). Update Machi to import it.',
  longRecord:
    'The file has a record of more than {most} MB {record, plural, =0 {near its start} other {after record {record} of "{list}"}}.',
  notJson:
    'The file is not valid JSON {record, plural, =0 {near its start} other {after record {record} of "{list}"}}.',
  cutShort:
    'The file is cut short {record, plural, =0 {near its start} other {after record {record} of "{list}"}}.',
  inSettings: 'In "settings": {why}',
  inRecord: 'Record {record} of "{list}": {why}',
  badRounds: '{why}',
  notOfDrill: {
    question: 'It is not a valid question for the {kind} drill.',
    answer: 'It is not a valid answer for the {kind} drill.',
  },
} as const

/** What a screen asked for, and is not there. */
export const notFound = {
  session: 'That session has ended.',
  answer: 'That answer is no longer saved.',
  question: 'That question is no longer saved.',
  item: 'That question is not in the notebook.',
  game: 'That game is no longer saved.',
  backup: 'That backup is no longer there.',
} as const

/** Where a session's questions come from, and why there may be none. */
export const questionSource = {
  review: 'Review',
  retry: 'Retry',
  variant: 'Variant',
  noSubject: 'Today has no subject to ask about. Choose one in Settings.',
  nothingDue: 'Nothing is due for review.',
  unknownTheme: '{drill} has no theme called "{theme}".',
  notInGame: '{game} has no questions on "{theme}".',
  noneOnTheme: 'No question on "{theme}" was found with these settings.',
} as const
