/**
 * Some jokers cannot meet all that a level asks: a pair joker has no place in a floating shape. So a search gives
 * up its demands one by one, and a question is found for any choice of jokers.
 */
export interface Demands {
  /** The level's shapes, counts and margins. */
  level: boolean
  /** Every joker of the cast, and not only the first. */
  wholeCast: boolean
  /** The point that the question is to make, such as turning on the joker's own rule. */
  point: boolean
}

const STAGES: Demands[] = [
  { level: true, wholeCast: true, point: true },
  { level: false, wholeCast: true, point: true },
  { level: false, wholeCast: true, point: false },
  { level: false, wholeCast: false, point: true },
  { level: false, wholeCast: false, point: false },
]

export function patiently<Q>(triesPerStage: number, propose: (demands: Demands) => Q): () => Q {
  let tries = 0
  return () => propose(STAGES[Math.floor(tries++ / triesPerStage)] ?? STAGES.at(-1)!)
}
