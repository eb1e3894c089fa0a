/** By shanten: the useful tiles of a typical closed hand, and its nearness. */
import { prospectOf } from '@main/engine/analyse'
import { othersAfter, type Table } from '@main/engine/game/table'
import { positionAt, type SeatView } from '@main/engine/game/view'
import { unseenCopies } from '@main/engine/position'
import { Planner } from '@main/players/coach/plans'

const FARTHEST = 5
/** Only narrow plans, such as a flush, lie farther. Their steps are as long as the last, and as hard as the third. */
const MORE_RUNGS = 2

export class LadderFit {
  private readonly rungs = Array.from({ length: FARTHEST + 1 }, () => ({ hands: 0, useful: 0, nearness: 0 }))

  observe(table: Table, view: SeatView): void {
    // The seat that has just discarded is measured, so that a hand counts on the turn of its riichi too.
    const seat = othersAfter(table, view.seat).at(-1)!
    const { hand, pond } = table.seats[seat]!
    const mayBeFolding = table.seats.some((each) =>
      each.pond.some((tile) => tile.riichi && tile !== pond.at(-1)),
    )
    if (hand.melds.length || !pond.length || mayBeFolding) return
    const position = positionAt(table, seat)
    const { shanten, left } = prospectOf(position)
    const rung = this.rungs[shanten]
    const plan = new Planner(position, unseenCopies(position))
      .plansOf(position.hand)
      .find(({ closed }) => closed)
    if (!rung || !plan) return
    rung.hands++
    rung.useful += left
    rung.nearness += plan.nearness
  }

  result() {
    const [useful, nearness] = (['useful', 'nearness'] as const).map((figure) =>
      this.rungs.map((rung) => rung[figure] / rung.hands),
    ) as [number[], number[]]
    for (let more = 0; more < MORE_RUNGS; more++) {
      useful.push(useful[2]!)
      nearness.push(2 * nearness.at(-1)! - nearness.at(-2)!)
    }
    return { ladder: { useful, nearness } }
  }
}
