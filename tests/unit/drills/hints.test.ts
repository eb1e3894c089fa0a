/** Each claim of a hint is checked against the answers of the `machi` command, or against the grader. */
import { describe, expect, test } from 'vitest'
import { explainSolution, gradeAnswer, hintFor } from '@main/drills'
import { doraCount } from '@main/engine/riichi/dora'
import { answerRequest } from '@main/requests'
import { DRILL_KINDS } from '@shared/drills'
import { takingJoker } from '@shared/drills/jokers'
import { LEVELS } from '@shared/drills/spec'
import { pieceKey } from '@shared/mahjong/hand'
import { resolveRules } from '@shared/mahjong/rules'
import { countKinds, isHonour, isOrphan, kindOf, suitOf, WINDS } from '@shared/mahjong/tiles'
import { parseHand, parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { describedOf, questionsOf } from '../support/questions'

const tilesIn = (text) => unwrap(parseTiles(text)).map(kindOf)
const shapesIn = (list) =>
  list.and.flatMap((each) => each.and ?? each).flatMap(({ shape }) => (shape ? [shape] : []))
const idsIn = (list) => list.and.map(({ id }) => id)
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)

function factsOf(question) {
  const { kind, body } = question
  const { position, solution } = describedOf(kind, body)
  const hand = body.hand && unwrap(parseHand(body.hand))
  const { explanation } = unwrap(explainSolution(question))
  return {
    question,
    body,
    hand,
    position,
    solution,
    ...explanation,
    ask: (more) => answerRequest({ ...position, ...more }),
  }
}

function expectHeld({ sets, count }, { hand }) {
  const shapes = shapesIn(sets)
  expect(shapes.map(({ length }) => length)).toEqual(Array(count).fill(3))
  const held = countKinds(hand.tiles)
  expect(countKinds(shapes.flat()).every((copies, kind) => copies <= held[kind])).toBe(true)
}

const neighbours = ({ hand, best }) =>
  hand.tiles.filter(
    (tile) =>
      suitOf(tile) === suitOf(best.piece.tile) &&
      Math.abs(kindOf(tile) - best.piece.tile) <= (isHonour(tile) ? 0 : 2),
  ).length - 1

const nearestIs = (form) => (_, facts) => expect(facts.form ?? facts.nearest.form).toBe(form)
const gains =
  (on) =>
  (_, { trade }) =>
    expect(trade.gains.map((gain) => gain.on)).toContain(on)
const rulesOut =
  (reason) =>
  (_, { best }) =>
    expect(best.against[0].waits.map(({ ruledOut }) => ruledOut?.reason)).toContain(reason)
const paid = ({ body, solution }, payer) => solution.payments[payer] - (body.tsumo ? 100 : 300) * body.honba
const opponentsPayment = ({ method: { smallest } }) => smallest.moves - smallest.payout.points
const roundUp = (points) => Math.ceil(points / 100) * 100

function doraIn({ body, position }) {
  const { tiles, melds } = unwrap(parseHand(position.hand))
  const indicators = tilesIn(body.table.indicators)
  return sum([...tiles, ...melds.flatMap((meld) => meld.tiles)].map((tile) => doraCount(tile, indicators)))
}

/** Advice that claims nothing of the hand. */
const ADVICE = [
  'needs.hand',
  'settle.next',
  'outlook.speed',
  'defence.shapes',
  'jokerStrength.wayIn',
  'pushFold.wayIn',
  'riichi.wayIn',
  'call.wayIn',
]

const CLAIMS = {
  shortlist({ tiles }, { question, solution }) {
    const keyOf = (piece) =>
      question.kind === 'outlook' && piece.tile > 33 ? `0${'mps'[piece.tile - 34]}` : pieceKey(piece)
    // Play-out also accepts a narrower discard that is sound, and its hint points to the widest.
    const isAnswer = (discard) =>
      question.kind === 'play-out'
        ? solution.discards.includes(discard)
        : unwrap(gradeAnswer(question, { discard })).verdict === 'best'
    expect(tiles.or.map(keyOf).filter(isAnswer)).toHaveLength(1)
    expect(tiles.or.length).toBeGreaterThan(1)
    const places = tiles.or.map(({ tile }) => (tile === undefined ? 99 : kindOf(tile)))
    expect(places).toEqual(places.toSorted((a, b) => a - b))
  },
  'forms.sevenPairs': nearestIs('sevenPairs'),
  'forms.thirteenOrphans': nearestIs('thirteenOrphans'),
  'discard.ready': (_, { ask }) => expect(ask().shanten).toBe(0),
  'discard.jokers': (_, { hand, body }) => expect(hand.jokers.length || body.wild).toBeTruthy(),
  'discard.loose': (_, facts) => expect(neighbours(facts)).toBe(0),
  'discard.spare': (_, facts) => expect(neighbours(facts)).toBeGreaterThan(0),
  'discard.seen': (_, { ask }) => expect(ask({ seen: undefined })).not.toEqual(ask()),
  'outlook.dora': gains('dora'),
  'outlook.yaku': gains('yaku'),
  'outlook.wait': gains('wait'),
  'outlook.growth': gains('growth'),
  'shanten.standard'({ start, blocks, withoutPair }, { nearest, solution, wantsFifthCopy }) {
    const held = nearest.groups.map(({ slots }) => slots.filter(({ role }) => !role).length)
    expect([blocks, withoutPair]).toEqual([held.length, held.length - 1])
    const counted = start - sum(held.map((tiles) => (tiles >= 3 ? 2 : Number(tiles === 2))))
    if (!wantsFifthCopy) expect(counted).toBe(solution.shanten)
  },
  'shanten.sets': expectHeld,
  'shanten.blocks': (_, { nearest }) =>
    expect(
      nearest.groups.filter(({ meld, slots }) => !meld && slots.filter(({ role }) => !role).length > 2),
    ).toEqual([]),
  'shanten.fifthCopy': (_, { hand }) =>
    expect([...countKinds([...hand.tiles, ...hand.melds.flatMap(({ tiles }) => tiles)])]).toContain(4),
  'shanten.sevenPairs'(_, { hand, solution }) {
    const counts = [...countKinds(hand.tiles)].filter(Boolean)
    expect(6 - counts.filter((copies) => copies > 1).length + Math.max(0, 7 - counts.length)).toBe(
      solution.shanten,
    )
  },
  'shanten.thirteenOrphans'(_, { hand, solution }) {
    const counts = [...countKinds(hand.tiles.filter(isOrphan))].filter(Boolean)
    expect(13 - counts.length - Number(counts.some((copies) => copies > 1))).toBe(solution.shanten)
  },
  'defence.own-discard': (_, { body, best }) =>
    expect(tilesIn(body.ponds.find(({ seat }) => seat === body.riichi).tiles)).toContain(best.tile),
  'defence.two': (_, { body }) => expect(body.second).toBeDefined(),
  'defence.passed': rulesOut('passed'),
  'defence.honour': (_, { best }) => expect(isHonour(best.tile)).toBe(true),
  'defence.wall': rulesOut('wall'),
  'defence.suji': rulesOut('suji'),
  'waits.count'({ count, suits }, { solution }) {
    expect(count).toBe(solution.waits.length)
    expect(idsIn(suits)).toEqual([...new Set(solution.waits.map((wait) => `tiles.suits.${wait[1]}`))])
  },
  'waits.special': (_, { question }) => expect(question.themes).toContain('special-form'),
  'waits.setAside'(params, facts) {
    expectHeld(params, facts)
    // What is left, as a short hand, still wins on every wait.
    const rest = facts.hand.tiles.map(kindOf)
    for (const tile of shapesIn(params.sets).flat()) rest.splice(rest.indexOf(kindOf(tile)), 1)
    const { shanten, accepts } = facts.ask({ hand: rest.map((tile) => pieceKey({ tile })).join('') })
    expect(shanten).toBe(0)
    expect(Object.keys(accepts)).toEqual(expect.arrayContaining(facts.solution.waits))
  },
  'waits.overlapping': (_, { hand, solution }) =>
    expect(solution.waits.length > 1 || hand.tiles.length <= 4).toBe(true),
  'jokerWaits.setAside'({ jokers }, { hand, body }) {
    const gold = body.wild ? hand.tiles.filter((tile) => kindOf(tile) === tilesIn(body.wild)[0]) : []
    expect(jokers).toBe(hand.jokers.length + gold.length)
  },
  'jokerWaits.ownRule': (_, { reduction, waits }) =>
    expect(waits.map(({ kind }) => kind)).not.toEqual(expect.arrayContaining(reduction.nearer)),
  'jokerWaits.fifthCopy': (_, { body }) => expect(body.rules.jokerFifthCopy).toBe(true),
  'jokerStrength.first'({ shanten, left }, { body, ask }) {
    const answer = ask({ hand: takingJoker(body, body.jokers[0]).hand })
    expect([shanten, left]).toEqual([answer.shanten, sum(Object.values(answer.accepts))])
  },
  'points.formula': ({ basic }, { body }) => expect(basic).toBe(body.fu * 4 * 2 ** body.han),
  'points.limit': ({ basic }, { payout }) =>
    expect(payout.points).toBe(
      basic *
        (payout.shares.some(({ multiplier }) => multiplier === 6) || payout.shares[0].count === 3 ? 6 : 4),
    ),
  'points.discard': ({ dealer }, facts) =>
    expect(paid(facts, 'discarder')).toBe(roundUp(facts.payout.basic * (dealer ? 6 : 4))),
  'points.selfDraw': ({ dealer }, facts) =>
    expect(paid(facts, 'nonDealer')).toBe(roundUp(facts.payout.basic * (dealer ? 2 : 1))),
  'points.honba': ({ tsumo }, { body }) => expect([tsumo, body.honba > 0]).toEqual([body.tsumo, true]),
  'yaku.count'({ count, places }, { score }) {
    expect(count).toBe(score.yaku.length)
    const isOfTheWin = ({ id }) => /riichi|ippatsu|tsumo|tei$|rinshan|chankan|hou$/.test(id)
    expect(idsIn(places).includes('hints.yaku.places.win')).toBe(score.yaku.some(isOfTheWin))
  },
  'yaku.dora': (_, { score }) => expect(score.han).toBeGreaterThan(sum(score.yaku.map(({ han }) => han))),
  'fu.sources'({ sources }, { score }) {
    expect(sources.and).toHaveLength(
      score.fu.items.filter(({ fu, reason }) => fu && reason !== 'base').length,
    )
    for (const shape of shapesIn(sources)) expect(new Set(shape.map(kindOf)).size).toBe(1)
  },
  'fu.none': (_, { score }) => expect(score.fu.raw).toBe(20),
  'fu.sevenPairs': (_, { score }) => expect(score.fu.rounded).toBe(25),
  'fu.limit': (_, { score }) => expect(score.han >= 5 || score.yakuman > 0).toBe(true),
  'pushFold.hand': ({ shanten, dora }, facts) =>
    expect([shanten, dora]).toEqual([facts.ask().shanten, doraIn(facts)]),
  'riichi.wait'({ left, dora }, facts) {
    const widest = Object.values(facts.ask().discards).find(({ best }) => best)
    expect([0, left, dora]).toEqual([widest.shanten, widest.left, doraIn(facts)])
  },
  'call.steps'({ before, after, dora }, facts) {
    const calls = facts.options.filter(({ plan }) => plan === 'call')
    expect([before.params.shanten, dora]).toEqual([facts.ask().shanten, doraIn(facts)])
    // The coach may step back after a call, but cannot get nearer than the hint says.
    expect(after.params.shanten).toBeLessThanOrEqual(Math.min(...calls.map(({ shanten }) => shanten)))
    expect(after.params.shanten).toBeGreaterThanOrEqual(before.params.shanten - 1)
  },
  'needs.gap': ({ gap, wind }, { body }) =>
    expect(body.scores[WINDS.indexOf(wind.id.at(-1))] - body.scores[body.seat]).toBe(gap),
  'needs.counters': (_, { body }) => expect(body.honba + body.sticks).toBeGreaterThan(0),
  'needs.swing.discard': (_, facts) => expect(opponentsPayment(facts)).toBe(0),
  'needs.swing.direct': (_, facts) => expect(opponentsPayment(facts)).toBe(facts.solution.payments.discarder),
  'needs.swing.self-draw': (_, facts) =>
    expect(opponentsPayment(facts)).toBe(facts.solution.payments.nonDealer),
  'needs.swing.against-dealer': (_, facts) =>
    expect(opponentsPayment(facts)).toBe(facts.solution.payments.dealer),
  'needs.swing.as-dealer': (_, facts) => expect(3 * opponentsPayment(facts)).toBe(facts.solution.points),
  'settle.hand'({ wind, payment: { id, params } }, { parts }) {
    const total = {
      discard: params.points,
      all: 3 * params.points,
      selfDraw: params.dealer + 2 * params.nonDealer,
    }
    expect(parts.hands[WINDS.indexOf(wind.id.at(-1))]).toBe(total[id.split('.').at(-1)])
  },
  'settle.draw'({ points, ready }, { changes }) {
    const taken = changes.filter((change) => change > 0)
    expect([sum(taken), taken.length]).toEqual([points, ready])
  },
  'settle.result': (_, { solution }) => expect(solution.results).toHaveLength(4),
  'flowers.sources'({ sources }, { body }) {
    expect(idsIn(sources).includes('hints.flowers.tiles')).toBe(body.flowerTiles > 0)
    for (const shape of shapesIn(sources)) expect(isHonour(shape[0]) || shape.length === 4).toBe(true)
  },
  'flowers.none': (_, { body, solution }) => expect(solution.flowers).toBe(body.table.base),
  'flowers.multipliers': ({ count }, { score }) => expect(score.rows).toHaveLength(count),
  'flowers.special': (_, { score }) => expect(score.rows.map(({ worth }) => worth)).toContain('ceilings'),
  'flowers.doublings': (_, { body }) => expect(body.doublings).toBeGreaterThan(0),
}

function expectTrueHint(question) {
  const hint = unwrap(hintFor(question))
  expect(hint).not.toEqual([])
  const facts = factsOf(question)
  for (const { id, params } of hint) {
    const name = id.replace('hints.', '')
    if (!ADVICE.includes(name)) CLAIMS[name](params, facts)
    expect(say({ id, params })).toMatch(/^[A-Z][^{}<]*[.?]$/)
  }
  return hint.map(say).join(' ')
}

/** How many questions a level has here, where 20 would take too long. */
const SLOW_TO_MAKE = { outlook: 2, 'push-fold': 5, riichi: 5, call: 5 }

describe.each(DRILL_KINDS)('%s', (kind) => {
  test.each(LEVELS)('every claim of a hint at level %i is true of its hand', (level) => {
    const hints = questionsOf(kind, level, SLOW_TO_MAKE[kind] ?? 20).map(expectTrueHint)
    expect(new Set(hints).size).toBeGreaterThan(1)
  })
})

test('a short hand is counted from fewer than 8', () => {
  const question = { kind: 'shanten', body: { hand: '123m46p19s', rules: resolveRules() } }
  expect(expectTrueHint(question)).toMatch(/^Start from 4\..* 1-2-3 characters\.$/)
})

test.each(['joker-waits', 'joker-discard', 'joker-strength'])(
  'a %s hint is true with gold tiles too',
  (kind) => {
    const questions = LEVELS.flatMap((level) =>
      questionsOf(kind, level, 6, { jokers: { ids: [], gold: true } }),
    )
    expect(questions.some(({ body }) => body.wild)).toBe(true)
    questions.forEach(expectTrueHint)
  },
)
