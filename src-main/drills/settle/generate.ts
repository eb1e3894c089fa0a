import { roundAfter, settlementOf } from '@main/engine/game/ledger'
import type { Random } from '@main/engine/random'
import { STICK_POINTS } from '@main/engine/riichi/payout'
import type { ThemeOf } from '@shared/drills'
import type { Claim, Ended, SettleQuestion } from '@shared/drills/scores'
import type { Level } from '@shared/drills/spec'
import { roundsOf, seatsIn, type Seat } from '@shared/mahjong/game'
import type { GeneratorOptions } from '../kit/drill'
import { gameOf, randomStanding } from '../kit/scores'
import { endOf, readSettle, settleThemes } from './problem'

type Theme = ThemeOf<'settle'>

// prettier-ignore
const SORTS: Record<Level, [Theme, weight: number][]> = {
  1: [['on-a-discard', 1], ['self-draw', 1]],
  2: [['draws', 1], ['honba-and-sticks', 1]],
  3: [['two-winners', 2], ['draws', 1], ['honba-and-sticks', 1]],
  4: [['liability', 1], ['two-winners', 1]],
  5: [['final-result', 2], ['ties', 1]],
}

// prettier-ignore
const EASY_VALUES = [[1, 30], [2, 30], [3, 30], [2, 40], [3, 40], [5, 30]] as const
// prettier-ignore
const VALUES = [...EASY_VALUES, [1, 40], [4, 30], [3, 25], [2, 50], [4, 40], [6, 30]] as const

export function someClaim(seat: Seat, random: Random, isEasy = false): Claim {
  const [han, fu] = random.pick<readonly [number, number]>(isEasy ? EASY_VALUES : VALUES)
  return { seat, han, fu }
}

function endingFor(sort: Theme, seats: Seat[], { level, random }: GeneratorOptions): Ended['ending'] {
  const [first, second, third] = random.shuffled(seats) as [Seat, Seat, Seat]
  const isDrawn = sort === 'draws' || (level === 5 && random.chance(0.3))
  if (isDrawn)
    return { ready: [first, second, third].slice(0, random.int(1, seats.length - 1)).sort((a, b) => a - b) }
  if (sort === 'two-winners')
    return {
      from: third,
      claims: [first, second].sort((a, b) => a - b).map((seat) => someClaim(seat, random)),
    }
  const tsumo = sort === 'self-draw' || (sort !== 'on-a-discard' && random.chance(0.45))
  const from = tsumo ? first : second
  if (sort !== 'liability') return { from, claims: [someClaim(first, random, level < 3)] }
  return {
    from,
    claims: [{ seat: first, yakuman: random.chance(0.75) ? 'daisangen' : 'daisuushii', fedBy: third }],
  }
}

/** Those who could have declared riichi in a round that ended so. */
function mayDeclare(ending: Ended['ending'], seats: Seat[]): Seat[] {
  if ('ready' in ending) return ending.ready
  // A riichi is a han of its own, and a self-draw adds another.
  const cannot = ending.claims.filter(
    (claim) => !('han' in claim) || claim.han < (claim.seat === ending.from ? 2 : 1),
  )
  return seats.filter((seat) => !cannot.some((claim) => claim.seat === seat))
}

/** With points moved between two players, so that the round leaves them level. */
export function withATie(ended: Ended, random: Random): Ended {
  const after = settlementOf(endOf(ended)).scores
  const at = random.int(0, after.length - 2)
  const [higher, lower] = seatsIn(after)
    .toSorted((a, b) => after[b]! - after[a]!)
    .slice(at) as [Seat, Seat]
  const half = (after[higher]! - after[lower]!) / 2
  const { scores } = ended
  return { ...ended, scores: scores.with(higher, scores[higher]! - half).with(lower, scores[lower]! + half) }
}

export const asked = (ended: Ended): SettleQuestion => ({ ...ended, isLast: !roundAfter(endOf(ended)) })

export function proposer(options: GeneratorOptions): () => SettleQuestion | undefined {
  const { level, random, theme } = options
  const sort = SORTS[level].find(([each]) => each === theme)?.[0] ?? random.weighted(SORTS[level])
  const game = gameOf(options)
  const [seats, rounds] = [seatsIn(game.uma), roundsOf(game)]
  return () => {
    const ending = endingFor(sort, seats, options)
    const honba = level > 1 ? random.pick([0, 1, 1, 2, 3]) : 0
    const riichi =
      level > 1
        ? mayDeclare(ending, seats)
            .filter(() => random.chance(0.3))
            .slice(0, 2)
        : []
    const old = honba && random.chance(0.4) ? 1 : 0
    const number = level === 5 ? rounds.at(-1)! : random.pick(rounds.slice(0, -1))
    const standing = randomStanding(options, { number, honba, sticks: old })
    const scores = standing.scores.map((score, seat) => score - (riichi.includes(seat) ? STICK_POINTS : 0))
    const ended = { ...standing, scores, sticks: old + riichi.length, riichi, ending }

    const problem = readSettle(asked(sort === 'ties' ? withATie(ended, random) : ended))
    if (!problem.ok) return undefined
    const { body } = problem.value
    // A level asks either for a round or for a result, and a three-way tie would split the uma unevenly.
    const isEven = new Set(settlementOf(problem.value.end).scores).size > seats.length - 2 || !body.isLast
    const fits = body.isLast === (level === 5) && isEven && Math.min(...body.scores) >= 0
    return fits && settleThemes(problem.value).includes(sort) ? body : undefined
  }
}
