/** Works out a room's rules from what its wins were paid. The log's numbers only choose rules: the engine still scores. */
import { endOf, settle } from '@main/engine/game/settle'
import type { Table, Winner } from '@main/engine/game/table'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import { scoreWin } from '@main/engine/riichi/score'
import type { Seat } from '@shared/mahjong/game'
import { everyOption, lacksASeat, resolveRules, type Rules } from '@shared/mahjong/rules'
import type { Round } from './game'

/** Null where the log does not say. People who type a log often leave a win's changes at zero. */
export const recordedChanges = ({ wins, changes }: Round): number[] | null =>
  wins.length && !changes?.some(Boolean) ? null : changes

/**
 * Whether the log paid a winner, or with no `winner` the whole table, as the engine does. Logs differ on riichi sticks:
 * some count those that were put down in the round, and some count none.
 */
export function paysAlike(table: Table, round: Round, winner?: Seat): boolean {
  const recorded = recordedChanges(round)
  if (!recorded) return true
  const { changes } = settle(table)
  const { winners } = endOf(table)
  const seats = winner !== undefined && winners.length > 1 ? [winner] : [...changes.keys()]
  const leftOut = [
    () => 0,
    (seat: Seat) => table.start.scores[seat]! - table.seats[seat]!.score,
    (seat: Seat) => (winners.find((each) => each.seat === seat)?.win.sticks ?? 0) * STICK_POINTS,
  ]
  return leftOut.some((sticks) => seats.every((seat) => changes[seat]! - sticks(seat) === recorded[seat]))
}

/** The options that a room may set otherwise, the likeliest first, each with the wins whose score it can change. */
const OPTIONS = {
  kiriage: ({ score }) => !score.yakuman,
  doubleWindFu: ({ win }) => win.position.seat === win.position.roundWind,
  countedYakuman: ({ score }) => score.han >= 13,
  ippatsu: ({ win }) => win.flags.includes('ippatsu'),
  uraDora: ({ win }) => win.ura.length > 0,
  quadDora: ({ win }) => win.position.indicators.length > 1,
  openTanyao: ({ score }) => !score.closed && score.yaku.some(({ id }) => id === 'tanyao'),
  doubleYakuman: ({ score }) => score.yakuman > 0,
  stackYakuman: ({ score }) => score.yakuman > 0,
  sharedSelfDraw: ({ win }) => win.tsumo && lacksASeat(win.position.rules),
} satisfies Partial<Record<keyof Rules, (winner: Winner) => boolean>>

type HouseOption = keyof typeof OPTIONS

function flipped(usual: Rules, options: HouseOption[]): Partial<Rules> {
  const values = everyOption(usual)
  const other = (option: HouseOption) =>
    option === 'doubleWindFu' ? (values[option] === 4 ? 2 : 4) : !values[option]
  return Object.fromEntries(options.map((option) => [option, other(option)]))
}

/** How many of the round's wins these rules pay otherwise than the log. Rules that leave a win no yaku are ruled out. */
function disputesUnder(rules: Rules, table: Table, round: Round): number {
  const winners: Winner[] = []
  for (const winner of endOf(table).winners) {
    const score = scoreWin({ ...winner.win, position: { ...winner.win.position, rules } })
    if (!score.ok) return Infinity
    winners.push({ ...winner, score: score.value })
  }
  const rescored: Table = { ...table, rules, phase: { name: 'over', winners, draw: null } }
  return winners.filter(({ seat }) => !paysAlike(rescored, round, seat)).length
}

interface PlayedRound {
  round: Round
  /** At its end. */
  table: Table
}

/**
 * The fewest changes to the `usual` rules that explain the most wins. The rounds must have been played with open
 * tanyao, ippatsu and every dora, so that the tables hold all that any rules could count.
 */
export function houseRulesOf(usual: Rules, played: PlayedRound[]): Partial<Rules> {
  const options = Object.keys(OPTIONS) as HouseOption[]
  const won = played
    .filter(({ round }) => round.wins.length)
    .map(({ round, table }) => ({
      round,
      table,
      depends: options.filter((option) => endOf(table).winners.some(OPTIONS[option])),
      known: new Map<string, number>(),
    }))
  const disputes = (changed: HouseOption[]): number =>
    won.reduce((sum, { round, table, depends, known }) => {
      const felt = changed.filter((option) => depends.includes(option))
      if (!known.has(felt.join()))
        known.set(
          felt.join(),
          disputesUnder(resolveRules({ ...usual, ...flipped(usual, felt) }), table, round),
        )
      return sum + known.get(felt.join())!
    }, 0)

  if (disputes([]) === 0) return {}
  const [best] = options
    .filter((option) => won.some(({ depends }) => depends.includes(option)))
    .reduce<HouseOption[][]>((sets, option) => [...sets, ...sets.map((set) => [...set, option])], [[]])
    .map((changed) => ({ changed, count: disputes(changed) }))
    .sort((a, b) => a.count - b.count || a.changed.length - b.changed.length)
  return flipped(usual, best!.changed)
}
