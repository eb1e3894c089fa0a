import type { TableText } from '@shared/drills/table'
import { tilesOfTable } from '@shared/drills/table-tiles'
import { shortRisk, type Danger } from '@shared/mahjong/coach'
import { formatTile, kindOf, type Kind } from '@shared/mahjong/tiles'

/** Each kind in the hand with its chance of dealing in to anyone, the safest first. The chances add, as in Defence. */
export const heldRisks = (table: TableText, dangers: Danger[]): { kind: Kind; risk: number }[] =>
  [...new Set(tilesOfTable(table).hand.tiles.map(kindOf))]
    .map((kind) => ({ kind, risk: dangers.reduce((sum, { risks }) => sum + risks[kind]!, 0) }))
    .sort((a, b) => a.risk - b.risk)

/** By piece key, to show over the tiles of the hand. */
export const riskFigures = (table: TableText, dangers: Danger[]): Record<string, string> =>
  Object.fromEntries(heldRisks(table, dangers).map(({ kind, risk }) => [formatTile(kind), shortRisk(risk)]))
