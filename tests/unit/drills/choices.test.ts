import { describe, expect, test } from 'vitest'
import { choicesFor, gradeAnswer } from '@main/drills'
import { CHOICE_DRILLS } from '@shared/drills/help'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { questionsOf } from '../support/questions'

const textOf = ({ label, detail }) => [label, detail].filter(Boolean).map(say).join(', ')
const numberIn = (text) => Number(text.replace(/\D/g, ''))

function offered(kind, count, settings = {}) {
  return questionsOf(kind, 1, count, settings).map((question, seed) =>
    unwrap(choicesFor(question, `${seed}`)).map((choice) => ({
      ...choice,
      ...unwrap(gradeAnswer(question, choice.answer)),
    })),
  )
}

const isRight = ({ verdict }) => verdict === 'best'

function expectOneRightOfFour(questions) {
  for (const choices of questions) {
    expect(new Set(choices.map(textOf)).size).toBe(4)
    expect(choices.filter(isRight)).toHaveLength(1)
  }
}

/** The share that is right of a player who always takes a choice of this rank by `size`, and guesses among ties. */
const shareAt = (questions, rank, size) =>
  questions.reduce((sum, choices) => {
    const sizes = choices.map((choice, place) => size(choice, place, choices))
    const wanted = sizes.toSorted((a, b) => a - b)[rank]
    const taken = choices.filter((_, place) => sizes[place] === wanted)
    return sum + taken.filter(isRight).length / taken.length / questions.length
  }, 0)

const wordsOf = (choice) => textOf(choice).split(/,? /)

const SIZES = {
  place: (_, place) => place,
  length: (choice) => textOf(choice).length,
  value: ({ answer }) => numberIn(answer.payment ?? answer.sum ?? answer.han ?? answer.fu),
  'likeness to the others': (choice, _, all) =>
    all.flatMap(wordsOf).filter((word) => wordsOf(choice).includes(word)).length / wordsOf(choice).length,
}

describe.each(CHOICE_DRILLS)('%s', (kind) => {
  const questions = offered(kind, 400)

  test('there are four choices, and exactly one is right', () => expectOneRightOfFour(questions))

  test.each(Object.keys(SIZES))('its %s does not give the right one away', (name) => {
    const shares = [0, 1, 2, 3].map((rank) => shareAt(questions, rank, SIZES[name]))
    expect(Math.max(...shares)).toBeLessThan(name === 'place' ? 0.32 : 0.4)
  })
})

test.each([[['han']], [['fu']], [['payment']], [['han', 'fu']], [['han', 'payment']], [['fu', 'payment']]])(
  'a score that asks %j has choices for just that',
  (scoreAsks) => {
    const questions = offered('score', 60, { scoreAsks })
    expectOneRightOfFour(questions)
    for (const { answer, explanation } of questions.flat()) {
      const needed = scoreAsks.filter((step) => step !== 'fu' || !explanation.score.payout.limit)
      expect(Object.keys(answer)).toEqual(expect.arrayContaining(needed))
      expect(scoreAsks).toEqual(expect.arrayContaining(Object.keys(answer)))
    }
  },
)

test.each([
  ['points', ({ slip }) => slip],
  ['fu', ({ slip }) => slip],
  ['flowers', ({ slip }) => slip],
  ['score', ({ hanSlip, fuSlip }) => hanSlip ?? fuSlip],
])('most %s questions offer a slip that the explanation can name', (kind, slipIn) => {
  const named = offered(kind, 100).filter((choices) => choices.some(({ explanation }) => slipIn(explanation)))
  expect(named.length).toBeGreaterThan(75)
})

test.each(CHOICE_DRILLS)(
  'a hard %s question that is pasted at level 1 has sound choices, or none',
  (kind) => {
    for (const question of questionsOf(kind, 5, 40)) {
      const choices = unwrap(choicesFor(question, 'seed'))
      const right = choices?.filter(({ answer }) => isRight(unwrap(gradeAnswer(question, answer))))
      expect(right?.length ?? 1).toBe(1)
    }
  },
)
