/** The requests that put a question to the engine. Programs depend on their answers: add fields, never change one. */
import { z } from 'zod'
import { describeDrill } from '@main/drills'
import { analyse } from '@main/engine/analyse'
import { scoreFlowers } from '@main/engine/flowers'
import { readFlowerClaim } from '@main/engine/flowers/claim'
import { outlookFor } from '@main/engine/outlook'
import { readTypedPosition, readWin } from '@main/engine/read-position'
import { payoutFor } from '@main/engine/riichi/payout'
import { scoreWin } from '@main/engine/riichi/score'
import { drillRequestSchema } from '@shared/drills'
import type { Prospect } from '@shared/mahjong/analysis'
import { flowersRequestSchema } from '@shared/mahjong/flowers/score'
import { outlookRequestSchema, type OutlookRow } from '@shared/mahjong/outlook'
import { positionRequestSchema } from '@shared/mahjong/position'
import { MAX_COUNTERS, scoreRequestSchema } from '@shared/mahjong/riichi/request'
import { resolveRules, ruleChoiceSchema } from '@shared/mahjong/rules'
import { formatTile } from '@shared/mahjong/tiles'
import { formatHand, parseHand } from '@shared/notation'
import { ok } from '@shared/result'
import { defineOperation } from './operation'

/** Reads the notation alone: the size of the hand and the copies of a tile are not checked. */
export const parseOperation = defineOperation({
  schema: z.strictObject({ hand: z.string() }),
  solve: ({ hand }) => parseHand(hand),
  toAnswer: (hand) => ({ hand: formatHand(hand) }),
})

const prospectAnswer = ({ shanten, accepts, left }: Prospect) => ({
  shanten,
  accepts: Object.fromEntries(accepts.map((each) => [formatTile(each.kind), each.left])),
  left,
})

export const analyzeOperation = defineOperation({
  schema: positionRequestSchema,
  solve(request) {
    const position = readTypedPosition(request)
    return position.ok ? ok({ position: position.value, analysis: analyse(position.value) }) : position
  },
  toAnswer({ analysis }) {
    const { shanten, forms } = analysis
    if (analysis.turn === 'draw') return { ...prospectAnswer(analysis.prospect), forms }
    const rows = analysis.discards.map(
      (row) => [row.key, { ...prospectAnswer(row), best: row.best }] as const,
    )
    return { shanten, forms, discards: Object.fromEntries(rows) }
  },
})

const rowAnswer = (row: OutlookRow) => ({
  shanten: row.shanten,
  left: row.left,
  tenpai: row.tenpai,
  win: row.win,
  expectedPoints: row.expectedPoints,
  goodWaitShare: row.goodWaitShare,
  widening: Object.fromEntries(row.widening.map(({ kind, to }) => [formatTile(kind), to])),
  furiten: row.furiten.map(formatTile),
  best: row.best,
  ...(row.byDraws && { byDraws: row.byDraws }),
})

export const outlookOperation = defineOperation({
  schema: outlookRequestSchema,
  solve: (request) => outlookFor(request),
  toAnswer: ({ unseen, discards }) => ({
    unseen,
    discards: Object.fromEntries(discards.map((row) => [row.key, rowAnswer(row)])),
  }),
})

export const pointsOperation = defineOperation({
  schema: z.strictObject({
    han: z.int(),
    fu: z.int(),
    dealer: z.boolean(),
    tsumo: z.boolean(),
    honba: z.int().min(0).max(MAX_COUNTERS).default(0),
    rules: ruleChoiceSchema.optional(),
  }),
  solve({ han, fu, rules, ...win }) {
    const payout = payoutFor(han, fu, win, resolveRules(rules))
    return payout.ok ? ok({ han, fu, win, payout: payout.value }) : payout
  },
  toAnswer: ({ payout: { basic, limit, payments, total } }) => ({ basic, limit, payments, total }),
})

export const scoreOperation = defineOperation({
  schema: scoreRequestSchema,
  solve(request) {
    const winning = readWin(request)
    return winning.ok ? scoreWin(winning.value) : winning
  },
  toAnswer: ({ han, fu, yakuman, yaku, dora, payout: { limit, points, payments }, total }) => ({
    ...(fu ? { han, fu: fu.rounded } : { yakuman }),
    yaku: Object.fromEntries([...yaku, ...dora].map((each) => [each.id, each.han])),
    limit,
    points,
    payments,
    total,
  }),
})

export const flowersOperation = defineOperation({
  schema: flowersRequestSchema,
  solve(request) {
    const claim = readFlowerClaim(request)
    return claim.ok ? scoreFlowers(claim.value) : claim
  },
  toAnswer: ({ flowers, value, centsEach, centsTotal, rows }) => ({
    flowers,
    value,
    centsEach,
    centsTotal,
    hands: rows.filter(({ counts }) => counts).map(({ name }) => name),
  }),
})

export const drillOperation = defineOperation({
  schema: drillRequestSchema,
  solve(request) {
    const described = describeDrill(request)
    return described.ok ? ok({ ...request, ...described.value }) : described
  },
  toAnswer: (described) => described,
})
