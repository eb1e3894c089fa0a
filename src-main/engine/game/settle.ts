/** Hands a table whose round is over to the ledger. */
import type { FinalResult } from '@shared/mahjong/game'
import {
  isExhaustive,
  resultsAfter,
  roundAfter,
  settlementOf,
  type PaidWin,
  type RoundEnd,
  type Settlement,
} from './ledger'
import { nagashiSeats } from './play'
import type { RoundStart, Table, TablePhase, Winner } from './table'

export function endOf({ phase }: Table): Extract<TablePhase, { name: 'over' }> {
  if (phase.name !== 'over') throw new Error('The round is not over.')
  return phase
}

function paidWin({ game, seats }: Table, { seat, from, win, score }: Winner): PaidWin {
  const liable = game.liableFor.flatMap((id) => {
    const [payer, yaku] = [seats[seat]!.liable[id], score.yaku.find((each) => each.id === id)]
    return payer !== undefined && yaku ? { payer, multiple: yaku.han } : []
  })
  return {
    seat,
    from,
    value: score.payout,
    honba: win.honba,
    sticks: win.sticks,
    yakuman: score.yakuman,
    liable,
  }
}

function roundEndOf(table: Table): RoundEnd {
  const { start, seats, sticks, rules, game } = table
  const { winners, draw } = endOf(table)
  return {
    ...start,
    scores: seats.map(({ score }) => score),
    sticks,
    rules,
    game,
    winners: winners.map((winner) => paidWin(table, winner)),
    draw,
    ready: seats.flatMap(({ waits }, seat) => (waits.length ? seat : [])),
    nagashi: isExhaustive(draw) ? nagashiSeats(table) : [],
  }
}

export const settle = (table: Table): Settlement => settlementOf(roundEndOf(table))

export const nextRound = (table: Table): RoundStart | null => roundAfter(roundEndOf(table))

export const finalResults = (table: Table): FinalResult[] => resultsAfter(roundEndOf(table))
