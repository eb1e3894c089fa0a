/** The options that take away ippatsu, ura dora and quad dora. */
import { expect, test } from 'vitest'
import { gradeAnswer, makeQuestion } from '@main/drills'
import { readWin } from '@main/engine/read-position'
import { scoreWin } from '@main/engine/riichi/score'
import { optionsAtStake, rulesTitle } from '@renderer/components/scoring/rules-in-force'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { resolveRules } from '@shared/mahjong/rules'
import { unwrap } from '@shared/result'

const CLUB = { ippatsu: false, uraDora: false, quadDora: false }
const WIN = {
  hand: '456p789s22z35s(1111m)',
  win: '4s',
  tsumo: false,
  seat: 'W',
  round: 'E',
  dora: '3p9m',
  ura: '1z6s',
  flags: ['riichi', 'ippatsu'],
}

test.each([
  [{}, { riichi: 1, ippatsu: 1, dora: 5, 'ura-dora': 3 }],
  [{ ippatsu: false }, { riichi: 1, dora: 5, 'ura-dora': 3 }],
  [{ uraDora: false }, { riichi: 1, ippatsu: 1, dora: 5 }],
  [{ quadDora: false }, { riichi: 1, ippatsu: 1, dora: 1, 'ura-dora': 2 }],
])('a win under %j has %j', (rules, han) => {
  const { yaku, dora } = unwrap(scoreWin(unwrap(readWin({ ...WIN, rules }))))
  expect(Object.fromEntries([...yaku, ...dora].map(({ id, han }) => [id, han]))).toEqual(han)
})

test.each(['score', 'yaku'])('%s questions hold nothing that the rules leave out', (kind) => {
  const sightsUnder = (rules) => {
    const settings = { ...DEFAULT_SETTINGS, rules }
    const bodies = Array.from(
      { length: 200 },
      (_, seed) => makeQuestion({ kind, level: 2 + (seed % 4), seed, settings }).body,
    )
    return [
      bodies.some(({ flags }) => flags.includes('ippatsu')),
      bodies.some(({ ura }) => ura),
      bodies.some(({ dora }) => dora.match(/\d/g).length > 1),
    ]
  }
  expect(sightsUnder({})).toEqual([true, true, true])
  expect(sightsUnder(CLUB)).toEqual([false, false, false])
})

test('a question shows the options that are off, and an answer of ippatsu is told of the rule', () => {
  const rules = resolveRules(CLUB)
  expect(rulesTitle(rules, optionsAtStake(WIN, 'han'))).toBe(
    'House rules: no ippatsu; no ura dora; no quad dora',
  )
  expect(rulesTitle(resolveRules(), optionsAtStake(WIN, 'han'))).toBe('Tenhou rules')
  const graded = gradeAnswer(
    { kind: 'yaku', body: { ...WIN, rules } },
    { yaku: ['riichi', 'ippatsu'], han: '3' },
  )
  expect(unwrap(graded).explanation.wrong).toEqual([{ id: 'ippatsu', reason: 'rules' }])
})
