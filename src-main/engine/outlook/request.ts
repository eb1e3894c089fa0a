/** What the outlook is asked, and which hands it covers. */
import { concealedSize, jokerKey, piecesOf, type JokerId } from '@shared/mahjong/hand'
import { checkJokerLimits, isFixedSet, jokerById } from '@shared/mahjong/jokers'
import { MAX_OUTLOOK_SHANTEN, outlookKey } from '@shared/mahjong/outlook'
import { kindOf } from '@shared/mahjong/tiles'
import { parseHand } from '@shared/notation'
import { fail, ok, type Failed, type Result } from '@shared/result'
import { discardTable } from '../analyse'
import { canBeScored, countUnseen, playingHand, unseenCopies, WILD_JOKER, type Position } from '../position'

/** How far the outlook looks. */
export interface Horizon {
  draws: number
  exchanges: 0 | 1
}

/** With a wild kind, any hand may come to hold a joker, and a hand with jokers has no points. */
export const countsPoints = (position: Position): boolean =>
  position.wild === null && canBeScored(position) && position.hand.jokers.length === 0

/** Where the rules have no red fives, a red five is the same discard as a plain one. */
export const withRulesFives = (position: Position): Position =>
  position.rules.redFives
    ? position
    : { ...position, hand: { ...position.hand, tiles: position.hand.tiles.map(kindOf) } }

/** The limit on jokers must still hold once every wild tile is drawn. */
function checkWildTilesToCome(position: Position): Failed | undefined {
  const toCome = position.wild === null ? 0 : unseenCopies(position)[position.wild]!
  const { jokers } = playingHand(position)
  return (
    checkJokerLimits([...jokers, ...Array<JokerId>(toCome).fill(WILD_JOKER.joker)]) &&
    fail('too-large', 'outlookFaults.wildToCome', { toCome, count: jokers.length })
  )
}

/** Says why the outlook does not cover this hand, if it does not. It needs no search. */
export function checkOutlook(position: Position, { draws }: Horizon): Failed | undefined {
  const size = concealedSize(position.hand)
  if (size % 3 !== 2) return fail('bad-size', 'outlookFaults.noDrawnTile', { size })
  const unfit = position.hand.jokers.find((id) => !isFixedSet(jokerById(id)))
  if (unfit) return fail('bad-request', 'outlookFaults.joker', { key: jokerKey(unfit) })
  const { shanten } = discardTable(position)[0]!
  if (shanten > MAX_OUTLOOK_SHANTEN)
    return fail('too-large', 'outlookFaults.tooFar', { shanten, most: MAX_OUTLOOK_SHANTEN })
  const unseen = countUnseen(position)
  if (draws > unseen) return fail('impossible-situation', 'outlookFaults.tooManyDraws', { draws, unseen })
  return checkWildTilesToCome(position)
}

/** The keys of the discards that these texts name, in any form of the notation. */
export function readDiscardKeys(texts: string[], position: Position): Result<string[]> {
  const keys: string[] = []
  for (const text of texts) {
    const hand = parseHand(text)
    if (!hand.ok) return hand
    if (hand.value.melds.length) return fail('bad-notation', 'outlookFaults.setDiscarded')
    keys.push(...piecesOf(playingHand(withRulesFives({ ...position, hand: hand.value }))).map(outlookKey))
  }
  return ok(keys)
}
