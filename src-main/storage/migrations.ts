/**
 * The history: rows are added and never changed, and their ids are unique across computers. `stamp` orders the
 * attempts and acts together: it is the time, but always after every stamp before it, whatever the clock says.
 */
const LOGS = `
  CREATE TABLE sessions (
    id TEXT PRIMARY KEY,
    started_at INTEGER NOT NULL,
    length TEXT NOT NULL,
    kind TEXT,
    level INTEGER,
    theme TEXT
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE attempts (
    id TEXT NOT NULL PRIMARY KEY,
    stamp INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    mode TEXT NOT NULL,
    item_id TEXT,
    answered_at INTEGER NOT NULL,
    day INTEGER NOT NULL,
    duration_ms INTEGER NOT NULL,
    slow INTEGER NOT NULL,
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    themes TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    verdict TEXT NOT NULL,
    cost REAL NOT NULL
  ) STRICT;
  CREATE INDEX attempts_in_order ON attempts (stamp, id);

  CREATE TABLE review_acts (
    id TEXT NOT NULL PRIMARY KEY,
    stamp INTEGER NOT NULL,
    item_id TEXT NOT NULL,
    acted_at INTEGER NOT NULL,
    day INTEGER NOT NULL,
    act TEXT NOT NULL
  ) STRICT;
  CREATE INDEX review_acts_in_order ON review_acts (stamp, id);`

/** Worked out from the history, and rebuilt from it at will. */
const DERIVED = `
  CREATE TABLE review_items (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    queued INTEGER NOT NULL,
    due_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    item TEXT NOT NULL
  ) STRICT;
  CREATE INDEX queue_by_due_day ON review_items (due_day) WHERE queued;
  CREATE INDEX queue_by_last_day ON review_items (last_day) WHERE queued;

  CREATE TABLE notebook (
    scope TEXT NOT NULL,
    status TEXT NOT NULL,
    size TEXT NOT NULL,
    day INTEGER NOT NULL,
    number INTEGER NOT NULL,
    cost INTEGER NOT NULL,
    PRIMARY KEY (scope, status, size, day, number)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX notebook_by_cost ON notebook (scope, status, size, cost, day, number);

  CREATE TABLE skills (
    kind TEXT PRIMARY KEY,
    skill TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE daily_totals (
    day INTEGER NOT NULL,
    kind TEXT NOT NULL,
    answers INTEGER NOT NULL,
    reviews INTEGER NOT NULL,
    first_tries INTEGER NOT NULL,
    first_tries_right INTEGER NOT NULL,
    first_tries_ms INTEGER NOT NULL,
    rating REAL,
    PRIMARY KEY (day, kind)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE runs (
    session_id TEXT PRIMARY KEY,
    score INTEGER NOT NULL,
    missed INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE best_runs (
    length TEXT NOT NULL,
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    score INTEGER NOT NULL,
    day INTEGER NOT NULL,
    PRIMARY KEY (length, kind, level)
  ) STRICT, WITHOUT ROWID;`

/**
 * An id is a hash of the game's moves, so it is the same on every computer. `beginnings` are the ids of the game
 * cut short after each earlier round, and `opening` is that of its first round alone. `game_reviews` is a cache.
 */
const GAMES = `
  CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    opening TEXT NOT NULL,
    imported_at INTEGER NOT NULL,
    source TEXT NOT NULL,
    seat INTEGER,
    header TEXT NOT NULL,
    beginnings TEXT NOT NULL,
    rounds TEXT NOT NULL
  ) STRICT;
  CREATE INDEX games_by_opening ON games (opening);

  CREATE TABLE game_reviews (
    game_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    judge INTEGER NOT NULL,
    review TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
  ) STRICT;`

/** `problem_ids` are made from `problems`, in their order. `set_answers` is a log: it says which attempts were made in a set. */
const SETS = `
  CREATE TABLE problem_sets (
    id TEXT NOT NULL PRIMARY KEY,
    origin TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    problem_ids TEXT NOT NULL,
    problems TEXT NOT NULL
  ) STRICT;

  CREATE TABLE set_answers (
    id TEXT NOT NULL PRIMARY KEY,
    set_id TEXT NOT NULL,
    problem_id TEXT NOT NULL
  ) STRICT;
  CREATE INDEX set_answers_by_set ON set_answers (set_id);

  ALTER TABLE attempts ADD authored TEXT;`

/** Entry n takes a database from format n to n + 1. A released entry is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (
     name TEXT PRIMARY KEY,
     value TEXT NOT NULL
   ) STRICT;
   ${LOGS}
   ${GAMES}
   ${DERIVED}`,
  'ALTER TABLE attempts ADD help TEXT',
  SETS,
]
