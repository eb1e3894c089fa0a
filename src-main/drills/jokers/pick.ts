/** Which jokers a question has. */
import { tilesOfJoker } from '@main/engine/jokers/tiles-of-joker'
import { playingHand, positionOf, type Position } from '@main/engine/position'
import type { Random } from '@main/engine/random'
import type { JOKER_THEMES } from '@shared/drills/jokers'
import type { Level } from '@shared/drills/spec'
import { handOf, type JokerId } from '@shared/mahjong/hand'
import { JOKER_FAMILIES, jokerById, JOKERS, type Joker, type JokerFamily } from '@shared/mahjong/jokers'
import type { Rules } from '@shared/mahjong/rules'
import { variantOf } from '@shared/mahjong/variant'
import { themesWhere, type GeneratorOptions } from '../kit/drill'
import { LONG_SUIT, longestSuit } from '../kit/features'

export interface PickedJokers {
  jokers: Joker[]
  /** The any-tile jokers are copies of a wild kind. */
  gold: boolean
}

export const ANY = jokerById('any')

/** Jokers whose rule is taken in at a glance. */
const SIMPLE = new Set(
  'characters circles bamboo numbers honors winds dragons 147 258 369 odd even sequence triplet pair kanchan gather'.split(
    ' ',
  ),
)

const FIRST_WEIGHTS: Record<JokerFamily, number> = {
  'any-tile': 5,
  'some-tile': 11,
  completion: 3,
  variable: 1,
}
const WEIGHTS: Record<JokerFamily, number> = { 'any-tile': 2, 'some-tile': 7, completion: 6, variable: 5 }

const GOLD_SHARE = 0.25
/** Three gold tiles win outright. */
const MOST_GOLD = 2
const ANY_AS_COMPANION = 0.35
const OWN_RULE_THEMES = ['own-rule', 'joker-changes-discard', 'discard-the-joker']

/** First a family, so that the large ones do not crowd out the rest. Level 1 keeps to its simple jokers, if it has any. */
export function pickJoker(random: Random, level: Level, pool: readonly Joker[]): Joker {
  const weights = level === 1 ? FIRST_WEIGHTS : WEIGHTS
  const families = JOKER_FAMILIES.filter((family) => pool.some((joker) => joker.family === family))
  const family = random.weighted(families.map((each) => [each, weights[each]] as const))
  const members = pool.filter((joker) => joker.family === family)
  const simple = members.filter(({ id }) => level === 1 && SIMPLE.has(id))
  return random.pick(simple.length ? simple : members)
}

/** Those that can stand for some tile of the game's wall. */
export function jokersOfUse(jokers: readonly Joker[], rules: Rules): Joker[] {
  const table = positionOf(handOf([]), rules)
  return jokers.filter((joker) => {
    const kinds = tilesOfJoker(joker, table)
    return !kinds?.length || kinds.some((kind) => table.variant.copies[kind])
  })
}

/** A player who asks for a family by its theme gets it, even one that the settings leave out. */
export function chosenJokers({ settings, theme, rules }: GeneratorOptions): Joker[] {
  const chosen = jokersOfUse(settings.jokers.ids.map(jokerById), rules)
  const isAsked = ({ family }: Joker): boolean => family === theme
  return chosen.some(isAsked) ? chosen : [...chosen, ...jokersOfUse(JOKERS.filter(isAsked), rules)]
}

/** In a game with a gold tile, other jokers come only when a theme asks for them. */
function keepsToGold({ rules, theme = '' }: GeneratorOptions): boolean {
  const needsOthers = [...JOKER_FAMILIES.filter((family) => family !== ANY.family), ...OWN_RULE_THEMES]
  return theme === 'gold' || (variantOf(rules).hasGold && !needsOthers.includes(theme))
}

/** Up to `count` of the player's jokers. Only the any-tile one comes twice, unless there are no others. */
export function pickJokers(options: GeneratorOptions, count: number): PickedJokers {
  const { random, level, settings, theme } = options
  const pool = chosenJokers(options)
  if (keepsToGold(options) || !pool.length || (settings.jokers.gold && random.chance(GOLD_SHARE)))
    return { jokers: Array<Joker>(Math.min(count, MOST_GOLD)).fill(ANY), gold: true }

  const asked = pool.filter(({ family }) => family === theme)
  const jokers = [pickJoker(random, level, asked.length ? asked : pool)]
  while (jokers.length < count) {
    const others = pool.filter((joker) => joker === ANY || !jokers.includes(joker))
    const isAny = pool.includes(ANY) && random.chance(ANY_AS_COMPANION)
    jokers.push(isAny ? ANY : pickJoker(random, level, others.length ? others : pool))
  }
  return { jokers, gold: false }
}

export const hasOwnRule = ({ jokers }: PickedJokers): boolean => jokers.some((joker) => joker !== ANY)

export const firstJokerOnly = (picked: PickedJokers): PickedJokers => ({
  ...picked,
  jokers: picked.jokers.slice(0, 1),
})

/** `offered` are jokers beside the hand, of which one will join it. */
export function jokerThemes(position: Position, offered: JokerId[] = []): (typeof JOKER_THEMES)[number][] {
  const hand = playingHand(position)
  const families = [...hand.jokers, ...offered].map((id) => jokerById(id).family)
  return [
    ...JOKER_FAMILIES.filter((family) => families.includes(family)),
    ...themesWhere({
      gold: position.wild !== null,
      'several-jokers': hand.jokers.length + Math.min(offered.length, 1) > 1,
      'long-suit': longestSuit(hand.tiles) >= LONG_SUIT,
    }),
  ]
}
