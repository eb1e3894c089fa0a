import { nextRound } from '@main/engine/game/settle'
import { firstRound, newTable, rulesetOf } from '@main/engine/game/table'
import { shuffledWall } from '@main/engine/game/wall'
import { seededRandom } from '@main/engine/random'
import { coachPlayer } from '@main/players/coach'
import { playRound } from '@main/players/player'
import { STRONG_PLAY } from '@shared/app/games'
import { SEATS } from '@shared/mahjong/game'
import { describeFares, fareOf, meanOf, type Fare } from '../coach/rates'
import type { Row } from '../measure'

const ROUNDS = 1000
/** Mortal's rates against akochan, as Mortal's documentation gives them. */
const STRONG = { ...STRONG_PLAY, draws: 0.17 }

export default {
  id: 'four-coaches',
  what: 'the widest gap between a rate among four coaches and in strong play, in percentage points',
  target: { atMost: 5 },
  onlyByName: true,
  measure() {
    const [ruleset, random, coach] = [rulesetOf(), seededRandom('four coaches'), coachPlayer('full')]
    const fares: Fare[] = []
    for (let round = 0, start = firstRound(ruleset); round < ROUNDS; round++) {
      const table = newTable(ruleset, start, shuffledWall(ruleset.variant, ruleset.rules, random))
      Array.from(
        playRound(
          table,
          SEATS.map(() => coach),
        ),
      )
      fares.push(...SEATS.map((seat) => fareOf(table, seat)))
      start = nextRound(table) ?? firstRound(ruleset)
    }
    const gaps = Object.entries(STRONG).map(([name, strong]) => ({
      name,
      ratio: 100 * Math.abs(meanOf(fares, name) - strong),
      detail: `strong play has ${Math.round(100 * strong)}%`,
    }))
    return [...gaps, { name: 'rounds', ratio: ROUNDS, detail: describeFares(fares), aside: true }]
  },
} satisfies Row
