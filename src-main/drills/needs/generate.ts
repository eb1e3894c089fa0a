import { aheadOf, placeAt } from '@main/engine/game/needs'
import type { Random } from '@main/engine/random'
import type { ThemeOf } from '@shared/drills'
import { WAYS, type NeedsQuestion, type Way } from '@shared/drills/scores'
import type { Level } from '@shared/drills/spec'
import { lastRoundOf, seatsIn, type Seat } from '@shared/mahjong/game'
import type { HandValue } from '@shared/mahjong/standing'
import { WINDS } from '@shared/mahjong/tiles'
import type { GeneratorOptions } from '../kit/drill'
import { gameOf, randomStanding } from '../kit/scores'
import { winProposer } from '../wins/generate'
import { everyday } from '../wins/recipes'
import { cellsOf, readHandAt, worthOf } from './hand'
import type { Aim } from './method'
import { needsThemes, readNeeds, waitsIn, type NeedsProblem } from './problem'

type Theme = ThemeOf<'needs'>

/** What each level's questions turn on, with how often. */
// prettier-ignore
const SORTS: Record<Level, [Theme, weight: number][]> = {
  1: [['from-anyone', 1], ['direct-hit', 1]],
  2: [['self-draw', 2], ['dealer-share', 3], ['direct-hit', 1]],
  3: [['honba-and-sticks', 2], ['ties', 1]],
  4: [['third-player', 1], ['ready-hand', 1]],
  5: [['needs-riichi', 3], ['third-player', 1], ['ties', 1]],
}
const COUNTERS_CHANCE: Record<Level, number> = { 1: 0, 2: 0, 3: 0.4, 4: 0.4, 5: 0.85 }
const STANDINGS_A_HAND = 12

const WAY_OF: Partial<Record<Theme, Way>> = {
  'from-anyone': 'anyone',
  'direct-hit': 'rival',
  'self-draw': 'self-draw',
  'dealer-share': 'self-draw',
}

/** Nobody counts on a rare fu or on a huge hand, so a good player could fairly name another win than such a one. */
const isCommon = ({ fu, han, payout }: HandValue): boolean => (payout.limit ? han <= 8 : fu <= 50)

/** There is something to work out, and the answer is one that players would give. */
export function isWorthAsking(problem: NeedsProblem): boolean {
  if (!('cells' in problem)) return !!problem.method.smaller && isCommon(problem.method.smallest!)
  const answers = new Set(problem.cells.map(({ enough }) => enough))
  return answers.size > 1 && Object.values(problem.methods).every(({ smallest }) => smallest)
}

function countersFor(random: Random): Pick<Aim, 'honba' | 'sticks'> {
  const honba = random.pick([0, 1, 1, 1, 2, 2, 3])
  return { honba, sticks: random.pick(honba ? [0, 0, 1, 1, 2] : [1, 1, 2]) }
}

export function proposer(options: GeneratorOptions): () => NeedsQuestion | undefined {
  const { level, random, theme } = options
  const sort = SORTS[level].find(([each]) => each === theme)?.[0] ?? random.weighted(SORTS[level])
  const way = WAY_OF[sort] ?? random.pick(sort === 'third-player' ? WAYS.slice(1) : WAYS)
  const hasCounters = sort === 'honba-and-sticks' || random.chance(COUNTERS_CHANCE[level])
  const counters = hasCounters ? countersFor(random) : { honba: 0, sticks: 0 }
  const game = gameOf(options)
  const number = lastRoundOf(game)
  const showsHand = sort === 'ready-hand' || sort === 'needs-riichi'
  // The first levels bring in one thing at a time.
  const barred = (['ties', 'third-player'] as const).filter((each) => level < 4 && each !== sort)

  function aimFrom(seat: Seat): Aim | undefined {
    const own = { ...randomStanding(options, { number, ...counters }), seat }
    const place = placeAt(own) - (sort === 'third-player' ? random.int(1, 2) : 1)
    return place < 1 ? undefined : { ...own, place, rival: aheadOf(own, own.scores)[place - 1]! }
  }

  function ifFitting(question: NeedsQuestion): NeedsQuestion | undefined {
    const problem = readNeeds(question)
    if (!problem.ok || !isWorthAsking(problem.value)) return undefined
    const themes = needsThemes(problem.value)
    return themes.includes(sort) && !barred.some((each) => themes.includes(each)) ? question : undefined
  }

  /** A hand takes longer to score than scores take to deal, so it is tried against several. */
  function withHand(): NeedsQuestion | undefined {
    // A proposer keeps to one sort of hand, which may be a sort that never needs riichi.
    const win = winProposer({ pickRecipe: everyday }, options)()?.body
    if (!win) return undefined
    const hand = { hand: win.hand, dora: win.dora ?? '' }
    const seat = WINDS.indexOf(win.seat)
    const ready = readHandAt({ seat, number, rules: options.rules }, hand)
    if (!ready.ok) return undefined
    const worth = worthOf(ready.value)
    if (sort === 'needs-riichi' && !worth.inRiichi.length) return undefined
    for (let tries = 0; tries < STANDINGS_A_HAND; tries++) {
      const aim = aimFrom(seat)
      if (!aim) continue
      const cells = cellsOf(aim, ready.value, worth)
      const answers = new Set(cells.map(({ enough }) => enough))
      if (answers.size > 1 && (sort !== 'needs-riichi' || answers.has('riichi')))
        return ifFitting({ ...aim, asks: { ...hand, waits: waitsIn(cells) } })
    }
    return undefined
  }

  return () => {
    if (showsHand) return withHand()
    const aim = aimFrom(random.pick(seatsIn(game.uma)))
    return aim && ifFitting({ ...aim, asks: { way } })
  }
}
