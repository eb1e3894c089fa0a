/** What Analyse shows of a hand or a win. */
import type { WinDoubts, StudiedPosition, StudiedWin, Study } from '@shared/app/study'
import type { FlowerScore, FlowersRequest } from '@shared/mahjong/flowers/score'
import { piecesOf, type Piece } from '@shared/mahjong/hand'
import { outlookKey } from '@shared/mahjong/outlook'
import type { ExplainedWin, WaitValue } from '@shared/mahjong/riichi/score'
import { kindOf } from '@shared/mahjong/tiles'
import { fail, ok, type Failed, type Result } from '@shared/result'
import { message, type Message, type Param } from '@shared/text/message'
import { analyse, prospectOf } from './analyse'
import { arrange } from './arrange'
import { scoreFlowers } from './flowers'
import { readFlowerClaim } from './flowers/claim'
import { finishedHand } from './jokers/finished-hand'
import {
  afterDiscard,
  canBeScored,
  countJokers,
  countUnseen,
  discardedAmong,
  heldPiece,
  playingHand,
  withGoldShown,
  without,
  type Position,
} from './position'
import { readReadyHand, readTypedPosition, readWin } from './read-position'
import { rejectedReadings, scoreWin } from './riichi/score'
import { valueOfWaits, yakulessWaits } from './riichi/waits'
import { unrobbableAmong, type BeforeWin } from './win'

const LABELS = new Map<Param | undefined, Message>([
  ['win', message('calculators.win.tile')],
  ['wild', message('jokerFacts.goldTile')],
  ...(['dora', 'ura', 'ownDiscards', 'seen'] as const).map(
    (field) => [field, message(`analyse.input.${field}`)] as const,
  ),
])

/** A failure names a field as a request does. Analyse calls it by its label on screen. */
function labelled({ error }: Failed): Failed {
  const label = error.id === 'handFaults.inField' && LABELS.get(error.params!.field)
  return label
    ? fail(error.code, 'handFaults.labelled', { label, cause: error.params!.cause! })
    : { ok: false, error }
}

export function readStudied(studied: StudiedPosition): Result<Position> {
  const read = readTypedPosition(studied)
  return read.ok ? read : labelled(read)
}

export function study(studied: StudiedPosition): Result<Study> {
  const read = readStudied(studied)
  if (!read.ok) return read
  const position = read.value
  const { hand } = position
  const named = [...piecesOf(hand), ...piecesOf({ ...playingHand(position), tiles: hand.tiles.map(kindOf) })]
  const analysis = analyse(position)
  const waits = analysis.turn === 'draw' && analysis.shanten === 0 ? analysis.prospect.accepts : []
  const readyDiscards = analysis.turn === 'discard' ? analysis.discards.filter(({ shanten }) => !shanten) : []
  return ok({
    analysis:
      analysis.turn === 'draw'
        ? analysis
        : { ...analysis, discards: analysis.discards.map((row) => withGoldShown(position, row)) },
    unseen: countUnseen(position),
    waits: waits.map((wait) => ({ ...wait, finished: finishedHand(position, wait.kind)! })),
    yakuless: analysis.turn === 'draw' ? yakulessWaits(position, analysis.prospect) : [],
    yakulessAfter: Object.fromEntries(
      readyDiscards.map((row) => [row.key, yakulessWaits(without(position, row.piece), row)]),
    ),
    canBeScored: canBeScored(position),
    furiten: analysis.turn === 'draw' && waits.length ? discardedAmong(position, analysis.prospect) : [],
    furitenAfter: Object.fromEntries(
      readyDiscards.map((row) => [row.key, discardedAmong(afterDiscard(position, row.piece), row)]),
    ),
    thrown: Object.fromEntries(named.map((piece) => [outlookKey(piece), heldPiece(position, piece)])),
    nearest: countJokers(position) ? null : arrange(position),
  })
}

function doubtsAbout(win: BeforeWin, pieces: Piece[], tsumo: boolean): WinDoubts {
  const { flags, position } = win
  const mayBeFuriten = !tsumo && position.ownDiscards.length > 0
  return {
    ...(flags.includes('robbing-kan') && { unrobbable: unrobbableAmong(pieces, win) }),
    ...(mayBeFuriten && { furiten: discardedAmong(position, prospectOf(position)) }),
  }
}

/** A win with its other readings; or, while `win` is empty, the value of each wait. */
export function studyWin(request: StudiedWin): Result<(ExplainedWin | { waits: WaitValue[] }) & WinDoubts> {
  if (!request.win.trim()) {
    const ready = readReadyHand(request)
    if (!ready.ok) return labelled(ready)
    const waits = valueOfWaits(ready.value)
    const pieces = waits.map(({ kind }) => ({ tile: kind }))
    return ok({ waits, ...(waits.length > 0 && doubtsAbout(ready.value, pieces, false)) })
  }
  const win = readWin(request)
  if (!win.ok) return labelled(win)
  const score = scoreWin(win.value)
  if (!score.ok) return score
  return ok({
    score: score.value,
    rejected: rejectedReadings(win.value),
    ...doubtsAbout(win.value, [win.value.piece], request.tsumo),
  })
}

/** A score at Flowers and Ceilings, with what the calculator warns of. */
export function studyFlowerWin(request: FlowersRequest): Result<FlowerScore & WinDoubts> {
  const claim = readFlowerClaim(request)
  if (!claim.ok) return labelled(claim)
  const { win, flags } = claim.value
  const score = scoreFlowers(claim.value)
  if (!score.ok || !flags.includes('robbing-kong')) return score
  return ok({ ...score.value, unrobbable: unrobbableAmong([win.piece], win) })
}
