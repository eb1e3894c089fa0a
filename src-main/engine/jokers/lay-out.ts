/** Turns a reading into groups of tiles and jokers. */
import type { Arrangement, Form, Group, Slot } from '@shared/analysis'
import type { Hand, JokerId, Meld } from '@shared/hand'
import { jokerById, opensItsGroup } from '@shared/jokers'
import { isRed, kindOf, type Kind, type Tile } from '@shared/tiles'
import { ANY_SPOT, ELSEWHERE } from './placements'
import type { Choice } from './readings'
import { hasSpots, oneSpot, spotCount, SPOTS } from './steps'

/** The spots that the winning tile can have in a reading: those of its kind that no joker insists on. */
export function winningSpots(choices: readonly Choice[], win: Tile): number[] {
  const { step, placement } = choices.find(({ kind }) => kind === kindOf(win))!
  return Object.values(SPOTS).filter((spot) => hasSpots(step.spots, placement.needs + oneSpot(spot)))
}

interface Vacancy {
  kind: Kind
  spot: number
  group: Group
  slot: Slot
}

function emptyGroups(choices: readonly Choice[]): { groups: Group[]; vacancies: Vacancy[] } {
  const groups: Group[] = []
  const vacancies: Vacancy[] = []
  function add(shape: Group['shape'], places: [Kind, number][]): void {
    const group: Group = { shape, slots: places.map(([tile]) => ({ tile })) }
    groups.push(group)
    places.forEach(([kind, spot], index) => vacancies.push({ kind, spot, group, slot: group.slots[index]! }))
  }
  const singles: [Kind, number][] = []
  for (const { kind, step } of choices) {
    const alike = (spot: number, length: number): [Kind, number][] =>
      Array.from({ length }, () => [kind, spot])
    const run = [SPOTS.first, SPOTS.middle, SPOTS.last].map((spot): [Kind, number] => [kind + spot, spot])
    for (let left = spotCount(step.spots, SPOTS.triplet); left; left -= 3)
      add('triplet', alike(SPOTS.triplet, 3))
    for (let left = spotCount(step.spots, SPOTS.first); left; left--) add('sequence', run)
    if (spotCount(step.spots, SPOTS.pair)) add('pair', alike(SPOTS.pair, 2))
    if (spotCount(step.spots, SPOTS.single)) singles.push([kind, SPOTS.single])
  }
  if (singles.length) add('orphans', singles)
  return { groups, vacancies }
}

export const jokersIn = ({ slots }: Group): number => slots.filter((slot) => slot.joker).length

const groupOfMeld = ({ shape, concealed, tiles }: Meld): Group => ({
  shape,
  slots: tiles.map((tile) => ({ tile })),
  meld: concealed ? 'concealed' : 'open',
})

const compareGroups = (a: Group, b: Group): number =>
  Number(a.shape === 'pair') - Number(b.shape === 'pair') ||
  kindOf(a.slots[0]!.tile) - kindOf(b.slots[0]!.tile)

export interface Reading {
  form: Form
  choices: readonly Choice[]
  /** In the order of the search. */
  jokers: readonly JokerId[]
  winningSpot: number
}

/** `hand` is without the winning tile. Groups come in tile order, with the pair last. */
export function layOut(hand: Hand, win: Tile, { form, choices, jokers, winningSpot }: Reading): Arrangement {
  const { groups, vacancies } = emptyGroups(choices)
  const placed = choices.flatMap(({ kind, placement }) =>
    jokers.flatMap((joker, index) =>
      placement.spots[index] === ELSEWHERE ? [] : [{ joker, kind, spot: placement.spots[index]! }],
    ),
  )
  /** The last free slot of the group that `weigh` likes least, which is the first group on a tie. */
  function take(kind: Kind, spot: number, weigh: (group: Group) => number = () => 0): Slot {
    const free = vacancies.filter((each) => each.kind === kind && (spot === ANY_SPOT || each.spot === spot))
    const { group } = free.reduce((best, each) => (weigh(each.group) < weigh(best.group) ? each : best))
    const taken = free.findLast((each) => each.group === group)!
    vacancies.splice(vacancies.indexOf(taken), 1)
    return taken.slot
  }

  // Of two equal triplets, the first takes all that opens one, so that the other may stay concealed.
  const opening = placed.filter(({ joker }) => opensItsGroup(jokerById(joker)))
  for (const { joker, kind, spot } of opening) take(kind, spot).joker = joker
  Object.assign(take(kindOf(win), winningSpot), { tile: win, role: 'drawn' })
  const others = placed.filter((each) => !opening.includes(each)).sort((a, b) => a.spot - b.spot)
  for (const { joker, kind, spot } of others) take(kind, spot, jokersIn).joker = joker
  for (const red of hand.tiles.filter(isRed)) take(kindOf(red), ANY_SPOT).tile = red
  return { form, groups: [...groups, ...hand.melds.map(groupOfMeld)].sort(compareGroups), loose: [] }
}
