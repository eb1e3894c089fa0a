/** The faults that a player's games can show again and again, and the drill for each. */
import type { Topic } from '../drills'
import type { Lapse } from '../drills/decisions'

export const DECISION_SORTS = ['discard', 'push', 'fold', 'riichi', 'call'] as const
export type DecisionSort = (typeof DECISION_SORTS)[number]

export const HABITS = {
  push: { sort: 'push', topic: { kind: 'push-fold' } },
  fold: { sort: 'fold', topic: { kind: 'push-fold', theme: 'ready-hand' } },
  riichi: { sort: 'riichi', topic: { kind: 'riichi' } },
  quiet: { sort: 'riichi', topic: { kind: 'riichi' } },
  call: { sort: 'call', topic: { kind: 'call' } },
  pass: { sort: 'call', topic: { kind: 'call' } },
  speed: { sort: 'discard', topic: { kind: 'discard' } },
  seen: { sort: 'discard', topic: { kind: 'discard', theme: 'seen-tiles' } },
  value: { sort: 'discard', topic: { kind: 'outlook' } },
} satisfies Record<string, { sort: DecisionSort; topic: Topic }>
export type Habit = keyof typeof HABITS

export const HABIT_OF: Record<Lapse, Habit> = {
  push: 'push',
  unsafe: 'push',
  noAbort: 'push',
  fold: 'fold',
  abort: 'fold',
  riichi: 'riichi',
  quiet: 'quiet',
  call: 'call',
  otherCall: 'call',
  quad: 'call',
  pass: 'pass',
  noQuad: 'pass',
  step: 'speed',
  narrow: 'speed',
  seen: 'seen',
  value: 'value',
}

export const sortOf = (lapse: Lapse): DecisionSort => HABITS[HABIT_OF[lapse]].sort

export const topicOf = (habit: Habit): Topic => HABITS[habit].topic

export interface HabitCost {
  habit: Habit
  mistakes: number
  /** In expected points. */
  lost: number
}

/** One entry for each habit, the costliest first. */
export function totalCosts(costs: HabitCost[]): HabitCost[] {
  const totals = new Map<Habit, HabitCost>()
  for (const { habit, mistakes, lost } of costs) {
    const total = totals.get(habit) ?? { mistakes: 0, lost: 0 }
    totals.set(habit, { habit, mistakes: total.mistakes + mistakes, lost: total.lost + lost })
  }
  return [...totals.values()].sort((a, b) => b.lost - a.lost)
}
