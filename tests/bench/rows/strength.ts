import { SEATS } from '@shared/mahjong/game'
import { playDuel } from '../coach/duel'
import { describeFares, fareOf, meanOf, standardError, type Fare } from '../coach/rates'
import type { Row } from '../measure'

const WALLS = 500
const WALLS_A_REPORT = 25

export default {
  id: 'strength',
  what: 'points a round, for one coach against three players of @kobalab/majiang-ai',
  target: { atLeast: 0 },
  onlyByName: true,
  measure() {
    const [ours, theirs, byWall]: [Fare[], Fare[], number[]] = [[], [], []]
    // The four rounds on one wall are not independent, so the error is taken over the walls.
    const summary = () => `${ours.length} rounds, standard error ${standardError(byWall).toFixed(0)}`
    for (let wall = 0; wall < WALLS; wall++) {
      for (const coachSeat of SEATS) {
        const table = playDuel(wall, coachSeat)
        for (const seat of SEATS) (seat === coachSeat ? ours : theirs).push(fareOf(table, seat))
      }
      byWall.push(meanOf(ours.slice(-SEATS.length), 'points'))
      if (byWall.length % WALLS_A_REPORT === 0)
        console.error(`${meanOf(ours, 'points').toFixed(0)} after ${summary()}`)
    }
    return [
      { name: 'the coach', ratio: meanOf(ours, 'points'), detail: `${summary()}; ${describeFares(ours)}` },
      { name: 'each peer', ratio: meanOf(theirs, 'points'), detail: describeFares(theirs), aside: true },
    ]
  },
} satisfies Row
