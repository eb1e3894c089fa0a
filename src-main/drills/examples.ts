/** The examples of the lessons and of the joker gallery. They are the app's own, so a bad one is a bug. */
import { discardTable } from '@main/engine/analyse'
import { compareDiscards } from '@main/engine/blocks'
import { drawsOf } from '@main/engine/blocks/draws'
import { safetyOf } from '@main/engine/defence'
import { strengthOf } from '@main/engine/jokers/tiles-of-joker'
import { positionOf } from '@main/engine/position'
import { readPosition, readTypedPosition } from '@main/engine/read-position'
import type { BlocksExample, ShapeExample } from '@shared/app/lessons'
import type { Settings } from '@shared/app/settings'
import type { QuestionOf } from '@shared/drills'
import type { GoalReduction, JokerProfile } from '@shared/drills/jokers'
import type { Accepted } from '@shared/mahjong/analysis'
import type { BlockComparison } from '@shared/mahjong/blocks'
import type { SafetyRequest, TileSafety } from '@shared/mahjong/defence'
import { handOf, type JokerId } from '@shared/mahjong/hand'
import { isFixedSet, jokerById } from '@shared/mahjong/jokers'
import type { JokerStrength } from '@shared/mahjong/jokers/explanations'
import type { PositionRequest } from '@shared/mahjong/position'
import { resolveRules } from '@shared/mahjong/rules'
import { COPIES, countKinds, KINDS, type Tile } from '@shared/mahjong/tiles'
import { parseTiles } from '@shared/notation'
import { ok, unwrap, type Result } from '@shared/result'
import { makeQuestion } from '.'
import { reduceGoal } from './joker-waits/reduction'
import { fitsOfJoker } from './jokers/fits'
import { explainedWaits } from './waits/grade'

const tilesIn = (text = ''): Tile[] => unwrap(parseTiles(text))

export function exampleSafety({ tiles, pond, passed, seen }: SafetyRequest): Result<TileSafety[]> {
  const visible = [tiles, pond, passed, seen].flatMap((text) => tilesIn(text))
  return ok(
    safetyOf({ discards: tilesIn(pond), passed: tilesIn(passed), melds: [], visible }, tilesIn(tiles)),
  )
}

export function exampleShape({ tiles, makes }: ShapeExample): Result<Accepted[]> {
  const held = tilesIn(tiles)
  const counts = countKinds(held)
  const draws = drawsOf(held, { block: makes === 'block', pair: makes === 'pair' })
  return ok(draws.map((kind) => ({ kind, left: COPIES - counts[kind]! })))
}

export function exampleBlocks(example: BlocksExample): Result<BlockComparison> {
  const position = unwrap(readPosition(example.position))
  const table = discardTable(position)
  const rows = example.keys.map((key) => table.find((row) => row.key === key)!)
  return ok(compareDiscards(position, rows[0]!, rows.find(({ best }) => !best) ?? null))
}

export function exampleReduction(request: PositionRequest): Result<GoalReduction> {
  return ok(reduceGoal(unwrap(readTypedPosition(request)))!)
}

export function exampleStrength(id: JokerId): Result<JokerStrength> {
  return ok(strengthOf(jokerById(id), positionOf(handOf([]), resolveRules()))!)
}

export interface ProfileOrder {
  id: JokerId
  seed: number
  settings: Settings
}

/** The example is a first-level question with this joker alone. */
export function profileOf({ id, seed, settings }: ProfileOrder): JokerProfile {
  const joker = jokerById(id)
  const alone = { ...settings, jokers: { ids: [id], gold: false } }
  const { body } = makeQuestion({ kind: 'joker-waits', level: 1, seed, settings: alone, variant: 'riichi' })
  const example = body as QuestionOf<'joker-waits'>
  const position = unwrap(readPosition(example))
  const fits = fitsOfJoker(joker, position)
  return {
    tiles: KINDS.filter((kind) => fits.some((fit) => fit.kind === kind)),
    strength: isFixedSet(joker) ? strengthOf(joker, position)! : null,
    example,
    waits: explainedWaits(position),
  }
}
