/** The figures of a hand that is too far from ready to search: those of a typical hand as near to its plans. */
import { kindAt } from '@shared/mahjong/tiles'
import { ANY_KIND, NO_CHANGES, type Future, type Line, type Out } from './future'
import type { Fitted } from './model'
import type { Plan } from './plans'
import { mayDeclare, thrownAt } from './search'
import { addFigures, noFigures, unseenDora, WORTH, type Figures } from './stakes'

/** A typical wait comes out as often as a 2 or a 3. */
const TYPICAL_WAITS = [kindAt(0, 2), kindAt(0, 3)]
/** Exchanges widen a hand while it waits for its useful tiles. */
const WIDENS = 1.08
/** A closed hand has more choice of wait than an open one. */
const CHOSEN_WAIT = 1.15
const MOST_HAN = 13
/** A second plan adds to the first as the sides of a box add to its diagonal, but in this power. */
const POWER = 3

export class Ladder {
  /** By han and closedness: a line for each shanten. */
  private readonly ladders = new Map<number, Out[][]>()

  /** By shanten: the useful tiles of a typical hand, and its nearness. */
  private readonly typical: Fitted['ladder']

  constructor(private readonly future: Future) {
    this.typical = future.scene.model.fitted.ladder
  }

  private readyLine(han: number, closed: boolean): Line {
    const { future } = this
    const { stakes } = future.scene
    const riichi = closed && mayDeclare(future)
    const copies = this.typical.useful[0]! * (closed ? CHOSEN_WAIT : 1)
    const discard = future.hazards.map((_, table) => ({
      copies:
        TYPICAL_WAITS.reduce((sum, kind) => sum + thrownAt(future, table, kind, riichi, false), 0) *
        (copies / TYPICAL_WAITS.length),
      figures: stakes.ownWin(Math.max(1, han + Number(riichi)), closed && han < 2 ? 40 : 30, false, riichi),
    }))
    const selfDraw = {
      copies,
      figures: stakes.ownWin(Math.max(1, han + Number(riichi) + Number(closed)), 30, true, riichi),
    }
    return future.lineOf({ ...NO_CHANGES, riichi, waits: { selfDraw, discard } })
  }

  private rung(han: number, closed: boolean, shanten: number): Figures {
    const { future, ladders } = this
    if (shanten >= this.typical.useful.length) return future.start(future.fold)
    const key = 2 * han + Number(closed)
    const rungs = ladders.get(key) ?? [[{ kind: ANY_KIND, line: this.readyLine(han, closed) }]]
    ladders.set(key, rungs)
    while (rungs.length <= shanten) {
      const draws = [{ copies: WIDENS * this.typical.useful[rungs.length]!, outs: rungs.at(-1)! }]
      rungs.push([{ kind: ANY_KIND, line: future.lineOf({ ...NO_CHANGES, shanten: rungs.length, draws }) }])
    }
    return future.start(rungs[shanten]![0]!.line)
  }

  /** `least` is the hand's own shanten: however wide it is, it counts as less than a step nearer. */
  private figuresOfPlan({ closed, nearness, han }: Plan, least: number): Figures {
    const { indicators, view } = this.future.scene
    const typical = this.typical.nearness
    const next = typical.findIndex((each, at) => at > 0 && each < nearness)
    const upper = (next < 0 ? typical.length - 1 : next) - 1
    const place = upper + (typical[upper]! - nearness) / (typical[upper]! - typical[upper + 1]!)
    const steps = Math.min(Math.max(place, least - 0.7, 0), this.typical.useful.length)
    const value = Math.min(han + unseenDora(indicators - view.position.indicators.length), MOST_HAN)
    const figures = noFigures()
    for (const [shanten, byStep] of between(steps))
      for (const [whole, byHan] of between(value))
        addFigures(figures, byStep * byHan, this.rung(whole, closed, shanten))
    return figures
  }

  /** What the plans together add to the figures of folding, and the share of that which comes from calling. */
  gainOf(plans: Plan[], shanten: number): { gain: Figures; byCalling: number } {
    const fold = this.future.start(this.future.fold)
    const nearest = Math.max(...plans.map(({ nearness }) => nearness))
    const gains = plans
      .filter(({ nearness, han }) => nearness + Math.min(han, 6) > nearest - 4)
      .map((plan) => ({ plan, gain: addFigures(this.figuresOfPlan(plan, shanten), -1, fold) }))
      .filter(({ gain }) => gain[WORTH]! > 0)
    const total = gains.reduce((sum, { gain }) => sum + gain[WORTH]! ** POWER, 0) ** (1 / POWER)
    const sum = noFigures()
    let byCalling = 0
    for (const { plan, gain } of gains) {
      const share = gain[WORTH]! / total
      addFigures(sum, share ** (POWER - 1), gain)
      if (!plan.closed) byCalling = Math.max(byCalling, share)
    }
    return { gain: sum, byCalling }
  }
}

/** The whole numbers on either side, each with its weight. */
function between(value: number): [whole: number, weight: number][] {
  const whole = Math.floor(value)
  return whole === value
    ? [[whole, 1]]
    : [
        [whole, whole + 1 - value],
        [whole + 1, value - whole],
      ]
}
