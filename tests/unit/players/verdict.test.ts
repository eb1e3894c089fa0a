import { expect, test } from 'vitest'
import { coachedDecisions } from '@main/drills/tables/deal'
import { seededRandom } from '@main/engine/random'
import { advise, FAIR_MODELS } from '@main/players/coach'
import { barFor, isClearLoss, lossOf, verdictOf } from '@main/players/coach/verdict'
import { DEFAULT_SETTINGS } from '@shared/app/settings'
import { VERDICTS } from '@shared/drills/spec'
import { resolveRules } from '@shared/mahjong/rules'

const dealing = { random: seededRandom('verdicts'), rules: resolveRules(), settings: DEFAULT_SETTINGS }

const judged = [0, 1, 2]
  .flatMap(() => [...coachedDecisions(dealing)])
  .filter((_, at) => at % 3 === 0)
  .map((decision) => {
    const advice = advise(decision)
    return {
      decision,
      advice,
      verdicts: advice.options.map((option) => verdictOf(decision, advice, option, () => 'usual')),
    }
  })

test('the coach’s own choice is best, and the other options earn every verdict', () => {
  expect(new Set(judged.map(({ verdicts }) => verdicts[0]))).toEqual(new Set(['best']))
  expect(new Set(judged.flatMap(({ verdicts }) => verdicts))).toEqual(new Set(VERDICTS))
})

test('a mistake loses clearly under the coach’s model and under every fair one', () => {
  for (const { decision, advice, verdicts } of judged) {
    const opinions = [advice, ...FAIR_MODELS.map((model) => advise(decision, model))]
    for (const option of advice.options.filter((_, at) => isClearLoss(verdicts[at])))
      for (const opinion of opinions) {
        const same = opinion.options.find(
          ({ key, tiles }) => key === option.key && tiles[0] === option.tiles[0],
        )
        expect(lossOf(opinion, same)).toBeGreaterThanOrEqual(barFor('mistake', advice, option))
      }
  }
})

test('a verdict is never harsher where good players differ, nor milder where the fault is plain', () => {
  const changed = new Set()
  for (const { decision, advice, verdicts } of judged)
    for (const [at, option] of advice.options.entries()) {
      const [disputed, plain] = ['disputed', 'plain'].map((footing) =>
        verdictOf(decision, advice, option, () => footing),
      )
      const ranks = [disputed, verdicts[at], plain].map((verdict) => VERDICTS.indexOf(verdict))
      expect(ranks).toEqual(ranks.toSorted())
      if (disputed !== verdicts[at]) changed.add(`${verdicts[at]} to ${disputed}`)
      if (isClearLoss(plain))
        expect(lossOf(advice, option)).toBeGreaterThanOrEqual(barFor('close', advice, option))
    }
  expect(changed).toEqual(new Set(['mistake to close', 'blunder to mistake']))
})
