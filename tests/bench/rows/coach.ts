import { playDuel, type Times } from '../coach/duel'
import { mean } from '../coach/rates'
import { formatTime, median, type Row } from '../measure'

const WARM_UP_ROUNDS = 8
const ROUNDS = 32

function timesOf(firstWall: number, rounds: number): Times {
  const times = { ours: [], peer: [] }
  for (let round = 0; round < rounds; round++) playDuel(firstWall + round, round % 4, times)
  return times
}

export default {
  id: 'coach',
  what: "the coach's time for a decision / that of @kobalab/majiang-ai, in the same rounds",
  target: { atMost: 0.5 },
  measure() {
    timesOf(ROUNDS, WARM_UP_ROUNDS)
    const { ours, peer } = timesOf(0, ROUNDS)
    return Object.entries({ mean, median }).map(([name, average]) => ({
      name,
      ratio: average(ours) / average(peer),
      detail: `ours ${formatTime(average(ours))}, peer ${formatTime(average(peer))}`,
      aside: average === median,
    }))
  },
} satisfies Row
