import { compareProspects, prospectOf } from '@main/engine/analyse'
import type { Position } from '@main/engine/position'
import { EVERY_JOKER } from '@shared/app/joker-choice'
import type { QuestionOf } from '@shared/drills'
import type { Offer } from '@shared/drills/jokers'
import type { Level } from '@shared/drills/spec'
import type { JokerId } from '@shared/mahjong/hand'
import { JOKERS, type Joker } from '@shared/mahjong/jokers'
import { variantOf } from '@shared/mahjong/variant'
import { dealAround, loosened, patiently, type Build } from '../jokers/deal'
import { ANY, chosenJokers, jokersOfUse, pickJoker, type PickedJokers } from '../jokers/pick'
import { questionWith, seatHand } from '../jokers/table'
import type { GeneratorOptions } from '../kit/drill'
import { withoutRandom } from '../kit/stock'

export const withJoker = (position: Position, joker: JokerId): Position => ({
  ...position,
  hand: { ...position.hand, jokers: [...position.hand.jokers, joker] },
})

/** The hand with each joker in turn, the widest first. `position` is one tile short. */
export function offersOf(position: Position, jokers: readonly JokerId[]): Offer[] {
  const offers = jokers
    .map((joker) => ({ joker, ...prospectOf(withJoker(position, joker)) }))
    .sort(compareProspects)
  return offers.map((offer) => ({ ...offer, best: !compareProspects(offer, offers[0]!) }))
}

interface StrengthPattern extends Build {
  offered: number
  /** The runner-up's width, as a share of the widest. At 0 it may leave the hand unready. */
  runnerUp: [least: number, most: number]
  /** The hand already holds an any-tile joker, if the player has chosen that. */
  holdsAny?: true
}

const PATTERNS: Record<Level, StrengthPattern[]> = {
  1: [
    { offered: 2, inSuit: 0, longest: 6, runnerUp: [0, 0.6] },
    { offered: 2, inSuit: 0, longest: 6, runnerUp: [0.1, 0.6] },
  ],
  2: [{ offered: 2, inSuit: 1, runnerUp: [0.2, 0.85] }],
  3: [{ offered: 3, inSuit: 1, runnerUp: [0.3, 0.9] }],
  4: [{ offered: 3, inSuit: 1, runnerUp: [0.65, 1] }],
  5: [
    { offered: 3, inSuit: 3, runnerUp: [0.7, 1] },
    { offered: 3, inSuit: 1, runnerUp: [0.7, 1], holdsAny: true },
  ],
}

const TRIES_PER_STAGE = 40
const FIRST_EVEN_LEVEL = 2
/** Jokers are given up as ill matched when one of them has not won in this many deals. */
const DEALS_TO_WIN = 14
/** A player's jokers may all be ill matched, as when each can be every tile that the next can. */
const DEALS_FOR_AN_EVEN_MATCH = 400

/** An any-tile joker is never narrower than another, so it is held and not offered. */
const withoutAny = (jokers: readonly Joker[]): Joker[] => jokers.filter((joker) => joker !== ANY)

/** The player's jokers come first, and the catalogue makes up the number. */
function addOffer(options: GeneratorOptions, offered: Joker[]): Joker[] {
  const unused = (pool: readonly Joker[]): Joker[] =>
    withoutAny(pool).filter(({ id }) => !offered.some((joker) => joker.id === id))
  const own = unused(chosenJokers(options))
  return [
    ...offered,
    pickJoker(options.random, options.level, own.length ? own : unused(jokersOfUse(JOKERS, options.rules))),
  ]
}

function heldBeside(options: GeneratorOptions, pattern: StrengthPattern): PickedJokers {
  if (options.theme === 'gold') return { jokers: [ANY], gold: true }
  const chosen = chosenJokers(options)
  const { hasGold } = variantOf(options.rules)
  const [any, gold] = [!hasGold && chosen.includes(ANY), hasGold || options.settings.jokers.gold]
  if (!(any || gold) || (!pattern.holdsAny && withoutAny(chosen).length)) return { jokers: [], gold: false }
  return { jokers: [ANY], gold: gold && (!any || options.random.chance(0.5)) }
}

/** Undefined unless some joker makes the hand ready and another does worse. */
function runnerUpShare(offers: Offer[]): number | undefined {
  const [widest, rival] = [offers[0]!, offers.find((offer) => !offer.best)]
  if (!rival || widest.shanten > 0 || !widest.left) return undefined
  return rival.shanten > 0 ? 0 : rival.left / widest.left
}

function offersAfter(options: GeneratorOptions, first: Joker[], count: number): Joker[] {
  let offered = first
  while (offered.length < count) offered = addOffer(options, offered)
  return options.random.shuffled(offered)
}

type Proposal = QuestionOf<'joker-strength'> | undefined

/** One deal, built so that `around` makes it ready. */
function deal(
  options: GeneratorOptions,
  pattern: StrengthPattern,
  { offered, around, held }: { offered: Joker[]; around: Joker; held: PickedJokers },
): { question: Proposal; widest: JokerId[] } | undefined {
  const dealt = dealAround(options, pattern, [around, ...held.jokers], offered)
  if (!dealt) return undefined
  const position = seatHand(dealt.stock, dealt.table, withoutRandom(options.random, dealt.complete, 1), held)
  const jokers = offered.map(({ id }) => id)
  const offers = offersOf(position, jokers)
  const share = runnerUpShare(offers)
  const [least, most] = pattern.runnerUp
  if (share === undefined || share < least || share > most) return undefined
  return {
    question: { ...questionWith(position, offered), jokers },
    widest: offers.filter(({ best }) => best).map(({ joker }) => joker),
  }
}

/** Finds a hand for each joker in which it alone is the widest, and asks one of them. So only the hand tells which. */
function evenMatch(options: GeneratorOptions, pattern: StrengthPattern, held: PickedJokers): () => Proposal {
  let offered: Joker[] = []
  const wins = new Map<JokerId, Proposal>()
  let dealsLeft = 0
  return () => {
    if (!dealsLeft) {
      offered = offersAfter(options, [], pattern.offered)
      wins.clear()
      dealsLeft = DEALS_TO_WIN
    }
    dealsLeft--
    const around = offered.find(({ id }) => !wins.has(id))!
    const found = deal(options, pattern, { offered, around, held })
    if (found?.widest.length !== 1) return undefined
    wins.set(found.widest[0]!, found.question)
    if (wins.has(around.id)) dealsLeft = DEALS_TO_WIN
    return wins.size === offered.length ? options.random.pick([...wins.values()]) : undefined
  }
}

/** Any hand in which the jokers differ. The one that is stronger as a rule is then usually the answer. */
function anyMatch(options: GeneratorOptions, pattern: StrengthPattern, held: PickedJokers): () => Proposal {
  const lead = addOffer(options, [])
  const eased: StrengthPattern = { ...loosened(pattern), offered: pattern.offered, runnerUp: [0, 1] }
  return patiently(TRIES_PER_STAGE, (demands) => {
    // Two of the player's jokers may never differ, so in the end the catalogue supplies the rivals.
    const from = demands.point
      ? options
      : { ...options, settings: { ...options.settings, jokers: EVERY_JOKER } }
    const offered = offersAfter(from, lead, pattern.offered)
    const around = options.random.pick(offered)
    return deal(options, demands.level ? pattern : eased, { offered, around, held })?.question
  })
}

export function proposer(options: GeneratorOptions): () => Proposal {
  const pattern = options.random.pick(PATTERNS[options.level])
  const held = heldBeside(options, pattern)
  const [even, any] = [evenMatch(options, pattern, held), anyMatch(options, pattern, held)]
  let deals = 0
  return () => (options.level >= FIRST_EVEN_LEVEL && deals++ < DEALS_FOR_AN_EVEN_MATCH ? even() : any())
}
