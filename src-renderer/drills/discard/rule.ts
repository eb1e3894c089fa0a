/** Puts into words the rule of thumb that decides between two discards. */
import type { DiscardExplanation } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import { parseTile, type Kind } from '@shared/mahjong/tiles'
import { message, type Message, type Param } from '@shared/text/message'

const asTiles = (kinds: Kind[]): Param[] => kinds.map((tile) => ({ tile }))
const waitOf = ({ accepts }: DiscardRow): Param => ({ and: asTiles(accepts.map(({ kind }) => kind)) })

export function ruleHeadline({ inBlocks }: DiscardExplanation): Message | undefined {
  const cause = inBlocks?.cause
  return cause ? message(`causes.${cause.id}.rule`, { count: cause.count }) : undefined
}

/** That the hand is an exception, if it is one, and what the rule says of it. */
export function ruleSentences({ inBlocks, best, rival }: DiscardExplanation): Message[] {
  if (!inBlocks || !rival) return []
  const { cause, exception, cut, kept } = inBlocks
  const rest = cut.tiles.toSpliced(cut.tiles.indexOf(parseTile(best.key)!), 1)
  const both = {
    cut: best.piece,
    kept: rival.piece,
    cutBlock: { shape: cut.tiles },
    keptBlock: { shape: kept.tiles },
  }
  const said = exception ? [message(`exceptions.${exception}`, both)] : []
  if (!cause) return said
  const here = message(`causes.${cause.id}.here`, {
    ...both,
    count: cause.count,
    rest: { shape: rest },
    isAlone: !rest.length,
    keepsABlock: rest.length > 1,
    shapes: { and: cause.shapes.map((shape) => ({ shape })) },
    draws: { and: asTiles(cause.draws) },
    anyDraw: { or: asTiles(cause.draws) },
    kinds: cause.draws.length,
    wider: waitOf(best),
    narrower: waitOf(rival),
  })
  return [...said, here]
}
