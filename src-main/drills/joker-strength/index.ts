import { waitsIn } from '@main/engine/analyse'
import { finishedHand } from '@main/engine/jokers/finished-hand'
import { playingHand } from '@main/engine/position'
import { checkSize, readPosition } from '@main/engine/read-position'
import type { QuestionOf } from '@shared/drills'
import { takingJoker, type Offer } from '@shared/drills/jokers'
import { handSize, jokerKey } from '@shared/mahjong/hand'
import { checkJokerLimits } from '@shared/mahjong/jokers'
import { fail, ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import { jokerName } from '@shared/text/names'
import { gradeRow } from '../discard/grade'
import { jokerThemes } from '../jokers/pick'
import { varyWithJokers } from '../jokers/vary'
import { themesWhere, type Drill } from '../kit/drill'
import { analyzeRequest, type HandProblem } from '../kit/hand-problem'
import { offersOf, proposer, withJoker } from './generate'

/** Its position is one tile short, and each joker on offer makes it up. */
interface StrengthProblem extends HandProblem<QuestionOf<'joker-strength'>> {
  offers: Offer[]
}

function read(body: QuestionOf<'joker-strength'>): Result<StrengthProblem> {
  const position = readPosition(body, {
    size: (hand, variant) =>
      handSize(hand) % 3
        ? fail('bad-size', 'questionFaults.notOneShort', { size: handSize(hand) })
        : checkSize({ ...hand, jokers: [...hand.jokers, 'any'] }, variant),
  })
  if (!position.ok) return position
  if (new Set(body.jokers).size < body.jokers.length) return fail('bad-request', 'questionFaults.sameJokers')
  const held = playingHand(position.value).jokers
  const tooMany = body.jokers.map((joker) => checkJokerLimits([...held, joker])).find(Boolean)
  return tooMany ?? ok({ body, position: position.value, offers: offersOf(position.value, body.jokers) })
}

export const jokerStrengthDrill: Drill<'joker-strength', StrengthProblem> = {
  proposer,
  read,
  themes({ body, position, offers }) {
    const kinds = (offer: Offer): number => waitsIn(offer).length
    return [
      ...jokerThemes(position, body.jokers),
      ...themesWhere({
        'not-ready': offers.some(({ shanten }) => shanten > 0),
        'copies-decide': offers.some((offer) => !offer.best && kinds(offer) >= kinds(offers[0]!)),
      }),
    ]
  },
  solve: ({ offers }) => ({ joker: offers[0]!.joker }),
  /** It works out the first joker on offer, which is no likelier to be the best than another. */
  hint({ body, offers }) {
    const { joker, shanten, left } = offers.find((offer) => offer.joker === body.jokers[0])!
    return [
      message('hints.jokerStrength.wayIn'),
      message('hints.jokerStrength.first', { joker: jokerName(joker), shanten, left }),
    ]
  },
  grade({ position, offers }, answer) {
    const chosen = offers.find(({ joker }) => joker === answer.joker)
    if (!chosen) return fail('bad-answer', 'answerFaults.notOffered', { id: answer.joker })
    const explained = offers.map((offer) => ({
      ...offer,
      finished: waitsIn(offer).map((kind) => finishedHand(withJoker(position, offer.joker), kind)!),
    }))
    return ok({ ...gradeRow(chosen, offers[0]!), explanation: { offers: explained } })
  },
  describe({ body, offers }) {
    const best = offers.filter((offer) => offer.best)
    return {
      position: analyzeRequest(takingJoker(body, best[0]!.joker)),
      solution: { jokers: best.map(({ joker }) => jokerKey(joker)) },
    }
  },
  vary: (problem, random) => varyWithJokers(problem, random, offersOf),
  signature: ({ body, offers }) =>
    offers.map(({ joker, shanten, left }) => [body.jokers.indexOf(joker), shanten, left]),
}
