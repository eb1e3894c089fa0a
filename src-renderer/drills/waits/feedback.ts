/** What is said of the tiles that the player picked. */
import { refusalText } from '@renderer/components/jokers/rule-facts'
import type { FalseWait, WaitsExplanation } from '@shared/drills/hands'
import type { Group } from '@shared/mahjong/analysis'
import type { Piece } from '@shared/mahjong/hand'
import { kindOf, type Tile } from '@shared/mahjong/tiles'
import type { Form } from '@shared/mahjong/variant'
import { message, sentences, type Message } from '@shared/text/message'

/** Past this, the tiles on the felt say it better than a sentence. */
const MOST_NAMED = 9

/** How wide the wait is, and what the player missed of it. */
export function waitsText(waits: WaitsExplanation['waits']): Message {
  const width = message('waitsDrill.width', {
    kinds: waits.length,
    left: waits.reduce((sum, { left }) => sum + left, 0),
  })
  const missed = waits.filter(({ found }) => !found).map(({ kind }) => ({ tile: kind }))
  if (!missed.length) return width
  return sentences(
    missed.length > MOST_NAMED
      ? message('waitsDrill.missedMany', { count: missed.length })
      : message('waitsDrill.missedThese', { tiles: { and: missed } }),
    width,
  )
}

const hasJoker = ({ slots }: Group): boolean => slots.some(({ joker }) => joker)

/** Each shape of the hand with the tiles that finish it. Empty with jokers, or for thirteen orphans. */
export function shapeTexts(waits: WaitsExplanation['waits']): Message[] {
  const byShape = new Map<string, { shape: Tile[]; tiles: Piece[]; form: Form }>()
  for (const { kind, finished } of waits) {
    const group = finished.groups.find(({ slots }) => slots.some(({ role }) => role === 'drawn'))
    if (!group || group.shape === 'orphans' || finished.groups.some(hasJoker)) return []
    const shape = group.slots.filter(({ role }) => !role).map(({ tile }) => kindOf(tile))
    const key = shape.join()
    byShape.set(key, {
      shape,
      form: finished.form,
      tiles: [...(byShape.get(key)?.tiles ?? []), { tile: kind }],
    })
  }
  return [...byShape.values()].map(({ shape, tiles, form }) =>
    shape.length > 1
      ? message('waitsDrill.shapeWaits', { shape: { shape }, tiles: { or: tiles } })
      : message('waitsDrill.singleWaits', { tile: tiles[0]!, isSevenPairs: form === 'sevenPairs' }),
  )
}

export function falseWaitText(wrong: FalseWait): Message {
  if (wrong.reason === 'all-held') return message('waitsDrill.allHeld')
  if (wrong.reason === 'fifth-copy') return message('waitsDrill.fifthCopy')
  if (wrong.reason === 'condition')
    return sentences(...wrong.failing.map((each) => refusalText(each, wrong.hand)))
  const missing = wrong.hand.groups.flatMap((group) => group.slots).filter((slot) => slot.role === 'missing')
  return message('waitsDrill.stillLacks', { missing: missing.length, jokers: wrong.jokers })
}
