import type { Arrangement } from '@shared/analysis'
import { kindOf, type Tile } from '@shared/tiles'
import type { Position } from '../position'
import { jokersIn, layOut, winningSpots } from './lay-out'
import { readingsOf } from './readings'
import { searchOf, type Search } from './search'

/** Every reading is right. Many jokers allow thousands, and the plainest of this many is plain enough. */
const READINGS_COMPARED = 48

/** Jokers read best spread over the groups, and away from the winning tile. */
const clutterOf = ({ groups }: Arrangement): number =>
  groups.reduce((sum, group) => {
    const jokers = jokersIn(group)
    return sum + 2 * jokers ** 2 + (jokers && group.slots.some((slot) => slot.role) ? 1 : 0)
  }, 0)

export const searchWithWin = (position: Position, win: Tile): Search =>
  searchOf({ ...position, hand: { ...position.hand, tiles: [...position.hand.tiles, win] } })

function plainestOf({ hand }: Position, win: Tile, search: Search): Arrangement | undefined {
  for (const form of search.forms) {
    const found: Arrangement[] = []
    for (const choices of readingsOf(search, form)) {
      for (const winningSpot of winningSpots(choices, win))
        found.push(layOut(hand, win, { form, choices, jokers: search.jokers, winningSpot }))
      if (found.length >= READINGS_COMPARED) break
    }
    if (found.length) return found.reduce((best, each) => (clutterOf(each) < clutterOf(best) ? each : best))
  }
  return undefined
}

/**
 * The finished hand that a hand of 3k+1 tiles makes with `win`, if that is one of its waits.
 * No joker is a fifth copy unless one has to be, and sets and a pair come before the other forms.
 */
export function finishedHand(position: Position, win: Tile): Arrangement | undefined {
  if (kindOf(win) === position.wild) return undefined
  const search = searchWithWin(position, win)
  const withinFour = plainestOf(position, win, { ...search, fifthCopy: false })
  return withinFour ?? (search.fifthCopy ? plainestOf(position, win, search) : undefined)
}
