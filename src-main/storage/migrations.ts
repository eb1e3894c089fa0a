/** Entry n takes a database from format n to n + 1. A released entry is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE settings (
     name TEXT PRIMARY KEY,
     value TEXT NOT NULL
   ) STRICT;

   CREATE TABLE attempts (
     position INTEGER PRIMARY KEY,
     id TEXT NOT NULL UNIQUE,
     session_id TEXT NOT NULL,
     retry_of TEXT,
     answered_at INTEGER NOT NULL,
     duration_ms INTEGER NOT NULL,
     kind TEXT NOT NULL,
     level INTEGER NOT NULL,
     themes TEXT NOT NULL,
     question TEXT NOT NULL,
     answer TEXT NOT NULL,
     verdict TEXT NOT NULL,
     cost REAL NOT NULL
   ) STRICT;
   CREATE INDEX mistakes ON attempts (position) WHERE verdict <> 'best' AND retry_of IS NULL;
   CREATE INDEX retries ON attempts (retry_of) WHERE retry_of IS NOT NULL;`,
]
