import { meldTiles } from '@shared/hand'
import { parseHand } from '@shared/notation'
import type { PositionRequest } from '@shared/position'
import { ok, unwrap, type Result } from '@shared/result'
import type { Study } from '@shared/study'
import { COPIES, KIND_COUNT } from '@shared/tiles'
import { analyse } from './analyse'
import { arrange } from './arrange'
import { finishedHand } from './jokers'
import { readPosition } from './read-position'

export function study(request: PositionRequest): Result<Study> {
  const read = readPosition(request)
  if (!read.ok) return read
  const position = read.value
  const { hand, seen } = position
  const analysis = analyse(position)
  const waits = analysis.turn === 'draw' && analysis.shanten === 0 ? analysis.prospect.accepts : []
  // Wild tiles in the hand are jokers in the position, but they did come out of the wall.
  const held = unwrap(parseHand(request.hand)).tiles.length + meldTiles(hand).length
  return ok({
    analysis,
    unseen: KIND_COUNT * COPIES - held - seen.length,
    waits: waits.map((wait) => ({ ...wait, finished: finishedHand(position, wait.kind)! })),
    nearest: hand.jokers.length ? null : arrange(hand),
  })
}
