/** How often a player wins, deals in, calls and declares riichi, over many rounds. */
import { endOf, settle } from '@main/engine/game/settle'
import type { Table } from '@main/engine/game/table'
import type { Seat } from '@shared/mahjong/game'
import { isOpen } from '@shared/mahjong/hand'

export function fareOf(table: Table, seat: Seat) {
  const { winners, draw } = endOf(table)
  const points = settle(table).scores[seat] - table.start.scores[seat]
  const wins = winners.some((winner) => winner.seat === seat)
  return {
    points,
    wins: Number(wins),
    gain: wins ? points : 0,
    dealIns: Number(winners.some((winner) => winner.from === seat && winner.seat !== seat)),
    calls: Number(isOpen(table.seats[seat].hand)),
    riichi: Number(table.seats[seat].riichi !== null),
    draws: Number(draw !== null),
  }
}
export type Fare = ReturnType<typeof fareOf>

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, each) => sum + each, 0) / values.length

export function standardError(values: readonly number[]): number {
  const middle = mean(values)
  return Math.sqrt(mean(values.map((each) => (each - middle) ** 2)) / (values.length - 1))
}

export const meanOf = (fares: Fare[], field: keyof Fare): number => mean(fares.map((fare) => fare[field]))

export function describeFares(fares: Fare[]): string {
  const rates = (['wins', 'dealIns', 'calls', 'riichi', 'draws'] as const).map(
    (field) => `${field} ${(100 * meanOf(fares, field)).toFixed(1)}%`,
  )
  return `${rates.join(', ')}, a win gains ${Math.round(meanOf(fares, 'gain') / meanOf(fares, 'wins'))}`
}
