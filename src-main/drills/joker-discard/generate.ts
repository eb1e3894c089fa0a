import { analyse, discardTable } from '@main/engine/analyse'
import type { Position } from '@main/engine/position'
import type { HandQuestion } from '@shared/drills/hands'
import type { Level } from '@shared/drills/spec'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { isHonour, suitOf } from '@shared/mahjong/tiles'
import { isAnswerIsolated } from '../discard/isolation'
import { dealAround, loosened, patiently, type Build } from '../jokers/deal'
import { firstJokerOnly, hasOwnRule, pickJokers, type PickedJokers } from '../jokers/pick'
import { questionWith, seatHand } from '../jokers/table'
import type { GeneratorOptions } from '../kit/drill'
import { countNeighbours } from '../kit/features'
import { drawTiles, withoutRandom } from '../kit/stock'
import { bestWithoutJokers, discardsAJoker } from './explain'

interface JokerDiscardPattern extends Build {
  jokers: number
  /** The chance that the best discard leaves the hand 1-shanten, and not ready. */
  oneAway: number
  /** The runner-up's useful tiles, as a share of the best discard's. */
  runnerUp: [least: number, most: number]
  /** The chance that the most isolated tile is an answer, where a joker is not. */
  isolated: number
}

const PATTERNS: Record<Level, JokerDiscardPattern> = {
  1: { jokers: 1, inSuit: 0, longest: 6, oneAway: 0, runnerUp: [0, 0.8], isolated: 0.8 },
  2: { jokers: 1, inSuit: 1, oneAway: 0.4, runnerUp: [0.4, 0.9], isolated: 0.6 },
  3: { jokers: 1, inSuit: 1, oneAway: 0.8, runnerUp: [0.7, 1], isolated: 0.36 },
  4: { jokers: 2, inSuit: 1, oneAway: 0.3, runnerUp: [0.5, 0.95], isolated: 0.33 },
  5: { jokers: 2, inSuit: 2, oneAway: 0.4, runnerUp: [0.75, 1], isolated: 0.25 },
}

const TRIES_PER_STAGE = 30

/** What a question can be there to show. */
const POINTS = {
  jokerChanges: (position, table) => bestWithoutJokers(position, table).length > 0,
  discardJoker: (_position, table) => discardsAJoker(table),
  plain: () => true,
} satisfies Record<string, (position: Position, table: DiscardRow[]) => boolean>

/** By goal reduction an any-tile joker hardly ever changes the best discard. */
const pickPoint = ({ random, level }: GeneratorOptions, picked: PickedJokers): keyof typeof POINTS =>
  random.weighted([
    ['discardJoker', hasOwnRule(picked) && level > 1 ? 3 : 0],
    ['jokerChanges', hasOwnRule(picked) ? 12 : 0],
    ['plain', 4],
  ])

/** At most two answers, neither a red five nor a lone honour, and a rival that keeps the shanten. */
function runnerUpShare({ hand }: Position, table: DiscardRow[]): number | undefined {
  const best = table.filter((row) => row.best)
  const rival = table[best.length]
  const isFair = ({ piece }: DiscardRow): boolean =>
    'joker' in piece ||
    (hand.tiles.includes(piece.tile) &&
      (!isHonour(piece.tile) || countNeighbours(hand.tiles, piece.tile) > 0))
  if (best.length > 2 || !best.every(isFair) || rival?.shanten !== best[0]!.shanten) return undefined
  return rival.left / best[0]!.left
}

export function proposer(options: GeneratorOptions): () => HandQuestion | undefined {
  const { random } = options
  const pattern = PATTERNS[options.level]
  const whole = pickJokers(options, pattern.jokers)
  const point = pickPoint(options, whole)
  const shanten = Number(random.chance(pattern.oneAway))
  const isolated = point !== 'discardJoker' && random.chance(pattern.isolated)

  return patiently(TRIES_PER_STAGE, (demands) => {
    const picked = demands.allJokers ? whole : firstJokerOnly(whole)
    // A joker that is to be discarded gets no place: it is one of the tiles that spoil the complete hand.
    const strays = Number(demands.point && point === 'discardJoker')
    const deal = dealAround(
      options,
      demands.level ? pattern : loosened(pattern),
      picked.jokers.slice(strays),
      picked.jokers,
    )
    if (!deal) return undefined
    const { stock, table, complete } = deal
    // Jokers mend a hand so easily that it often takes another spoiler.
    const spoilt = shanten + 1 + random.int(0, picked.jokers.length - 1)
    const spoilers = drawTiles(stock, spoilt - strays, suitOf(random.pick(complete)))
    const position = seatHand(stock, table, [...withoutRandom(random, complete, spoilt), ...spoilers], picked)

    const discards = discardTable(position)
    const share = runnerUpShare(position, discards)
    if (share === undefined) return undefined
    const [least, most] = pattern.runnerUp
    if (demands.level && (discards[0]!.shanten !== shanten || share < least || share > most)) return undefined
    if (demands.point && !POINTS[point](position, discards)) return undefined
    if (demands.point && isAnswerIsolated(position, discards) !== isolated) return undefined
    const isComplete = discards[0]!.shanten === 0 && analyse(position).shanten < 0
    return isComplete ? undefined : questionWith(position, picked.jokers)
  })
}
