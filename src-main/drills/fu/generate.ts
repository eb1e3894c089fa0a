import { equalScores, rejectedReadings } from '@main/engine/riichi/score'
import type { QuestionOf } from '@shared/drills'
import type { Level } from '@shared/drills/spec'
import type { Score } from '@shared/mahjong/riichi/score'
import { formatMeld, formatTiles } from '@shared/notation'
import type { GeneratorOptions } from '../kit/drill'
import { winProposer } from '../wins/generate'
import { anyTrap, everyday, withTriplets, type PickRecipe } from '../wins/recipes'
import { hasFu, hasTheme, type ScoredWin, type WinProblem } from '../wins/scored-win'

/** Showing the groups takes the choice of reading away, so only a hand with no such choice is shown so. */
const hasOneCount = ({ winning, score }: ScoredWin): boolean =>
  score.arrangement.form === 'standard' &&
  rejectedReadings(winning).length === 0 &&
  equalScores(winning, score).every(({ fu }) => fu?.raw === score.fu?.raw)

export const groupsOf = ({ arrangement: { groups } }: Score): QuestionOf<'fu'>['groups'] => ({
  tiles: groups.map(({ slots, meld, shape }) => {
    const tiles = slots.map(({ tile }) => tile)
    const isSet = meld && shape !== 'pair' && shape !== 'orphans'
    return isSet ? formatMeld({ shape, tiles, concealed: meld === 'concealed' }) : formatTiles(tiles)
  }),
  winning: groups.findIndex(({ slots }) => slots.some(({ role }) => role === 'drawn')),
})

export const grouped = ({ body, score }: WinProblem): QuestionOf<'fu'> => ({
  ...body,
  groups: groupsOf(score),
})

const LAST_GROUPED_LEVEL = 2

interface FuSort {
  pickRecipe: PickRecipe
  /** The totals that will do. */
  fu?: number[]
  /** Whether it is a closed hand won on a discard, whose ten fu make most totals 40 where others are 30. */
  closedRon?: boolean
}

const PAIR_OR_TRIPLET = anyTrap('discard-triplet', 'double-wind-pair', 'value-pair')
const QUADS = anyTrap('quads', 'high-fu')

/** From level 3 the total is chosen before the hand, so that none is a good guess. */
const SORTS: Record<Level, [FuSort, weight: number][]> = {
  1: [[{ pickRecipe: everyday }, 1]],
  2: [
    [{ pickRecipe: anyTrap('quads') }, 3],
    [{ pickRecipe: PAIR_OR_TRIPLET }, 4],
    [{ pickRecipe: anyTrap('pinfu-self-draw', 'open-30') }, 3],
  ],
  3: [
    [{ pickRecipe: anyTrap('pinfu-self-draw') }, 13],
    [{ pickRecipe: anyTrap('seven-pairs') }, 6],
    [{ pickRecipe: everyday, fu: [30], closedRon: true }, 12],
    [{ pickRecipe: everyday, fu: [30], closedRon: false }, 13],
    [{ pickRecipe: everyday, fu: [40], closedRon: true }, 11],
    [{ pickRecipe: withTriplets, fu: [40], closedRon: false }, 13],
    [{ pickRecipe: withTriplets, fu: [50] }, 22],
    [{ pickRecipe: withTriplets, fu: [60] }, 10],
  ],
  4: [
    [{ pickRecipe: anyTrap('pinfu-self-draw', 'two-readings'), fu: [20] }, 14],
    [{ pickRecipe: anyTrap('seven-pairs') }, 10],
    [{ pickRecipe: anyTrap('two-readings'), fu: [30], closedRon: true }, 9],
    [{ pickRecipe: anyTrap('open-30', 'open-30', 'two-readings'), fu: [30], closedRon: false }, 14],
    [{ pickRecipe: anyTrap('two-readings', 'discard-triplet'), fu: [40], closedRon: true }, 11],
    [{ pickRecipe: PAIR_OR_TRIPLET, fu: [40], closedRon: false }, 11],
    [{ pickRecipe: PAIR_OR_TRIPLET, fu: [50] }, 21],
    [{ pickRecipe: anyTrap('quads'), fu: [60] }, 10],
  ],
  5: [
    [{ pickRecipe: anyTrap('two-readings', 'discard-triplet'), fu: [30] }, 10],
    [{ pickRecipe: anyTrap('quads', 'two-readings', 'double-wind-pair'), fu: [40] }, 18],
    [{ pickRecipe: anyTrap('quads', 'quads', 'discard-triplet'), fu: [50] }, 19],
    [{ pickRecipe: QUADS, fu: [60] }, 19],
    [{ pickRecipe: QUADS, fu: [70] }, 17],
    [{ pickRecipe: anyTrap('high-fu'), fu: [80, 90, 100, 110] }, 17],
  ],
}

const isOfSort = ({ score }: ScoredWin, { fu, closedRon }: FuSort): boolean =>
  (fu?.includes(score.fu!.rounded) ?? true) &&
  (closedRon === undefined || closedRon === hasFu(score, 'closed-discard'))

export function proposer(options: GeneratorOptions): () => QuestionOf<'fu'> | undefined {
  const byGroup = options.level <= LAST_GROUPED_LEVEL
  const sort = options.random.weighted(SORTS[options.level])
  const allows = (win: ScoredWin): boolean => !hasTheme(win, 'limit-hands') && (!byGroup || hasOneCount(win))
  const start = (): ReturnType<typeof winProposer> =>
    winProposer({ pickRecipe: sort.pickRecipe, allows }, options)
  let propose = start()
  return () => {
    const win = propose()
    if (!win) return undefined
    if (isOfSort(win, sort)) return byGroup ? grouped(win) : win.body
    // How the hand was won may rule the total out, so that is decided afresh too.
    propose = start()
    return undefined
  }
}
