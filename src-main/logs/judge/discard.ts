/** Judging one discard: first by the count of useful tiles, and then, for the few that fail it, by the outlook. */
import { soundDiscard } from '@main/drills/discard/soundness'
import { discardTable } from '@main/engine/analyse'
import { outlookOf } from '@main/engine/outlook'
import type { Choice, Excuse } from '@shared/app/games'
import { indexOfKind, pieceKey } from '@shared/mahjong/hand'
import { formatTile, isHonour, kindOf, parseTile, type Tile } from '@shared/mahjong/tiles'
import { breaksASet, excuseFor } from './excuses'
import type { Moment } from './moment'

/** From here on, only a lost step counts. */
const FAR_SHANTEN = 3
/** A clear margin: the played discard keeps at most this share of the other's figure, and loses this much. */
const COUNT = { share: 0.75, tiles: 3 }
const OUTLOOK = { share: 0.85, points: 100 }
/** Stepping back early from a narrow hand is sound more often than an outlook with one exchange can see. */
const RESHAPING = { share: 0.6, draws: 10, left: 15 }
/** The outlook is run on at most this many faster discards. */
const RIVALS = 3

/** A discard with faster ones that nothing excuses, the fastest first. */
export interface Candidate {
  played: Choice
  rivals: Choice[]
}

export type Finding = { excuse: Excuse } | { played: Choice; better: Choice }

function isClearlyFaster(other: Choice, played: Choice): boolean {
  if (other.left === 0) return false
  if (other.shanten !== played.shanten) return other.shanten < played.shanten
  return (
    other.shanten < FAR_SHANTEN &&
    played.left <= COUNT.share * other.left &&
    other.left - played.left >= COUNT.tiles
  )
}

/** Undefined where no discard is clearly faster, which covers a forced one. */
export function screen(moment: Moment, tile: Tile): Candidate | { excuse: Excuse } | undefined {
  const { position, choices } = moment
  if (choices.length < 2) return undefined
  const { tiles } = position.hand
  const table = discardTable(position).map(({ key, shanten, accepts, left }): Choice => {
    const kind = parseTile(key)!
    return {
      tile: kind === kindOf(tile) ? tile : tiles[indexOfKind(tiles, kind)]!,
      shanten,
      accepts,
      left,
      outlook: null,
    }
  })
  const played = table.find((row) => row.tile === tile)!
  const faster = table.filter((row) => choices.includes(kindOf(row.tile)) && isClearlyFaster(row, played))
  if (!faster.length) return undefined
  const excuses = faster.map((other) => excuseFor(moment, played, other))
  const rivals = faster.filter((_, at) => !excuses[at]).slice(0, RIVALS)
  return rivals.length ? { played, rivals } : { excuse: excuses[0]! }
}

/** The step back breaks no finished set, and keeps a tile that can grow. */
function reshapes({ position, draws }: Moment, played: Choice, other: Choice): boolean {
  const isNarrowAndEarly = draws >= RESHAPING.draws && other.left <= RESHAPING.left
  return (
    played.shanten > other.shanten &&
    isNarrowAndEarly &&
    !isHonour(other.tile) &&
    !breaksASet(position, played, other)
  )
}

function isClearlyBetter({ outlook: other }: Choice, { outlook: played }: Choice, share: number): boolean {
  if (!other || !played) return false
  const lost = other.expectedPoints - played.expectedPoints
  return (
    played.expectedPoints <= share * other.expectedPoints && lost >= OUTLOOK.points && played.win < other.win
  )
}

function byOutlook(moment: Moment, { played, rivals }: Candidate): Finding {
  const { position, draws, exchanges } = moment
  if (rivals[0]!.shanten >= FAR_SHANTEN) return { played, better: rivals[0]! }
  const outlook = outlookOf(position, {
    draws,
    exchanges,
    only: [played, ...rivals].map(({ tile }) => formatTile(tile)),
  })
  const withOutlook = (choice: Choice): Choice => {
    const row = outlook.ok
      ? outlook.value.discards.find(({ key }) => key === formatTile(choice.tile))
      : undefined
    return { ...choice, outlook: row ? { win: row.win, expectedPoints: row.expectedPoints! } : null }
  }
  const own = withOutlook(played)
  const [better] = rivals
    .map(withOutlook)
    .filter((rival) =>
      isClearlyBetter(rival, own, (reshapes(moment, own, rival) ? RESHAPING : OUTLOOK).share),
    )
    .sort(
      (a, b) =>
        a.shanten - b.shanten || b.left - a.left || b.outlook!.expectedPoints - a.outlook!.expectedPoints,
    )
  return better ? { played: own, better } : { excuse: 'outlook' }
}

/** The slow part. A discard that the drills count as right is no mistake here either. */
export function confirm(moment: Moment, candidate: Candidate): Finding {
  const finding = byOutlook(moment, candidate)
  const isSound =
    'played' in finding && soundDiscard(moment.position, pieceKey({ tile: finding.played.tile }))
  return isSound ? { excuse: 'outlook' } : finding
}
