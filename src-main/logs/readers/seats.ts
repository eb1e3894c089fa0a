/** Every format has room for four players, and a game of three leaves the last place empty, or leaves it out. */
import { FEWEST_SEATS } from '@shared/mahjong/game'
import { ok } from '@shared/result'
import type { ReadGame, Round } from '../game'

export const isThreeHanded = ({ hands }: Pick<Round, 'hands'>): boolean => !hands[FEWEST_SEATS]?.length

const firstThree = <Item>(bySeat: Item[]): Item[] => bySeat.slice(0, FEWEST_SEATS)

/** Most of its rounds say how many played, so that one damaged deal does not. */
export function withoutEmptySeat(game: ReadGame): ReadGame {
  const sound = game.rounds.flatMap((round) => (round.ok ? round.value : []))
  if (2 * sound.filter(isThreeHanded).length <= sound.length) return game
  const rounds = game.rounds.map((round) => {
    if (!round.ok || !isThreeHanded(round.value)) return round
    const { hands, scores, changes } = round.value
    return ok({
      ...round.value,
      hands: firstThree(hands),
      scores: firstThree(scores),
      changes: changes && firstThree(changes),
    })
  })
  return { ...game, names: firstThree(game.names), rounds }
}
