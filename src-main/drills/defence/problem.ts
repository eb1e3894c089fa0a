/** Between a stored defence question and its tiles. */
import type { Threat } from '@main/engine/defence'
import { threatOf } from '@main/engine/game/view'
import type { Position } from '@main/engine/position'
import { dangersOf } from '@main/players/coach'
import type { DefenceQuestion, SafetyRow } from '@shared/drills/defence'
import type { HiddenHandsText, RevealedHand, TableText } from '@shared/drills/table'
import { seatOfWind, tilesInField, tilesOfTable } from '@shared/drills/table-tiles'
import { passedAfter } from '@shared/mahjong/defence'
import { handOf, type Hand } from '@shared/mahjong/hand'
import { differingOptions } from '@shared/mahjong/rules'
import { WINDS, type Wind } from '@shared/mahjong/tiles'
import { formatHand } from '@shared/notation'
import { fail, ok, type Result } from '@shared/result'
import type { Problem } from '../kit/drill'
import { readDecision, readHiddenHands } from '../tables/read'
import { readPondsAlone } from './ponds'
import { exposuresOf, rankedRows } from './rows'

export interface Opponent extends Threat {
  wind: Wind
  inRiichi: boolean
  /** If the question holds it. */
  hand: Hand | undefined
}

export interface DefenceProblem extends Problem<DefenceQuestion> {
  position: Position
  threats: Opponent[]
  rows: SafetyRow[]
  revealed: RevealedHand[]
}

/** The other fields of a body follow from these. */
interface DefenceTable extends Pick<DefenceQuestion, 'riichi' | 'second'> {
  table: TableText
  secret?: HiddenHandsText
}

export function writeDefence({ table, secret, riichi, second }: DefenceTable): DefenceQuestion {
  const { hand, seats } = tilesOfTable(table)
  const declarer = seatOfWind(table, riichi)
  const { pond, melds } = seats[declarer]!
  const declaredAt = passedAfter(pond)
  const hidden = secret && handOf(tilesInField('secret', secret.hands[declarer]!), melds)
  return {
    hand: formatHand(hand),
    seat: seats[table.seat]!.wind,
    riichi,
    ponds: WINDS.map((wind) => seatOfWind(table, wind)).map((seat) => ({
      seat: seats[seat]!.wind,
      tiles: table.seats[seat]!.pond,
      sinceRiichi: seats[seat]!.pond.filter(({ order }) => order > declaredAt).length,
    })),
    indicator: table.indicators,
    rules: table.rules,
    table,
    ...(second && { second }),
    ...(hidden && { secret: { hands: secret.hands, hand: formatHand(hidden) } }),
  }
}

export const hiddenHandsIn = ({ secret }: DefenceQuestion): HiddenHandsText | undefined =>
  secret?.hands && { hands: secret.hands }

function disagreement(body: DefenceQuestion, table: TableText): string | undefined {
  const written = writeDefence({ ...body, table, secret: hiddenHandsIn(body) })
  if (differingOptions(body.rules, table.rules).length) return 'rules'
  if (body.secret?.hand !== written.secret?.hand) return 'secret'
  return (['hand', 'seat', 'ponds', 'indicator'] as const).find(
    (field) => JSON.stringify(body[field]) !== JSON.stringify(written[field]),
  )
}

function readWithTable(body: DefenceQuestion, table: TableText): Result<DefenceProblem> {
  const decision = readDecision(table)
  if (!decision.ok) return decision
  const { view } = decision.value
  const { position, seats } = view
  if (view.drawn === null || seats[view.seat]!.riichi)
    return fail('impossible-situation', 'questionFaults.defence.notDrawn')
  const named = [body.riichi, body.second ?? []].flat().map((wind) => seatOfWind(table, wind))
  const areThreats = named.every((seat, at) => seats[seat]!.riichi || (at > 0 && seats[seat]!.melds.length))
  if (!areThreats || new Set([view.seat, ...named]).size <= named.length)
    return fail('impossible-situation', 'questionFaults.defence.threats')
  const revealed = readHiddenHands(view, hiddenHandsIn(body))
  if (!revealed.ok) return revealed
  const field = disagreement(body, table)
  if (field) return fail('bad-request', 'questionFaults.defence.disagrees', { field })

  const threats = named.map((seat): Opponent => {
    const { wind, riichi, melds } = seats[seat]!
    const hidden = revealed.value.find((each) => each.seat === seat)
    return {
      ...threatOf(view, seat),
      wind,
      inRiichi: !!riichi,
      hand: hidden && handOf(hidden.tiles, [...melds]),
    }
  })
  const everyDanger = dangersOf(view)
  const dangers = named.map((seat) => everyDanger.find((danger) => danger.seat === seat)!)
  const rows = rankedRows(exposuresOf(threats, position.hand.tiles, dangers))
  return ok({ body, position, threats, rows, revealed: revealed.value })
}

export function readDefence(body: DefenceQuestion): Result<DefenceProblem> {
  if (body.table) return readWithTable(body, body.table)
  const read = readPondsAlone(body)
  if (!read.ok) return read
  const { position, threat, opponent } = read.value
  const threats = [{ ...threat, wind: body.riichi, inRiichi: true, hand: opponent }]
  return ok({
    body,
    position,
    threats,
    rows: rankedRows(exposuresOf(threats, position.hand.tiles)),
    revealed: [],
  })
}
