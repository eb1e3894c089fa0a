import { dangersOf } from '@main/players/coach'
import type { ThemeOf } from '@shared/drills'
import type { DefenceQuestion } from '@shared/drills/defence'
import type { Level } from '@shared/drills/spec'
import { COPIES, isHonour, isTerminal, rankOf, type Kind } from '@shared/mahjong/tiles'
import { themesWhere, type GeneratorOptions } from '../kit/drill'
import { countNeighbours } from '../kit/features'
import { turnsOfARound, type Turn } from './deal'
import { handsAt, isClearlySafer, type Candidate, type Wishes } from './hands'
import { bestAndRivals, type Exposure } from './rows'

type Theme = ThemeOf<'defence'>

/**
 * What the answer is. `any` takes the hand as it comes, and `seen` and `terminal` only ask that the answer
 * has most of its copies on show, or is a 1 or 9. Every other sort seeks a hand in which another tile looks as safe or safer.
 */
type Sort = 'any' | 'seen' | 'terminal' | 'number' | 'simple' | 'honour' | 'beats-an-honour'

const SECOND_THREATS = ['open-hand', 'two-riichi'] as const
type SecondThreat = (typeof SECOND_THREATS)[number]

interface DefenceLevel {
  /** The question has all the themes of one of these lists, and none of those that it shuns. */
  wants: Theme[][]
  shuns: Theme[]
  /** How many rivals, at least and at most, are open to no two-sided wait. */
  guarded?: [least: number, most: number]
  sorts: [Sort, weight: number][]
  /** How often it seeks a second threat, and of which kinds. The demands above are for one threat. */
  second?: [share: number, kinds: readonly SecondThreat[]]
}

// prettier-ignore
const DEMANDS: Record<Level, DefenceLevel> = {
  1: { wants: [['own-discard']], shuns: ['passed'], sorts: [['any', 80], ['terminal', 20]] },
  2: { wants: [['passed'], ['counting-copies']], shuns: ['own-discard'], sorts: [['any', 12], ['terminal', 20], ['number', 68]] },
  3: { wants: [['suji']], shuns: ['wall'], sorts: [['any', 15], ['seen', 36], ['number', 7], ['simple', 42]] },
  4: {
    wants: [['wall'], ['counting-copies', 'close-rival']], shuns: [], guarded: [0, 2],
    sorts: [['simple', 20], ['honour', 5], ['beats-an-honour', 75]], second: [0.25, ['open-hand']],
  },
  5: {
    wants: [['close-rival']], shuns: [], guarded: [2, Infinity],
    sorts: [['simple', 35], ['honour', 5], ['beats-an-honour', 60]], second: [0.3, SECOND_THREATS],
  },
}

const FIRST_LEVEL_WITHOUT_SAFE_TILE = 3
/** With each round that is dealt, a question may lie this much further from its sort. */
const PATIENCE = 0.25
/** How far a question is from its sort for having another number of threats, and for coming early in the round. */
const [OTHER_THREATS, TOO_EARLY] = [0.5, 0.01]
/** A glance that leaves five tiles to choose from gives little away. */
const FAIR_GUESS = 1 / 5

const countGuarded = (rivals: Exposure[]): number =>
  rivals.filter(({ open }) => !open.includes('two-sided')).length

export const secondThreat = (inRiichi: boolean): SecondThreat => (inRiichi ? 'two-riichi' : 'open-hand')

export function defenceThemes(best: Exposure[], rivals: Exposure[], second?: SecondThreat): Theme[] {
  const reasons = best
    .flatMap(({ against }) => against.flatMap(({ waits }) => waits))
    // Any wall among the orphans rules out thirteen orphans, which is not what players mean by a wall.
    .filter(({ kind }) => kind !== 'thirteen-orphans')
    .map(({ ruledOut }) => ruledOut?.reason)
  const isUnsafe = best[0]!.open.length > 0
  return themesWhere({
    'own-discard': !second && reasons.includes('own-discard'),
    passed: !second && reasons.includes('passed'),
    suji: reasons.includes('suji'),
    wall: reasons.includes('wall'),
    honours: isUnsafe && best.some(({ tile }) => isHonour(tile)),
    'counting-copies': reasons.includes('count'),
    'close-rival': isUnsafe && countGuarded(rivals) > 0,
    'open-hand': second === 'open-hand',
    'two-riichi': second === 'two-riichi',
  })
}

const tiesAgainstTheRiichi = (answer: Exposure, rival: Exposure): boolean =>
  rival.against[0]!.open.join() === answer.against[0]!.open.join()

/** Where the rivals are all those that could be held, there is no bound on how many are guarded. */
function suitsLevel(best: Exposure[], rivals: Exposure[], level: Level, isBounded = true): boolean {
  const answer = best[0]!
  const isSafe = !answer.open.length
  if (isSafe !== level < FIRST_LEVEL_WITHOUT_SAFE_TILE || best.length > (isSafe ? 2 : 1)) return false
  // Reading the riichi alone must leave a tie, which the second threat breaks.
  if (answer.against.length > 1) return rivals.some((rival) => tiesAgainstTheRiichi(answer, rival))
  const { wants, shuns, guarded: [least, most] = [0, Infinity] } = DEMANDS[level]
  const guarded = countGuarded(rivals)
  const themes = defenceThemes(best, rivals)
  const has = (theme: Theme): boolean => themes.includes(theme)
  return (
    guarded >= least &&
    (guarded <= most || !isBounded) &&
    wants.some((all) => all.every(has)) &&
    !shuns.some(has)
  )
}

function isClear({ view, rows }: Candidate, { threats }: Turn): boolean {
  const read = { dangers: dangersOf(view), threats }
  return rows.every(
    (answer) => !answer.best || rows.every((rival) => rival.best || isClearlySafer(read, answer, rival)),
  )
}

const byOutwardness = ({ tile, hidden }: Exposure): number =>
  COPIES * (isHonour(tile) ? 0 : Math.abs(rankOf(tile) - 5)) - hidden

/** How safe a tile looks to a player who reads no pond: by its copies on show, by being near a 1 or 9, or by lying alone. */
const GLANCES: ((row: Exposure, held: Kind[]) => number)[] = [
  ({ hidden }) => -hidden,
  byOutwardness,
  ({ tile }, held) => -countNeighbours(held, tile),
]

/** By how much the glances' chances of finding the answer exceed a fair one, in all. */
function obviousness(answer: Exposure, rivals: Exposure[], glances: typeof GLANCES): number {
  const held = [answer, ...rivals].map(({ tile }) => tile)
  const chances = glances.map((glance) => {
    const own = glance(answer, held)
    if (rivals.some((rival) => glance(rival, held) > own)) return 0
    return 1 / (1 + rivals.filter((rival) => glance(rival, held) === own).length)
  })
  return chances.reduce((sum, chance) => sum + Math.max(0, chance - FAIR_GUESS), 0)
}

/** A rival is more welcome for each way in which it looks as safe as the answer, or safer. */
const lure = (answer: Exposure, rival: Exposure): number =>
  3 **
  [
    !rival.open.includes('two-sided'),
    rival.hidden < Math.max(2, answer.hidden),
    byOutwardness(rival) >= byOutwardness(answer),
    byOutwardness(rival) > byOutwardness(answer),
    tiesAgainstTheRiichi(answer, rival),
    isHonour(rival.tile),
  ].filter(Boolean).length

/** How far a question is from its sort, where 0 is near enough. */
function shortfall(sort: Sort, answer: Exposure, rivals: Exposure[], glances = GLANCES): number {
  if (sort === 'any') return 0
  if (sort === 'terminal') return isTerminal(answer.tile) ? 0 : 1 / 4
  if (sort === 'seen') return answer.hidden > 1 ? 1 / 4 : 0
  if (isHonour(answer.tile) !== (sort === 'honour')) return Infinity
  const tooObvious = obviousness(answer, rivals, glances)
  if (sort === 'simple' && isTerminal(answer.tile)) return 1 / 2 + tooObvious
  // A hand without an honour is still nearer than one whose answer a glance is sure to find.
  if (sort === 'beats-an-honour' && !rivals.some(({ tile }) => isHonour(tile))) return 3 / 4 + tooObvious
  return tooObvious
}

const secondAt = ({ view, threats: [, seat] }: Turn): SecondThreat | undefined =>
  seat === undefined ? undefined : secondThreat(view.seats[seat]!.riichi !== null)

function* search(options: GeneratorOptions): Generator<undefined, DefenceQuestion | undefined> {
  const { level, random, theme } = options
  const { sorts } = DEMANDS[level]
  const asked = sorts.filter(([each]) => (each === 'honour') === (theme === 'honours'))
  const sortForOne = random.weighted(theme && asked.length ? asked : sorts)
  const [share, kinds] = DEMANDS[level].second ?? [0, []]
  // A wish for any other theme is for one threat.
  const seconds = kinds.filter((kind) => !theme || kind === theme)
  const seeksSecond = seconds.length > 0 && (!!theme || random.chance(share))
  let nearest: { question?: DefenceQuestion; short: number } = { short: Infinity }
  for (let deals = 0; nearest.short >= deals * PATIENCE; deals++) {
    // Otherwise most questions would come straight after the riichi.
    let early = random.int(0, 3)
    for (const turn of turnsOfARound(options)) {
      if (!turn) {
        yield
        continue
      }
      const second = secondAt(turn)
      if (second && !seconds.includes(second)) break
      const sort = second && sortForOne === 'honour' ? 'number' : sortForOne
      const lack = (seeksSecond === !!second ? 0 : OTHER_THREATS) + (!second && early-- > 0 ? TOO_EARLY : 0)
      if (lack >= nearest.short) continue
      const wishes: Wishes = {
        // Whether a tile lies alone is not known until there is a hand.
        isPromising: (answer, rivals) =>
          lack + shortfall(sort, answer, rivals, GLANCES.slice(0, -1)) < nearest.short &&
          suitsLevel([answer], rivals, level, false),
        lure: sort === 'any' ? () => 1 : lure,
      }
      for (const candidate of handsAt(turn, random, wishes)) {
        const [best, rivals] = bestAndRivals(candidate.rows)
        if (!suitsLevel(best, rivals, level)) continue
        const short = lack + Math.max(...best.map((answer) => shortfall(sort, answer, rivals)))
        if (short >= nearest.short || !isClear(candidate, turn)) continue
        nearest = { question: candidate.write(), short }
        if (!short) return nearest.question
        if (short === lack) break
      }
    }
  }
  return nearest.question
}

/** A round takes too long for one try, so each try takes the search one draw further. */
export function proposer(options: GeneratorOptions): () => DefenceQuestion | undefined {
  const steps = search(options)
  return () => steps.next().value
}
