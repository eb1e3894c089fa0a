import { describe, expect, test } from 'vitest'
import { drillOf } from '@main/drills'
import { LESSONS } from '@renderer/lessons'
import { RULE_OF_CAUSE, RULES_OF_THUMB } from '@shared/mahjong/blocks'
import { graded, problemOf } from '../support/questions'
import { ask, bestOf, byKey, claims, figuresOf, kindsText, leftOf, waitsOf, work } from './support'

describe.each(RULES_OF_THUMB)('%s', (rule) => {
  const lesson = LESSONS.find(({ id }) => id === rule)

  test('the engine names this rule for the worked hand, and for the hand to try', async () => {
    const [, { cause }] = await work(figuresOf(lesson)[0])
    expect(RULE_OF_CAUSE[cause?.id]).toBe(rule)
    expect(drillOf('discard').themes(problemOf('discard', lesson.exercise.body))[0]).toBe(rule)
  })
})

/** The discards that leave fewer useful tiles, and that the drill accepts all the same. */
function acceptedIn(body) {
  const explained = (discard) => graded('discard', { ...body, rules: {} }, { discard }).explanation
  const keys = explained(body.hand.slice(-2)).table.map(({ key }) => key)
  return keys.filter((key) => explained(key).sound).map((key) => `${key} from ${body.hand}`)
}

test.each(LESSONS.filter(({ drill }) => drill === 'discard'))(
  '$id: in every hand, the widest discard is sound',
  { timeout: 60_000 },
  (lesson) => {
    const shown = figuresOf(lesson).flatMap(({ kind, props }) => (kind === 'discards' ? props.position : []))
    expect([...shown, lesson.exercise.body].flatMap(acceptedIn)).toEqual([])
  },
)

const totalOf = (draws) => draws.reduce((sum, { left }) => sum + left, 0)
const rowsOf = ([{ analysis }]) => byKey(analysis.discards)
const best = ([{ analysis }]) => bestOf(analysis.discards)
const isBest =
  (...keys) =>
  (answers) =>
    expect(best(answers)).toEqual(keys)

/** The useful tiles that the first discard leaves and the second does not. */
const onlyAfter = (first, second) =>
  kindsText(first.accepts.filter(({ kind }) => !second.accepts.some((each) => each.kind === kind)))

claims('discards', {
  'Three discards compared'(answers) {
    const { '4z': widest, '3p': narrower, '6s': back } = rowsOf(answers)
    expect([best(answers), narrower.shanten, back.shanten]).toEqual([
      ['4z'],
      widest.shanten,
      widest.shanten + 1,
    ])
    expect(back.left).toBeGreaterThan(widest.left)
  },
  'The draws that finish a set'(shapes) {
    expect(shapes.map(kindsText)).toEqual(['3p', '4p', '34p', '46p', '25p', '235p'])
    expect(shapes.map(totalOf)).toEqual([4, 4, 6, 8, 8, 10])
  },
})

claims('too-few-blocks', {
  'Four blocks and three loose tiles': isBest('4z'),
  'The draws that make a block': (shapes) =>
    expect(shapes.map(kindsText)).toEqual(['34567p', '1234p', '123p', '4z']),
  'A 2 that beats a 5': isBest('4s', '5p'),
})

claims('loose-tiles', {
  'Five blocks and one loose tile'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), onlyAfter(rows['3m'], rows['4s']), onlyAfter(rows['4s'], rows['3m'])]).toEqual([
      ['3m'],
      '4s3z',
      '',
    ])
  },
  'A third tile that adds nothing'(answers) {
    const rows = rowsOf(answers)
    expect([rows['1s'].best, rows['1s'].accepts]).toEqual([true, rows['3m'].accepts])
  },
})

claims('spare-block', {
  'One block too many': isBest('8p', '9p'),
  'The only pair stays'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), rows['3z'].shanten]).toEqual([['4s', '6s', '7p', '9p'], rows['9p'].shanten + 1])
  },
})

claims('choosing-a-wait', {
  'Two ways to be ready'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), kindsText(rows['6s'].accepts), kindsText(rows['5s'].accepts)]).toEqual([
      ['6s'],
      '47s',
      '9p6s',
    ])
  },
  'A set that widens the wait'(answers) {
    expect([best(answers), kindsText(rowsOf(answers)['5s'].accepts)]).toEqual([['5s'], '36m'])
  },
})

claims('seen-tiles', {
  async 'A two-sided wait that has run dry'(answers, { figure }) {
    expect([best(answers), kindsText(rowsOf(answers)['5s'].accepts)]).toEqual([['5s'], '4s7z'])
    expect(best([await ask('example.hand', { hand: figure.props.position.hand })])).toEqual(['4s'])
  },
  'The same waits, with fewer copies'(hands) {
    expect(hands.map(waitsOf)).toEqual(['36s', '36s', '36s'])
    expect(hands.map(leftOf)).toEqual([8, 7, 6])
  },
  'Thinner, but still the best': isBest('4s'),
})

claims('same-job', {
  'A 1 beside a 4'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), onlyAfter(rows['9p'], rows['1m'])]).toEqual([['1m'], '1m'])
  },
  'Two blocks that want one tile'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), onlyAfter(rows['9s'], rows['1p'])]).toEqual([['1p', '2p'], ''])
  },
  'Both blocks are needed': (answers) =>
    expect(rowsOf(answers)['1p'].shanten).toBe(rowsOf(answers)['4z'].shanten + 1),
})

claims('many-pairs', {
  'Three pairs'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), onlyAfter(rows['6p'], rows['4p'])]).toEqual([['4p', '7s'], '4p'])
  },
  'What the second pair adds'(answers) {
    const rows = rowsOf(answers)
    expect([best(answers), onlyAfter(rows['4z'], rows['3p'])]).toEqual([['4z'], '3p3z'])
  },
})

claims('strong-block', {
  'Two blocks with a spare tile': isBest('3p', '6s'),
  'Your wait after that draw, with the sets put aside': (hands) =>
    expect(hands.map(waitsOf)).toEqual(['25p', '7s']),
  'No other pair': isBest('8s'),
})

claims('no-pair', {
  async 'Looking for a pair'(answers) {
    expect(best([await ask('example.hand', { hand: '3345m222999p3478s' })])).toEqual(['3m'])
    expect([best(answers), kindsText(rowsOf(answers)['3m'].accepts)]).toEqual([['3m', '6m'], '23456789s'])
  },
  'The draws that make a pair'(shapes) {
    expect(shapes.map(kindsText)).toEqual(['3m', '36m', '36m', '245m', '4m'])
    expect(shapes.map(totalOf)).toEqual([3, 6, 6, 11, 2])
  },
})

claims('seven-pairs', {
  'Five pairs': (answers) =>
    expect([rowsOf(answers)['5s'].best, rowsOf(answers)['4s'].shanten]).toEqual([true, 2]),
  'Five pairs that make sequences'(answers) {
    expect([best(answers), rowsOf(answers)['5s'].shanten]).toEqual([['5s'], 0])
  },
})
