/** Turns against a riichi, from rounds that coaches play. */
import { isFuriten } from '@main/engine/game/actions'
import { othersAfter, type Table } from '@main/engine/game/table'
import type { SeatView } from '@main/engine/game/view'
import { dangersOf } from '@main/players/coach'
import type { Danger } from '@shared/mahjong/coach'
import { passedAfter } from '@shared/mahjong/defence'
import type { Seat } from '@shared/mahjong/game'
import type { GeneratorOptions } from '../kit/drill'
import { coachedDecisions } from '../tables/deal'

/** A pond shorter than this says too little. */
const SHORTEST_POND = 5
/** A hand with fewer tiles leaves too little to choose from. */
const FEWEST_TILES = 11
/** An open hand is a threat with this many sets, and this chance of being ready. */
const OPEN_THREAT = { sets: 2, ready: 0.4 }

export interface Turn {
  table: Table
  view: SeatView
  dangers: Danger[]
  /** The first riichi, and then any second threat. */
  threats: Seat[]
}

/** The table moves on, so each turn must be used before the next is taken. It pauses, with no turn, at every draw. */
export function* turnsOfARound(options: GeneratorOptions): Generator<Turn | undefined, void> {
  for (const { table, view } of coachedDecisions(options)) {
    const { seats, position } = view
    if (position.indicators.length > 1) return
    if (view.drawn === null) continue
    yield
    if (seats[view.seat]!.riichi || position.hand.tiles.length < FEWEST_TILES) continue
    const others = othersAfter(table, view.seat)
    const declaredAt = (seat: Seat): number => passedAfter(seats[seat]!.pond)
    const declarers = others
      .filter((seat) => seats[seat]!.riichi)
      .sort((a, b) => declaredAt(a) - declaredAt(b))
    if (!declarers.length || seats[declarers[0]!]!.pond.length < SHORTEST_POND) continue
    // Against a riichi in furiten there is nothing to defend.
    if (declarers.some((seat) => isFuriten(table.seats[seat]!))) return
    const dangers = dangersOf(view)
    const open = dangers.flatMap(({ seat, ready }) =>
      !seats[seat]!.riichi && seats[seat]!.melds.length >= OPEN_THREAT.sets && ready >= OPEN_THREAT.ready
        ? seat
        : [],
    )
    const threats = [...declarers, ...open]
    if (threats.length > 2) return
    yield { table, view, dangers, threats }
  }
}
