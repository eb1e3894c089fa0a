/** What a player's games show when they are taken together. */
import { RECENT_GAMES, type AcrossGames, type GameSummary, type Tally } from '@shared/app/games'
import { DECISION_SORTS, HABITS, totalCosts, type DecisionSort, type HabitCost } from '@shared/app/habits'
import { placeAmong, SEATS } from '@shared/mahjong/game'

export interface TalliedGame extends Pick<GameSummary, 'day' | 'scores' | 'cutShort'> {
  seat: number
  tally: Tally
}

/** More games than this share the points of the chart. */
const MOST_POINTS = 12

const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0)

/** The tallies are given the latest first. A habit that has been mended drops out as new games come. */
export const recentHabits = (tallies: Tally[]): HabitCost[] =>
  totalCosts(tallies.slice(0, RECENT_GAMES).flatMap(({ habits }) => habits))

/** The oldest first. Each point is the mean of a run of games, and the last run is a whole one. */
function trendOf(games: TalliedGame[]): AcrossGames['trend'] {
  const size = Math.ceil(games.length / MOST_POINTS)
  return Array.from({ length: Math.ceil(games.length / size) }, (_, at) => {
    const run = games.slice(at * size, (at + 1) * size)
    const costs = run.flatMap(({ tally }) => tally.habits)
    const lostOn = (sort: DecisionSort): number =>
      sum(costs.filter(({ habit }) => HABITS[habit].sort === sort).map(({ lost }) => lost)) / run.length
    const lost = Object.fromEntries(DECISION_SORTS.map((sort) => [sort, lostOn(sort)]))
    return { day: run[0]!.day, games: run.length, lost: lost as Record<DecisionSort, number> }
  }).reverse()
}

/** For at least one game, the latest first. */
export function acrossGames(games: TalliedGame[]): AcrossGames {
  const tallies = games.map(({ tally }) => tally)
  const rounds = sum(tallies.map((tally) => tally.rounds))
  const rate = (field: keyof AcrossGames['rates']): number =>
    sum(tallies.map((tally) => tally[field])) / rounds
  const places = games.flatMap(({ scores, seat, cutShort }) => (cutShort ? [] : placeAmong(scores, seat)))
  return {
    games: games.length,
    rounds,
    places: SEATS.map((at) => places.filter((place) => place === at + 1).length),
    rates: { wins: rate('wins'), dealIns: rate('dealIns'), riichi: rate('riichi'), calls: rate('calls') },
    habits: recentHabits(tallies),
    trend: trendOf(games),
  }
}
