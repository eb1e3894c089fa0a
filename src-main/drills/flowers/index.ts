import { scoreFlowers } from '@main/engine/flowers'
import { readFlowerClaim } from '@main/engine/flowers/claim'
import type { Win } from '@main/engine/win'
import { rewrite } from '@main/engine/write-position'
import type { QuestionOf } from '@shared/drills'
import type { FlowerReason, FlowerScore } from '@shared/mahjong/flowers/score'
import { outlookKey } from '@shared/mahjong/outlook'
import { ok } from '@shared/result'
import { themesWhere, type Drill, type Problem } from '../kit/drill'
import { mapPiece, mapPosition, randomSymmetry } from '../kit/symmetry'
import { proposer } from './generate'
import { gradeFlowers } from './grade'
import { flowersAnswer, flowersChoices, flowersHint } from './help'

interface FlowersProblem extends Problem<QuestionOf<'flowers'>> {
  win: Win
  score: FlowerScore
}

export const flowersDrill: Drill<'flowers', FlowersProblem> = {
  proposer,

  read(body) {
    const claim = readFlowerClaim(body)
    if (!claim.ok) return claim
    const score = scoreFlowers(claim.value)
    return score.ok ? ok({ body, win: claim.value.win, score: score.value }) : score
  },
  themes({ body, score: { items, worth } }) {
    const isBasic = worth.hand === 'basic'
    const counts = (...reasons: FlowerReason[]): boolean =>
      isBasic && items.some(({ reason }) => reasons.includes(reason))
    return themesWhere({
      'on-a-discard': !body.tsumo,
      'self-draw': body.tsumo,
      'honour-sets': counts('wind-set', 'dragon-set'),
      kongs: counts('called-kong', 'self-kong'),
      multipliers: isBasic && worth.multipliers.length > 0,
      'special-hands': !isBasic,
      ceiling: isBasic && worth.capped,
      doublings: body.doublings > 0,
    })
  },
  solve: ({ score }) => flowersAnswer(score.flowers, score.payers, score.centsEach),
  hint: ({ score }) => flowersHint(score),
  choices: ({ score }, random) => flowersChoices(score, random),
  grade: ({ score }, answer) => gradeFlowers(score, answer),
  describe({ body, score: { flowers, payers, centsEach } }) {
    return { position: { op: 'flowers', ...body }, solution: { flowers, payers, centsEach } }
  },
  /** No pattern depends on a suit, a direction, or which wind or dragon it is. */
  vary({ body, win }, random) {
    const symmetry = randomSymmetry(random)
    return {
      ...rewrite(body, mapPosition(win.position, symmetry)),
      win: outlookKey(mapPiece(win.piece, symmetry)),
    }
  },
  signature({ score: { items, rows, centsEach } }) {
    return [items.map(({ reason }) => reason).sort(), rows.map(({ name }) => name), centsEach]
  },
}
