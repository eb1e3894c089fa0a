import { discardTable } from '@main/engine/analyse'
import { randomOf } from '../../oracle/random-hands'
import { deal, SORTS, type Sort } from '../hands'
import { formatTime, meanTime, median, warmUp, type Figure, type Row } from '../measure'

const HANDS_A_ROUND = 1000
const WARM_UP_HANDS = 50_000
const ROUNDS = 15

function measureSort(sort: Sort, variant: 'taiwan' | 'fuzhou'): Figure {
  const random = randomOf(16)
  const dealIn = (game) => deal(random, sort, [], game)
  const timeIn = (game) =>
    meanTime(
      Array.from({ length: HANDS_A_ROUND }, () => dealIn(game)),
      discardTable,
    )
  for (const game of ['riichi', variant]) warmUp(WARM_UP_HANDS, () => discardTable(dealIn(game)))
  const rounds = Array.from({ length: ROUNDS }, () => [timeIn(variant), timeIn('riichi')])
  const [long, short] = [0, 1].map((at) => median(rounds.map((round) => round[at])))
  return {
    name: `${variant}, ${sort}`,
    ratio: long / short,
    detail: `17 tiles ${formatTime(long)}, 14 tiles ${formatTime(short)}`,
  }
}

export default {
  id: 'sixteen',
  what: 'a discard table for five sets / one for four',
  target: { atMost: 2 },
  measure: () => SORTS.flatMap((sort) => [measureSort(sort, 'taiwan'), measureSort(sort, 'fuzhou')]),
} satisfies Row
