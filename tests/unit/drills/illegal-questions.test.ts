import { expect, test } from 'vitest'
import { explainSolution, followQuestion, gradeAnswer, varyQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { seededRandom } from '@main/engine/random'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { RELEASED_QUESTIONS } from '../support/released-questions'

const released = (kind, level) =>
  RELEASED_QUESTIONS.find((each) => each.kind === kind && each.level === level).body
const { ponds } = released('defence', 1)
const READY = '123m456p789s1122z'

test.each([
  ['points', { honba: -5 }, 'Honba are counted from 0 to 1,000, so there cannot be -5.'],
  ['points', { han: 0 }, 'at least 1 han'],
  ['points', { fu: 35 }, 'No hand has 35 fu'],
  ['waits', { hand: '147m258p369s1234z' }, 'The hand is not ready, so it has no waits. It is 6-shanten.'],
  ['waits', { hand: `${READY}3z` }, 'has 14 tiles, so it has one to discard'],
  ['waits', { hand: '123m456p789s112z{any}' }, 'this drill is played without them'],
  ['joker-waits', { hand: READY }, 'The hand has no joker'],
  ['joker-waits', { hand: '13m5z{dragons}', wild: '2m' }, 'Only the gold tile'],
  ['shanten', { hand: '11111m456p789s12z' }, '(1m) occurs 5 times'],
  ['discard', { hand: READY }, 'has 13 tiles, so it has none to discard'],
  ['joker-discard', { hand: '9z' }, 'honours run from 1z to 7z'],
  ['joker-strength', { hand: READY }, 'to leave room for the joker'],
  ['joker-strength', { jokers: ['147', '147'] }, 'on offer twice'],
  ['defence', { hand: '11111111m234p567s' }, /\(1m\) occurs \d+ times in the hand/],
  [
    'defence',
    { hand: '1m', secret: undefined, ponds: ponds.map((pond) => ({ ...pond, tiles: '', sinceRiichi: 0 })) },
    'is too short',
  ],
  ['defence', { hand: released('defence', 1).hand.slice(1) }, 'must have 14 ordinary tiles'],
  ['defence', { ponds: ponds.slice(1) }, 'There must be four ponds'],
  ['defence', { riichi: released('defence', 1).seat }, 'not your own'],
  ['defence', { indicator: '' }, 'one dora indicator, not 0'],
  ['defence', { secret: { hand: '147m258p369s1234z' } }, 'must have a ready hand'],
  ['play-out', { drawn: '' }, 'must be one tile or joker of the hand'],
  ['play-out', { secret: { wall: '77777z' } }, /\(7z\) occurs \d times in .*the draws to come/],
  ['play-out', { turn: 18 }, 'On turn 18, at most 0 draws can be left, but there are 17.'],
  ['outlook', { hand: '147m258p369s12345z', dora: '7z' }, 'covers hands up to 3-shanten'],
  ['outlook', { hand: '12345m', dora: '7z' }, 'need a whole hand'],
  ['outlook', { draws: 1 }, 'cannot win in the 1 draw to come'],
  ['score', { hand: READY, win: '3z', dora: '7z', ura: '' }, 'With 3z the hand is not complete'],
  ['yaku', { hand: READY, win: '', flags: [] }, 'Name the one winning tile'],
  ['fu', { hand: '19m19p19s1234567z', win: '1z', dora: '5m', ura: '', flags: [] }, 'no fu to count'],
  ['fu', { groups: { tiles: ['1m', '1m', '1m', '1m', '1m'], winning: 9 } }, 'not those of the winning hand'],
  ['flowers', { hand: READY, win: '3z' }, 'not four sets and a pair'],
  ['points', { honba: 'two' }, 'In honba:'],
])('%s with %j is refused, and the message names the cause', (kind, change, cause) => {
  const question = { kind, body: { ...released(kind, 1), ...change } }
  expect(say(checkQuestion(question).error)).toMatch(cause)
  expect(say(checkQuestion(question).error)).toMatch(/^That cannot be asked in [A-Z]/)
})

test('a stored question that cannot be gives the same message wherever it is used', () => {
  const question = {
    kind: 'waits',
    level: 1,
    themes: [],
    body: { ...released('waits', 1), hand: '147m258p369s1234z' },
  }
  const { error } = checkQuestion(question)
  const answer = { waits: ['1m'] }
  for (const result of [
    gradeAnswer(question, answer),
    explainSolution(question),
    varyQuestion(question, 1),
    followQuestion(question, answer),
  ])
    expect(result.error).toEqual(error)
})

test('whatever is changed in a question, it is either refused or can be answered', () => {
  const random = seededRandom('spoilt')
  const spoil = (value) => {
    if (typeof value === 'number') return value + random.pick([-30, -1, 1, 5])
    if (typeof value === 'boolean') return !value
    if (typeof value === 'string') {
      const at = random.int(0, value.length)
      return (
        value.slice(0, at) +
        random.pick(['', '1', '5', '0', '7z', '{any}', '11']) +
        value.slice(at + random.int(0, 1))
      )
    }
    const key = random.pick(Object.keys(value).filter((each) => each !== 'rules' && each !== 'table'))
    if (key === undefined) return value
    return Array.isArray(value)
      ? value.with(Number(key), spoil(value[key]))
      : { ...value, [key]: spoil(value[key]) }
  }
  const outcomes = { refused: 0, answered: 0 }
  for (const { kind, level, body } of RELEASED_QUESTIONS)
    for (let tries = kind === 'outlook' ? 3 : 40; tries > 0; tries--) {
      const checked = checkQuestion({ kind, level, body: spoil(body) })
      outcomes[checked.ok ? 'answered' : 'refused']++
      if (!checked.ok) continue
      const { verdict, answer } = unwrap(explainSolution(checked.value))
      expect(verdict, JSON.stringify(checked.value)).toBe('best')
      expect(followQuestion(checked.value, answer).ok).toBe(true)
    }
  expect(Math.min(outcomes.refused, outcomes.answered)).toBeGreaterThan(400)
})
