import type { DatabaseSync, SQLOutputValue, StatementSync } from 'node:sqlite'

export type Row = Record<string, SQLOutputValue>

/** Gives the statement for some SQL, prepared once. */
export type Sql = (text: string) => StatementSync

export function statementsOn(database: DatabaseSync): Sql {
  const prepared = new Map<string, StatementSync>()
  return (text) => prepared.get(text) ?? prepared.set(text, database.prepare(text)).get(text)!
}

export const jsonIn = (value: SQLOutputValue | undefined): unknown => JSON.parse(String(value))
