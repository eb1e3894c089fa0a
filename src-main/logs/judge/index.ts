/** The review of one player's discards in a game. */
import { discardThemes } from '@main/drills/discard/themes'
import { writeDecision } from '@main/drills/tables/write'
import { discardTable } from '@main/engine/analyse'
import { withAllSeen } from '@main/engine/position'
import { writeHand } from '@main/engine/write-position'
import type { Choice, GameMistake, GameReview, MoveIndex } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { pieceKey } from '@shared/mahjong/hand'
import type { Game } from '../game'
import { replayRound } from '../replay'
import { byCost } from './costs'
import { confirm, screen, type Candidate } from './discard'
import { momentOf, studyOf, type Moment } from './moment'

type Place = MoveIndex & Pick<GameMistake, 'table'>

function mistakeOf(place: Place, moment: Moment, played: Choice, better: Choice): GameMistake {
  const { position } = moment
  const question = writeHand(position)
  return {
    ...place,

    turn: position.ownDiscards.length + 1,
    position: question,
    study: studyOf(moment),
    indicators: [...position.indicators],
    played,
    better,
    tilesLost: better.left - (played.shanten === better.shanten ? played.left : 0),
    pointsLost: better.outlook && Math.round(better.outlook.expectedPoints - played.outlook!.expectedPoints),
    themes: discardThemes(withAllSeen(position), played.tile),
    drillable: discardTable(position).some(
      ({ key, best }) => best && key === pieceKey({ tile: better.tile }),
    ),
  }
}

/** For a game that replays. `onProgress` takes the share of the candidates that is done. */
export function reviewGame(game: Game, seat: Seat, onProgress?: (done: number) => void): GameReview {
  const review: GameReview = { discards: 0, mistakes: [], excused: [] }
  const candidates: [Place, Moment, Candidate][] = []
  for (const [round, each] of game.rounds.entries())
    replayRound(game, each, (table, played, move) => {
      if (played.type !== 'discard' || played.seat !== seat) return
      review.discards++
      const moment = momentOf(table, seat)
      const found = screen(moment, played.tile)
      if (found && 'excuse' in found) review.excused.push({ round, move, ...found })
      else if (found) candidates.push([{ round, move, table: writeDecision(table, seat) }, moment, found])
    })

  for (const [done, [place, moment, candidate]] of candidates.entries()) {
    onProgress?.(done / candidates.length)
    const finding = confirm(moment, candidate)
    if ('excuse' in finding) review.excused.push({ round: place.round, move: place.move, ...finding })
    else review.mistakes.push(mistakeOf(place, moment, finding.played, finding.better))
  }
  review.mistakes.sort(byCost)
  return review
}
