/** The drills in the games other than four-player riichi. */
import { describe, expect, test } from 'vitest'
import {
  explainSolution,
  followQuestion,
  gradeAnswer,
  hintFor,
  makeQuestion,
  readQuestion,
  varyQuestion,
} from '@main/drills'
import { sortFor } from '@main/drills/lesson-practice'
import { readPayment } from '@main/drills/points/read-payment'
import { COMMON_JOKERS } from '@shared/app/joker-choice'
import { LESSON_PLACES, pathOf } from '@shared/app/lessons'
import { isOwnDrill, variantFor } from '@shared/app/player'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { DRILL_KINDS, variantsOf } from '@shared/drills'
import { variantAsked } from '@shared/drills/question'
import { LEVELS } from '@shared/drills/spec'
import { handSize } from '@shared/mahjong/hand'
import { formatPayments } from '@shared/mahjong/points'
import { resolveRules } from '@shared/mahjong/rules'
import { completeSize, VARIANTS } from '@shared/mahjong/variant'
import { parseHand } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'

const settingsOf = (games, preset = 'tenhou', more = {}) => ({
  ...DEFAULT_SETTINGS,
  jokers: COMMON_JOKERS,
  games,
  rules: { preset },
  ...more,
})
const FUZHOU = settingsOf(['fuzhou'])
const THREE = settingsOf(['riichi'], 'tenhou-three')

const LACKED = { 'three-player': /[02-8]\d*m/, fuzhou: /\dz/, taiwan: /0\d*[mps]/ }
/** These run the outlook for each question. */
const SLOW = ['discard', 'outlook', 'joker-discard']

describe.each(Object.keys(LACKED))('%s', (variant) => {
  test.each(DRILL_KINDS.filter((kind) => variantsOf(kind).includes(variant)))(
    '%s and its variants keep to that game',
    (kind) => {
      const isSlow = SLOW.includes(kind)
      for (const level of isSlow ? [1, 2] : LEVELS)
        for (const seed of isSlow ? [0] : [0, 1, 2, 3]) {
          const question = makeQuestion({ kind, level, seed, variant, settings: DEFAULT_SETTINGS })
          for (const each of [question, unwrap(varyQuestion(question, seed))]) {
            const { jokers, ...body } = each.body
            const text = JSON.stringify(body).replace(/\{[\w-]+\}/g, '')
            expect([variantAsked(each), unwrap(explainSolution(each)).verdict], text).toEqual([
              variant,
              'best',
            ])
            expect(text).not.toMatch(LACKED[variant])
            expect(unwrap(hintFor(each)).map(say).join('')).not.toBe('')
            if (!body.hand) continue
            const short = completeSize(VARIANTS[variant]) - handSize(unwrap(parseHand(body.hand)))
            expect(short, text).toBe(jokers ? 2 : [...SLOW, 'play-out'].includes(kind) ? 0 : 1)
          }
        }
    },
  )
})

test('a discard from 17 tiles is explained in six blocks', () => {
  const body = { hand: '123789m2378p112459s9p', rules: resolveRules({ variant: 'taiwan' }) }
  const [counting] = unwrap(hintFor({ kind: 'shanten', body: { ...body, hand: '123789m2378p112459s' } }))
  expect(say(counting)).toMatch(/Start from 10\..*at most 6 blocks/)
  const { inBlocks } = unwrap(explainSolution({ kind: 'discard', body })).explanation
  expect(inBlocks.blocks.filter(({ tiles }) => tiles.length > 1)).toHaveLength(6)
})

test.each([
  [['fuzhou'], 'tenhou', null, ['fuzhou', 'fuzhou', 'riichi', 'riichi']],
  [['taiwan', 'jokers'], 'tenhou', null, ['taiwan', 'taiwan', 'riichi', 'riichi']],
  [['riichi'], 'tenhou-three', null, ['three-player', 'riichi', 'three-player', 'riichi']],
  [['riichi', 'fuzhou'], 'tenhou-three', 'thirteen', ['three-player', 'fuzhou', 'three-player', 'riichi']],
  [['fuzhou', 'taiwan'], 'tenhou', 'taiwan', ['taiwan', 'fuzhou', 'riichi', 'riichi']],
  [['riichi'], 'tenhou', 'fuzhou', ['riichi', 'riichi', 'riichi', 'riichi']],
])('a player of %j under %s who chose %s is dealt %j', (games, preset, hands, variants) => {
  const settings = settingsOf(games, preset, { hands })
  expect(['discard', 'joker-waits', 'score', 'defence'].map((kind) => variantFor(settings, kind))).toEqual(
    variants,
  )
})

test('each game has its own drills', () => {
  const own = (settings) => DRILL_KINDS.filter((kind) => isOwnDrill(settings, kind)).join(' ')
  expect(own(FUZHOU)).toBe('discard shanten play-out waits joker-waits joker-discard')
  expect(own(settingsOf(['taiwan']))).toBe('discard shanten play-out waits')
  expect(own(THREE)).toBe('discard outlook shanten play-out waits points yaku fu score settle needs')
})

test('a Fuzhou hand has the gold as its only joker', () => {
  for (const level of LEVELS) {
    const { body } = makeQuestion({ kind: 'joker-waits', level, seed: level, settings: FUZHOU })
    expect([body.wild, body.hand]).toEqual([
      expect.stringMatching(/^\d[mps]$/),
      expect.not.stringContaining('{'),
    ])
  }
})

test.each([
  ['Fuzhou', FUZHOU, 1],
  ['jokers of their own', settingsOf(['jokers'], 'tenhou', { jokers: { ids: ['369'], gold: false } }), 4],
])('in Play-out, a player of %s draws one from the wall', (_, settings, level) => {
  const drawn = []
  for (let seed = 0; seed < 8; seed++) {
    let question = makeQuestion({ kind: 'play-out', level, seed, settings })
    while (question) {
      const { body } = question
      expect(body.hand.replaceAll('{369}', '')).not.toContain('{')
      drawn.push(body.drawn === (body.wild ?? '{369}'))
      question = unwrap(followQuestion(question, unwrap(explainSolution(question)).answer))
    }
  }
  expect(drawn).toContain(true)
})

test.each([
  ['Fuzhou', FUZHOU],
  ['three-player', THREE],
])('the lessons of a %s player are practised in that game', (_, settings) => {
  for (const lesson of pathOf(settings).filter((id) => !SLOW.includes(LESSON_PLACES[id].drill)))
    for (const index of [0, 1, 2, 3, 4]) {
      const [level, theme] = sortFor(lesson, index)
      const question = makeQuestion({
        kind: LESSON_PLACES[lesson].drill,
        level,
        theme,
        lesson,
        seed: index,
        settings,
      })
      expect(variantAsked(question), lesson).toBe(variantFor(settings, 'waits'))
    }
})

test('a wait that the game lacks is refused by name', () => {
  const question = makeQuestion({ kind: 'waits', level: 1, seed: 0, settings: THREE })
  expect(say(gradeAnswer(question, { waits: ['3m'] }).error)).toBe(
    'Three-player riichi has no three of characters.',
  )
})

test('a drill refuses a question of a game that it does not deal', () => {
  const body = {
    han: 1,
    fu: 30,
    dealer: false,
    tsumo: false,
    honba: 0,
    rules: resolveRules({ variant: 'fuzhou' }),
  }
  expect(say(readQuestion({ kind: 'points', body }).error)).toMatch(/no questions for Fuzhou/)
})

describe('a payment with three players', () => {
  const rules = resolveRules(THREE.rules)
  test.each([
    ['4000x2', { dealer: true, tsumo: true, honba: 0 }, '4,000 all'],
    ['mangan + 2 honba', { dealer: false, tsumo: false, honba: 2 }, '8,400'],
    ['2000/4000 + 400', { dealer: false, tsumo: true, honba: 2 }, '2,200 / 4,200'],
    ['4000x3', { dealer: true, tsumo: true, honba: 0 }, undefined],
    ['2000 2000 4000', { dealer: false, tsumo: true, honba: 0 }, undefined],
  ])('%s for %j is read as %s', (typed, win, read) => {
    const { value } = readPayment(typed, win, rules)
    expect(value && formatPayments(value)).toBe(read)
  })

  test.each([
    ['8300', { tsumo: false, honba: 1 }, 'honba-of-four'],
    ['3000/5000', { tsumo: true, honba: 0 }, 'other-share'],
  ])('%s for %j is the slip %s', (payment, win, type) => {
    const body = { han: 5, fu: 30, dealer: false, ...win, rules }
    expect(unwrap(gradeAnswer({ kind: 'points', body }, { payment })).explanation.slip).toEqual({ type })
  })
})
