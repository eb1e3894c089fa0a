import { discardTable } from '@main/engine/analyse'
import { soloTable } from '@main/engine/game/table'
import { frameOf, positionOf, type Position } from '@main/engine/position'
import { missingOf } from '@main/engine/shanten'
import { writeHand } from '@main/engine/write-position'
import { playRound } from '@main/players/player'
import { speedPlayer } from '@main/players/speed'
import type { ThemeOf } from '@shared/drills'
import type { HandQuestion } from '@shared/drills/hands'
import type { Level } from '@shared/drills/spec'
import { handOf } from '@shared/mahjong/hand'
import { completeSize } from '@shared/mahjong/variant'
import type { GeneratorOptions } from '../kit/drill'
import { drawTiles, newStock, takeCalledSets, takeDragons, takeOpponentsDiscards } from '../kit/stock'
import { isAnswerIsolated } from './isolation'
import { suitsLevel } from './levels'
import { discardThemes, seenTilesDecide } from './themes'

type Theme = ThemeOf<'discard'>

/** What a search looks for, beyond its level. */
interface Sort {
  theme?: string
  shanten: [least: number, most: number]
  /** Whether the most isolated tile is an answer. */
  isolated: boolean
  calls: number
  leansToASuit: boolean
  ponds: 'none' | 'shown' | 'decide'
}

const ISOLATED: Record<Level, number> = { 1: 0.75, 2: 0.68, 3: 0.6, 4: 0.52, 5: 0.44 }

/** Where a theme is to be found, if not in any hand one or two steps from ready. It overrides the level. */
const STEERING: Partial<Record<Theme, Partial<Sort>>> = {
  'choosing-a-wait': { shanten: [0, 0] },
  'seen-tiles': { ponds: 'decide' },
  'three-sided': { leansToASuit: true },
  'perfect-hand': { shanten: [1, 1] },
  'long-suit': { leansToASuit: true },
  'called-sets': { calls: 1 },
}

/** Left to chance, half of the easier questions would be about a loose tile. Some searches seek one of these. */
const RARER_RULES: Theme[] = ['too-few-blocks', 'spare-block', 'many-pairs', 'strong-block', 'no-pair']
const SEEKS_A_RULE = 0.4

/** The discards made before a question: the first few turns are dull, and a hand has only so many. */
const FEWEST_PLAYED = 3
const MOST_PLAYED = 16
/** After this many hands without the theme, any question will do. */
const TRIES_ON_THEME = 30

function pickSort({ level, random, theme: wish }: GeneratorOptions): Sort {
  const theme = wish ?? (level < 5 && random.chance(SEEKS_A_RULE) ? random.pick(RARER_RULES) : undefined)
  const shanten = random.weighted([
    [0, level === 1 ? 3 : 2],
    [1, 5],
    [2, 3],
  ])
  const isOpen = level >= 4 && theme !== 'seven-pairs' && random.chance(0.25)
  return {
    theme,
    shanten: theme ? [1, 2] : [shanten, shanten],
    isolated: random.chance(ISOLATED[level]),
    calls: isOpen ? random.int(1, shanten === 2 ? 1 : 2) : 0,
    leansToASuit: level >= 3 && random.chance(theme || shanten ? 0.25 : 0.8),
    // Where the ponds decide, no other rule can.
    ponds: level < 5 ? 'none' : theme ? 'shown' : 'decide',
    ...STEERING[theme as Theme],
  }
}

/** The turns of one hand, played for speed, on which it stands at the sort's shanten. */
function* turnsOfAHand(options: GeneratorOptions, sort: Sort): Generator<Position> {
  const { random, rules } = options
  const stock = newStock(options)
  // Nobody opens a hand without a yaku, where a win needs one.
  const yaku = sort.calls && stock.variant.isScored ? [takeDragons(stock)] : []
  const melds = [...yaku, ...takeCalledSets(stock, sort.calls - yaku.length)]
  const others = sort.ponds === 'none' ? undefined : takeOpponentsDiscards(stock, random.int(8, 14))
  const suit = sort.leansToASuit ? stock.suit() : undefined
  const dealt = handOf(drawTiles(stock, completeSize(stock.variant) - 1 - 3 * sort.calls, suit), melds)
  const table = soloTable(rules, dealt, drawTiles(stock, MOST_PLAYED + 1))
  for (const { view } of playRound(table, [speedPlayer(random)])) {
    const { hand, ownDiscards, variant } = view.position
    const reached = missingOf(frameOf(hand, variant)) - 1
    if (reached < sort.shanten[0]) return
    if (reached <= sort.shanten[1] && ownDiscards.length >= FEWEST_PLAYED)
      yield positionOf(hand, rules, others && [...ownDiscards, ...others])
  }
}

/** The checks run from the cheapest to the dearest. The outlook's comes after them all, in `isFair`. */
export function proposer(options: GeneratorOptions): () => HandQuestion | undefined {
  const { level } = options
  const sort = pickSort(options)
  let tries = 0

  function isWanted(position: Position): boolean {
    const table = discardTable(position)
    if (!suitsLevel(position, table, level)) return false
    if (isAnswerIsolated(position, table) !== sort.isolated) return false
    if (sort.ponds === 'decide' && !seenTilesDecide(position)) return false
    const themes = discardThemes(position)
    if (sort.theme && tries <= TRIES_ON_THEME) return themes.includes(sort.theme as Theme)
    // Below level 5, a rule of thumb must tell the answer from the runner-up.
    return level === 5 || themes[0] !== 'overlapping-shapes' || sort.theme === 'overlapping-shapes'
  }

  return () => {
    tries++
    for (const position of turnsOfAHand(options, sort)) if (isWanted(position)) return writeHand(position)
    return undefined
  }
}
