/** Says in counts why one discard keeps more than another. */
import type { DiscardExplanation, ShapeDraws } from '@shared/drills/discards'
import type { DiscardRow } from '@shared/mahjong/analysis'
import type { Piece } from '@shared/mahjong/hand'
import { isRed, type Kind } from '@shared/mahjong/tiles'
import { FORMS, type Form } from '@shared/mahjong/variant'
import { message, sentences, type Message, type Param } from '@shared/text/message'

/** Past this, the tiles below say it better than a sentence. */
const MOST_NAMED = 3

export const copiesIn = (shapes: ShapeDraws[]): number =>
  shapes.flatMap(({ draws }) => draws).reduce((sum, { left }) => sum + left, 0)

export const kindsIn = (shapes: ShapeDraws[]): Kind[] =>
  shapes.flatMap(({ draws }) => draws.map(({ kind }) => kind))

/** A red five and a plain one can be different discards. */
export const discardName = (piece: Piece): Param =>
  'tile' in piece && isRed(piece.tile) ? message('discardDrill.redFive', { tile: piece }) : piece

/** In a sentence, a joker takes an article and a drawn tile does not. */
export const inSentence = (piece: Piece): Param =>
  'joker' in piece ? message('discardDrill.theJoker', { joker: piece }) : discardName(piece)

/** Sets and a pair go without saying, so a sentence names the form only if it `isSpecial`. */
export const formParams = (form: Form): { form: Message; isSpecial: boolean } => ({
  form: message(`handForms.${form}`),
  isSpecial: form !== 'standard',
})

function drawsOfForm(shapes: ShapeDraws[]): Param {
  const draws = shapes.flatMap((each) => each.draws)
  if (draws.length > MOST_NAMED)
    return message('discardReasons.draws.many', { count: copiesIn(shapes), kinds: draws.length })
  const named = draws.map(({ kind, left }) =>
    message('discardReasons.draws.one', {
      tile: { tile: kind },
      left,
    }),
  )
  return { and: named }
}

function drawsText(shapes: ShapeDraws[]): Param {
  const forms = FORMS.filter((form) => shapes.some((each) => each.form === form))
  const [first = '', ...others] = forms.map((form) => {
    const draws = drawsOfForm(shapes.filter((each) => each.form === form))
    if (forms.length === 1 && form === 'standard') return draws
    return message('discardReasons.draws.forForm', { draws, form: message(`handForms.${form}`) })
  })
  return others.reduce<Param>(
    (first, second) => message('discardReasons.draws.both', { first, second }),
    first,
  )
}

/** The special form or the block that the worse discard is needed for. */
function neededFor({ form, inBlocks }: DiscardExplanation): Param | undefined {
  if (form !== 'standard') return message(`handForms.${form}`)
  return inBlocks && inBlocks.kept.tiles.length > 1 ? { shape: inBlocks.kept.tiles } : undefined
}

const pieceAndShanten = ({ piece, shanten }: DiscardRow) => ({
  piece: inSentence(piece),
  shanten: message('mahjong.shanten', { shanten }),
})

export function discardReason(explanation: DiscardExplanation): Message {
  const { table, chosen, best, rival, form, onlyBest, onlyRival } = explanation
  if (!rival) return message('discardReasons.allEqual')
  if (rival.shanten <= best.shanten)
    return message(chosen.best ? 'discardReasons.runnerUp' : 'discardReasons.worse', {
      piece: inSentence(rival.piece),
      lost: drawsText(onlyBest),
      gains: onlyRival.length > 0,
      gained: drawsText(onlyRival),
    })
  if (chosen.best)
    return message('discardReasons.othersStepBack', {
      ...formParams(form),
      hasTies: table.filter((row) => row.best).length > 1,
    })
  const use = neededFor(explanation)
  const need = use
    ? message('discardReasons.neededFor', { ...pieceAndShanten(rival), use })
    : message('discardReasons.needed', pieceAndShanten(rival))
  return sentences(need, message('discardReasons.bestLeaves', pieceAndShanten(best)))
}

/** Names the other best discards, unless every discard is one. */
export function tiesText({ table, best, rival }: DiscardExplanation): Message[] {
  const ties = table.filter((row) => row.best && row.key !== best.key).map(({ piece }) => inSentence(piece))
  return rival && ties.length
    ? [message('discardReasons.ties', { ties: { or: ties }, best: inSentence(best.piece) })]
    : []
}
