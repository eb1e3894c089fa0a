import { heldTiles } from '../coach/logs'
import type { Row } from '../measure'

export default {
  id: 'danger-hits',
  what: 'by how many per cent the predicted hits on a lone riichi in the logs miss the actual ones',
  target: { atMost: 15 },
  onlyByName: true,
  measure: () =>
    Object.entries(heldTiles()).map(([name, tiles]) => {
      const predicted = tiles.reduce((sum, { risk }) => sum + risk, 0)
      const actual = tiles.filter(({ hits }) => hits).length
      const detail = `${predicted.toFixed(0)} predicted, ${actual} actual`
      return { name, ratio: 100 * Math.abs(predicted / actual - 1), detail, aside: name !== 'riichi' }
    }),
} satisfies Row
