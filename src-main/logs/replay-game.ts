/** Replays a whole game under the rules that its results show, and says what a reader should know of it. */
import { endOf, finalResults, nextRound, settle } from '@main/engine/game/settle'
import type { Table } from '@main/engine/game/table'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import { inRiichi } from '@main/engine/win'
import { writeWin } from '@main/engine/write-position'
import type { Ending, LoggedWin, OpenGame } from '@shared/app/games'
import { lastRoundOf, ROUNDS_A_WIND, seatAfter, seatsIn } from '@shared/mahjong/game'
import { differingOptions, type Rules } from '@shared/mahjong/rules'
import { formatTiles } from '@shared/notation'
import { message, type Message } from '@shared/text/message'
import { roundTitle, ruleName, seatName } from '@shared/text/names'
import type { Game, Round } from './game'
import { houseRulesOf, paysAlike, recordedChanges } from './house-rules'
import { replayRound, rulesetFor } from './replay'

export interface ReplayedGame {
  /** With its `houseRules`. */
  game: Game
  /** One for each round. */
  endings: Ending[]
  /** The scores after the last round, with the leftover sticks. */
  final: number[]
}

function endingOf(table: Table, round: Round): Ending {
  const { winners, draw } = endOf(table)
  const { changes, scores } = settle(table)
  const wins = round.wins.map(({ seat, from }): LoggedWin => {
    const { win, score } = winners.find((winner) => winner.seat === seat)!
    const request = { ...writeWin(win), ura: formatTiles(win.ura), sticks: win.sticks }
    return { seat, from, request, score, disputed: !paysAlike(table, round, seat) }
  })
  return { wins, draw, changes, scores, recorded: paysAlike(table, round) ? null : recordedChanges(round) }
}

/** Plays a round before the room's rules are known. An open tanyao that won was allowed, whatever the header says. */
export const tryRound = (game: Game, round: Round): Table =>
  replayRound({ ...game, houseRules: { openTanyao: true } }, round)

/** `tried` has the table that `tryRound` gives for each round. */
export function replayGame(
  logged: Game,
  tried = logged.rounds.map((round) => tryRound(logged, round)),
): ReplayedGame {
  const played = logged.rounds.map((round, at) => ({ round, table: tried[at]! }))
  const game = { ...logged, houseRules: houseRulesOf(rulesetFor(logged).rules, played) }
  const isAsTried = !differingOptions(rulesetFor(game).rules, tried[0]!.rules).length
  const tables = isAsTried ? tried : game.rounds.map((round) => replayRound(game, round))
  return {
    game,
    endings: tables.map((table, at) => endingOf(table, game.rounds[at]!)),
    final: finalResults(tables.at(-1)!).map(({ score }) => score),
  }
}

/** The scores with which the players left the last round, even where no rules explain its result. */
export function lastScores(endings: Ending[]): number[] {
  const { scores, changes, recorded } = endings.at(-1)!
  return recorded ? scores.map((score, seat) => score - changes[seat]! + recorded[seat]!) : scores
}

const hasTwoWinds = ({ title, rounds }: Game, goal: number): boolean =>
  /南|South/.test(title) ||
  rounds.some(({ number, scores }) => number >= ROUNDS_A_WIND && Math.max(...scores) >= goal)

/** A log does not give its room's starting score, so that is taken from the scores. */
export function lastRoundIn(logged: Game): OpenGame['lastRound'] {
  const { rules, game: preset } = rulesetFor(logged)
  const { number, dealer, honba, sticks, scores } = logged.rounds.at(-1)!
  const startingScore = Math.round(
    scores.reduce((sum, score) => sum + score, sticks * STICK_POINTS) / scores.length,
  )
  const winds = hasTwoWinds(logged, preset.goal!) ? 2 : 1
  const game = { ...preset, winds, startingScore, countedFrom: Math.max(preset.countedFrom, startingScore) }
  if (number < lastRoundOf(game)) return null
  const byWind = seatsIn(scores).map((steps) => scores[seatAfter(dealer, steps, scores.length)]!)
  return { standing: { number, honba, sticks, scores: byWind, rules, game }, dealer }
}

/** Whether a game of one wind or of two can end with `table`, that of the last round, in a room with or without extra rounds. */
export function reachesAnEnd(game: Game, table = tryRound(game, game.rounds.at(-1)!)): boolean {
  const { rounds } = game
  const last = rounds.at(-1)!
  const { goal } = table.game
  const endsBelowZero = rounds.every(({ scores }) => Math.min(...scores) >= 0)
  return (hasTwoWinds(game, goal!) ? [2] : [1, 2]).some((winds) => {
    const isAllLast = last.number === lastRoundOf({ ...table.game, winds })
    return !nextRound({ ...table, game: { ...table.game, winds, endsBelowZero, goal: isAllLast ? 0 : goal } })
  })
}

/** Nothing where the game was played by its site's usual rules. */
export function houseRulesNote({ houseRules = {} }: Game): Message[] {
  const rules = (Object.keys(houseRules) as (keyof Rules)[]).map((option) => ruleName(houseRules, option))
  return rules.length ? [message('replayNotes.houseRules', { rules: { and: rules } })] : []
}

/** A warning for each result that no rules explain. */
export const disputeWarnings = ({ game, endings }: ReplayedGame): Message[] =>
  endings.flatMap(({ wins, changes, recorded }, at) => {
    if (!recorded) return []
    const round = roundTitle(game.rounds[at]!)
    const disputed = wins.filter((win) => win.disputed)
    if (!disputed.length) return message('replayWarnings.disputedChanges', { round })
    return disputed.map(({ seat, request }) =>
      message('replayWarnings.disputedWin', {
        round,
        player: seatName(game.names, seat),
        recorded: recorded[seat]!,
        scored: changes[seat]!,
        lacksUra:
          inRiichi({ flags: request.flags ?? [] }) &&
          !game.rounds[at]!.ura.length &&
          recorded[seat]! > changes[seat]!,
      }),
    )
  })
