/** The story of a game in words, for the app and the command. */
import type { GameSummary, KeyMoment, Tally } from '../app/games'
import { sortOf } from '../app/habits'
import { nearestHundred, shortRisk } from '../mahjong/coach'
import { placeAmong, type RoundName, type Seat } from '../mahjong/game'
import { message, type Message } from './message'
import { moveMade, moveName, roundTitle } from './names'

export const resultTitle = (
  { scores, cutShort }: Pick<GameSummary, 'scores' | 'cutShort'>,
  seat: Seat,
): Message =>
  message(cutShort ? 'gameStory.resultSoFar' : 'gameStory.result', {
    place: placeAmong(scores, seat),
    score: scores[seat]!,
  })

export function storyCost({ habits, decisions }: Tally): Message {
  const count = habits.reduce((sum, { mistakes }) => sum + mistakes, 0)
  const lost = habits.reduce((sum, each) => sum + each.lost, 0)
  return count
    ? message('gameStory.cost', { count, points: nearestHundred(lost) })
    : message('gameStory.noMistakes', { decisions })
}

export const momentTag = ({ shortfall }: KeyMoment): Message =>
  message(`gameStory.tags.${shortfall ? sortOf(shortfall.lapse) : 'unlucky'}`)

export const momentPlace = (round: RoundName, { turn, dealIn }: KeyMoment): Message =>
  message(dealIn ? 'gameStory.placeOfDealIn' : 'gameStory.place', {
    round: roundTitle(round),
    turn,
    paid: dealIn?.paid ?? 0,
  })

/** The risk that was taken, and the safer tiles that were held. In riichi, no other tile could be discarded. */
export function dealInFacts({ dealIn, decidedAt, move }: KeyMoment): Message[] {
  if (!dealIn) return []
  const risk = message('gameStory.risk', { tile: { tile: dealIn.tile }, risk: shortRisk(dealIn.risk) })
  if (decidedAt !== move || !dealIn.safer.length) return [risk]
  const tiles = dealIn.safer.map((each) =>
    message('gameStory.saferTile', { tile: { tile: each.tile }, risk: shortRisk(each.risk) }),
  )
  return [risk, message('gameStory.safer', { tiles: { and: tiles } })]
}

export function momentFacts(moment: KeyMoment): Message[] {
  const { played, shortfall } = moment
  const choices =
    shortfall &&
    message(`gameStory.${shortfall.verdict === 'close' ? 'closeChoices' : 'choices'}`, {
      played: moveMade(played),
      best: moveName(shortfall.best),
    })
  return [...(choices ? [choices] : []), ...dealInFacts(moment)]
}
