import { discardTable } from '@main/engine/analyse'
import { playingHand } from '@main/engine/position'
import { specOf, type ThemeOf } from '@shared/drills'
import { pieceKey } from '@shared/mahjong/hand'
import { isRed } from '@shared/mahjong/tiles'
import { ok } from '@shared/result'
import { widestDiscard } from '../discard'
import { gradeDiscard } from '../discard/grade'
import { discardThemes } from '../discard/themes'
import { themesWhere, type Drill } from '../kit/drill'
import { LONG_SUIT, longestSuit } from '../kit/features'
import { mapPiece, mapPosition, randomSymmetry } from '../kit/symmetry'
import { proposer } from './generate'
import { playOn, readTurn, writeTurn, type PlayOutProblem } from './turns'

const isTheme = (theme: string): theme is ThemeOf<'play-out'> => specOf('play-out').themes.includes(theme)

export const playOutDrill: Drill<'play-out', PlayOutProblem> = {
  ...widestDiscard,
  proposer,
  read: readTurn,

  themes({ position }) {
    const { tiles, jokers } = playingHand(position)
    if (jokers.length) return themesWhere({ jokers: true, 'long-suit': longestSuit(tiles) >= LONG_SUIT })
    return discardThemes(position).flatMap((theme) => (isTheme(theme) ? [theme] : []))
  },
  grade(turn, answer) {
    const graded = gradeDiscard(turn.position, answer)
    if (!graded.ok) return graded
    const { explanation } = graded.value
    const { ending = null } = playOn(turn, explanation.chosen)
    return ok({ ...graded.value, explanation: { ...explanation, ending } })
  },
  follow(turn, answer) {
    const row = discardTable(turn.position).find(({ key }) => key === answer.discard)!
    const tile = turn.position.hand.tiles.find(
      (tile) => answer.red && isRed(tile) && pieceKey({ tile }) === answer.discard,
    )
    const { next } = playOn(turn, tile === undefined ? row : { ...row, piece: { tile } })
    return next && writeTurn(next)
  },
  describe(turn) {
    const { position, solution } = widestDiscard.describe(turn)
    return { position, solution: { ...solution, draws: turn.body.secret?.wall } }
  },
  vary({ position, turn, drawn }, random) {
    const symmetry = randomSymmetry(random, position.variant)
    return writeTurn({ position: mapPosition(position, symmetry), turn, drawn: mapPiece(drawn, symmetry) })
  },
}
