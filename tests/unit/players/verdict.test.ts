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
    return { decision, advice, verdicts: advice.options.map((option) => verdictOf(decision, advice, option)) }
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
