import { reviewOfPlay, WEAK_PLAYERS } from '../../oracle/games/weak'
import type { Row } from '../measure'

const ROUNDS = 300

export default {
  id: 'weak-players',
  what: "the share of a weakened player's lost points that the review lays to the planted habit",
  target: { atLeast: 0.5 },
  onlyByName: true,
  measure: () =>
    Object.entries(WEAK_PLAYERS).map(([name, { player, habit }]) => {
      const { decisions, flagged, habits } = reviewOfPlay(player, ROUNDS)
      const lostOn = (costs) => costs.reduce((sum, { lost }) => sum + lost, 0)
      const list = habits.map((each) => `${each.habit} ${each.lost}`).join(', ')
      return {
        name,
        ratio: lostOn(habits.filter((each) => each.habit === habit)) / lostOn(habits),
        detail: `${flagged} of ${decisions} decisions flagged (${((100 * flagged) / decisions).toFixed(1)}%): ${list}`,
      }
    }),
} satisfies Row
