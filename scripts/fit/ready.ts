/** The factor of each sign on the odds that a hand without riichi is ready, over the share of all hands with as many calls on that turn. */
import { othersAfter, type Table } from '@main/engine/game/table'
import type { SeatView } from '@main/engine/game/view'
import { calledSets, READY_SIGNS, readySigns } from '@main/players/coach/signs'
import { descend, factorsOf } from './descend'

interface Group {
  ready: number
  notReady: number
}

export class ReadyFit {
  private readonly groups = new Map<string, Group>()
  private readonly samples: { group: Group; signs: number[]; isReady: boolean }[] = []

  observe(table: Table, view: SeatView): void {
    const seat = othersAfter(table, view.seat)[0]!
    if (view.seats[seat]!.riichi) return
    const isReady = table.seats[seat]!.waits.length > 0
    const key = `${calledSets(view.seats[seat]!).length} ${view.seats[seat]!.pond.length}`
    const group = this.groups.get(key) ?? { ready: 0.5, notReady: 0.5 }
    this.groups.set(key, group)
    group[isReady ? 'ready' : 'notReady']++
    this.samples.push({
      group,
      isReady,
      signs: readySigns(view, seat).map((sign) => READY_SIGNS.indexOf(sign)),
    })
  }

  result() {
    const logs = descend(READY_SIGNS.length, (values, slopes) => {
      for (const { group, signs, isReady } of this.samples) {
        const odds =
          (group.ready / group.notReady) * Math.exp(signs.reduce((sum, sign) => sum + values[sign]!, 0))
        for (const sign of signs) slopes[sign]! += odds / (1 + odds) - Number(isReady)
      }
    })
    return { readySigns: factorsOf(READY_SIGNS, logs) }
  }
}
