/** Timing the making of questions, for the rows `question` and `question-judged`. */
import { makeQuestion } from '@main/drills'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import type { DrillKind } from '@shared/drills'
import { LEVELS, type Level } from '@shared/drills/spec'
import { randomOf } from '../oracle/random-hands'
import { deal } from './hands'
import { formatTime, meanTime, median, percentile, timeOf, warmUp, type Figure } from './measure'
import { peerDiscardTable, peerHand } from './peer'

/** The drills that run the outlook or the coach to make a question. */
export const JUDGED: DrillKind[] = [
  'discard',
  'outlook',
  'joker-discard',
  'defence',
  'push-fold',
  'riichi',
  'call',
]

const WARM_UP_QUESTIONS = 10
const ROUNDS = 5
const QUESTIONS_A_ROUND = 20
const PEER_HANDS_A_ROUND = 20

const random = randomOf(7)
const peerTime = (): number =>
  meanTime(
    Array.from({ length: PEER_HANDS_A_ROUND }, () => peerHand(deal(random, 'random').hand.tiles)),
    peerDiscardTable,
  )

function measureLevel(kind: DrillKind, level: Level): { level: Level; ours: number; ratio: number } {
  let seed = 0
  const make = () => makeQuestion({ kind, level, seed: seed++, settings: DEFAULT_SETTINGS })
  warmUp(WARM_UP_QUESTIONS, make)
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: Array.from({ length: QUESTIONS_A_ROUND }, () => timeOf(make)),
    peer: peerTime(),
  }))
  const ours = percentile(
    rounds.flatMap((round) => round.ours),
    95,
  )
  return { level, ours, ratio: ours / median(rounds.map(({ peer }) => peer)) }
}

function measureKind(kind: DrillKind): Figure {
  const levels = LEVELS.map((level) => measureLevel(kind, level))
  return {
    name: kind,
    ratio: Math.max(...levels.map(({ ratio }) => ratio)),
    detail: `levels 1 to 5: ${levels.map(({ ours }) => formatTime(ours)).join(', ')}`,
  }
}

export function measureKinds(kinds: DrillKind[]): Figure[] {
  warmUp(ROUNDS, peerTime)
  return kinds.map(measureKind)
}
