/** What is said of the hand's waits, and of the tiles that the player picked. */
import { refusalText } from '@renderer/components/jokers/rule-facts'
import type { FalseWait, PeeledHand, WaitsExplanation } from '@shared/drills/hands'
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

/** The name of the hand's pattern and its rule, or else the way to peel it. */
export function patternText({ named, peelings, allHeld }: PeeledHand): Message {
  const rule = named
    ? message(`waitsDrill.patterns.${named.pattern}`, { tiles: { shape: named.tiles } })
    : message('waitsDrill.unnamed', { count: peelings.length })
  if (!allHeld.length) return rule
  return sentences(
    rule,
    message('waitsDrill.noCopyLeft', { tiles: { or: allHeld.map((tile) => ({ tile })) } }),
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
