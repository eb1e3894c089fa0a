import { areaUnderCurve, heldTiles } from '../coach/logs'
import type { Row } from '../measure'

export default {
  id: 'danger-ranking',
  what: 'how well risk ranks the tiles held against a lone riichi in the logs (AUC), safe tiles left out',
  target: { atLeast: 0.65 },
  onlyByName: true,
  measure: () =>
    Object.entries(heldTiles()).map(([name, tiles]) => ({
      name,
      ratio: areaUnderCurve(tiles),
      detail: `${tiles.length} tiles`,
      aside: name !== 'riichi',
    })),
} satisfies Row
