import { reviewDecisions } from '@main/logs/review'
import { isClearLoss } from '@main/players/coach/verdict'
import { SEATS } from '@shared/mahjong/game'
import { loggedGames } from '../coach/logs'
import type { Row } from '../measure'

export default {
  id: 'flags',
  what: "the percentage of strong players' decisions that a review calls mistakes",
  target: { atMost: 2 },
  onlyByName: true,
  measure() {
    const verdicts = loggedGames().flatMap(({ game }) =>
      SEATS.flatMap((seat) => reviewDecisions(game, seat).map(({ verdict }) => verdict)),
    )
    const flagged = verdicts.filter(isClearLoss).length
    return [
      {
        name: 'flagged',
        ratio: (100 * flagged) / verdicts.length,
        detail: `${flagged} of ${verdicts.length}`,
      },
    ]
  },
} satisfies Row
