/** What the system draws for Machi, the menus and the dialogs, and what is said when the window itself fails. */

/** An `&` marks the letter that opens a menu. */
export const menu = {
  file: '&File',
  edit: '&Edit',
  view: '&View',
  go: '&Go',
  help: '&Help',
  commands: {
    about: 'About Machi',
    'import-games': 'Import games…',
    'import-folder': 'Import a folder of games…',
    'open-set': 'Open a problem set…',
    'paste-question': 'Ask a copied question',
    'copy-question': 'Copy this question',
    keys: 'Keys',
    glossary: 'Glossary',
  },
  /** Electron's own labels capitalise every word, which Machi's do not. */
  roles: {
    selectAll: 'Select all',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Actual size',
    togglefullscreen: 'Full screen',
  },
  openLog: 'Open the error log',
  openDataFolder: 'Open the data folder',
  cannotOpen: 'The system could not open {path} ({reason}).',
} as const

export const fileDialog = {
  importLogs: 'Import game logs',
  importFolder: 'Import a folder of game logs',
  kinds: {
    all: 'All files',
    logs: 'Game logs',
    json: 'Machi export',
    csv: 'Spreadsheet',
    set: 'Machi problem set',
    pdf: 'PDF',
    sqlite: 'Machi backup',
  },
} as const

export const launchFlags = {
  kind: '--drill takes one of: {kinds}.',
  level: '--level takes a number from 1 to 5.',
  seed: '--seed takes a whole number.',
} as const

export const appFailure = {
  cannotStart: 'Machi cannot start',
  foreignCaller: 'Only Machi’s own page may call it.',
  unknownCall: 'There is no such call.',
  restarted: {
    crashed: 'Machi’s window crashed, and was started again. Every answer that you gave is saved.',
    hung: 'Machi’s window stopped responding, and was started again. Every answer that you gave is saved.',
  },
  crashing: {
    message: 'Machi’s window keeps crashing.',
    detail: 'Every answer that you gave is saved. The error log is {file}',
    retry: 'Try again',
    quit: 'Quit',
  },
  hung: {
    message: 'Machi’s window is not responding.',
    detail: 'Every answer that you gave is saved. Starting it again ends the session that is under way.',
    wait: 'Wait',
    restart: 'Start it again',
  },
} as const

export const workerFailure = {
  cancelled: 'The job was cancelled.',
  stopped: "Machi's engine stopped. It will restart when you try again.",
  error: "Machi's engine stopped with an error ({cause}). It will restart when you try again.",
  silent: "Machi's engine gave no answer within {seconds} seconds. It will restart when you try again.",
} as const
