import { describe, expect, test } from 'vitest'
import { gradeAnswer, hintFor, varyQuestion } from '@main/drills'
import { checkQuestion } from '@main/drills/ready-made'
import { reviewDecisions, studyDecision } from '@main/logs/review'
import { stepsOf } from '@main/logs/steps'
import { storyOf } from '@main/logs/story'
import { isClearLoss } from '@main/players/coach/verdict'
import { moreLike } from '@shared/drills/more-like'
import { exactKey } from '@shared/mahjong/coach'
import { formatTile } from '@shared/mahjong/tiles'
import { unwrap } from '@shared/result'
import { say } from '@shared/text'
import { momentFacts, momentTag } from '@shared/text/game-story'
import { gameWithBlunders, playGame } from '../../oracle/games/play'
import { pushRound, scriptGame, scriptRound } from '../../oracle/games/script'
import { toMjlog } from '../../oracle/games/write'
import { firstGame } from '../support/logs'

function reviewOf(played, seat) {
  const replayed = firstGame(toMjlog(played))
  const decisions = reviewDecisions(replayed.game, seat)
  return { ...replayed, seat, decisions, ...storyOf(replayed, seat, decisions) }
}

describe('a deal-in', () => {
  test('is a mistake where a far hand pushed, with its risk and the safer tiles', () => {
    const { moments, tally } = reviewOf(scriptGame(pushRound()), 1)
    const moment = moments.find(({ dealIn }) => dealIn)
    expect(moment).toMatchObject({ turn: 2, played: { key: '4s' }, shortfall: { best: { key: '7z' } } })
    expect(say(momentTag(moment))).toBe('Push')
    expect(moment.dealIn.risk).toBeGreaterThan(0.03)
    expect(formatTile(moment.dealIn.safer[0].tile)).toBe('7z')
    expect(momentFacts(moment).map(say).join(' ')).toMatch(/The risk of 4 bamboo was \d.*safer tiles: Red/)
    expect(tally).toMatchObject({ rounds: 1, wins: 0, dealIns: 1, riichi: 0, calls: 0, decisions: 3 })
  })

  test('has the same verdict as the same discard that got away with it', () => {
    const verdicts = (round) =>
      reviewOf(scriptGame(round), 1).decisions.map(({ played, verdict, loss }) => [played.key, verdict, loss])
    const lucky = scriptRound({
      hands: { 0: '111999m123p23p44z', 1: '234678m34688p67s' },
      dora: '2z',
      moves: '0=8s 1+7z 1-3m 2=6z 3=6z 0!7z 1=4s 2=1p',
      wins: [[0, 2, [1, 0, -1, 0]]],
    })
    expect(verdicts(lucky)).toEqual(verdicts(pushRound()))
  })

  test('is bad luck in riichi, and is drilled as the declaration', () => {
    const round = scriptRound({
      hands: { 0: '111999m123p23s44z', 1: '234678m34588p67s' },
      dora: '2z',
      moves: '0=7z 1!7z 2=6z 3=6z 0!5z 1=4s',
      wins: [[0, 1, [1, -1, 0, 0]]],
    })
    const { moments, game } = reviewOf(scriptGame(round), 1)
    expect(moments).toMatchObject([{ shortfall: null, reason: { id: 'gameStory.luck.riichi' } }])
    expect(momentFacts(moments[0]).map(say).join()).not.toContain('safer')
    const { question } = studyDecision(game, 1, { round: 0, move: moments[0].decidedAt })
    expect(question).toMatchObject({ kind: 'riichi', answer: { action: 'riichi 7z' } })
  })

  test('is bad luck where the tile was nearly safe', () => {
    const round = scriptRound({
      hands: { 0: '2378m34688p1679s', 1: '111999m123p123s4z' },
      moves: '0=4z',
      wins: [[1, 0, [-1, 1, 0, 0]]],
    })
    expect(reviewOf(scriptGame(round), 0).moments).toMatchObject([
      { shortfall: null, reason: { id: 'gameStory.luck.nearlySafe' } },
    ])
  })
})

describe('in games of careless players', () => {
  const reviews = [0, 1, 2, 3].map((seat) => reviewOf(playGame(5, { rounds: 3, calls: 0.1 }), seat))

  test('every deal-in is a key moment, and the mistakes come first, the costliest first', () => {
    let count = 0
    for (const { game, seat, moments, tally } of reviews) {
      const lost = game.rounds.flatMap(({ wins }, round) =>
        wins.some((win) => win.from === seat && win.seat !== seat) ? round : [],
      )
      count += lost.length
      expect(moments.flatMap(({ round, dealIn }) => (dealIn ? round : [])).sort()).toEqual(lost)
      const losses = moments.map(({ shortfall }) => shortfall?.loss ?? 0)
      expect(losses).toEqual(losses.toSorted((a, b) => b - a))
      expect(tally.habits.reduce((sum, each) => sum + each.lost, 0)).toBe(
        losses.reduce((sum, each) => sum + each, 0),
      )
    }
    expect(count).toBeGreaterThan(0)
  })

  test('every decision is a step of the table, which offers the move that was made', () => {
    for (const { game, seat, decisions } of reviews) {
      const steps = game.rounds.map((round) => stepsOf(game, round, seat))
      for (const { round, move, played, decision } of decisions)
        if (decision.actions.length > 1)
          expect(steps[round].find((step) => step.move === move).choices).toContain(exactKey(played))
    }
  })

  test('a choice has the same verdict in its drill as in the game', () => {
    const kinds = new Set()
    for (const { game, seat, decisions } of reviews)
      for (const reviewed of decisions.filter(
        ({ verdict, played }) => verdict !== 'best' || played.type === 'riichi',
      )) {
        const { question, played } = studyDecision(game, seat, reviewed)
        const checked = unwrap(checkQuestion(question))
        const graded = unwrap(gradeAnswer(checked, question.answer))
        expect([graded.verdict, played.options[played.chosen].verdict]).toEqual([
          reviewed.verdict,
          reviewed.verdict,
        ])
        const words = [played.reason, ...played.grounds, ...unwrap(hintFor(checked))].map(say).join(' ')
        expect(words).not.toMatch(/undefined|NaN/)
        expect(moreLike({ ...checked, ...graded }).kind).not.toBe('move')
        if (!kinds.has(question.kind)) expect(unwrap(varyQuestion(checked, 1)).body).not.toEqual(checked.body)
        kinds.add(question.kind)
      }
    expect([...kinds].sort()).toEqual(['call', 'move', 'push-fold', 'riichi'])
  })
})

test('finds each run that was broken for nothing', () => {
  const played = gameWithBlunders(3, 4)
  const found = reviewOf(played, 0).decisions.filter(
    ({ verdict, lapse }) => isClearLoss(verdict) && lapse === 'step',
  )
  expect(played.planted.length).toBeGreaterThan(0)
  expect(found.map(({ round, turn, played }) => ({ round, turn, discard: played.key }))).toEqual(
    played.planted,
  )
})

test('counts a tile that is wrongly kept once, however long it is kept', () => {
  const { decisions, moments } = reviewOf(gameWithBlunders(3, 4), 0)
  const kept = decisions.filter(
    ({ verdict, lapse, advice }) =>
      isClearLoss(verdict) && lapse === 'seen' && advice.options[0].key === '6s',
  )
  expect(kept.length).toBeGreaterThan(1)
  expect(
    moments.filter(({ shortfall }) => shortfall?.lapse === 'seen' && shortfall.best.key === '6s'),
  ).toMatchObject([{ shortfall: { loss: Math.round(Math.max(...kept.map(({ loss }) => loss))) } }])
})

describe('Best move', () => {
  const { game, decisions } = reviewOf(
    scriptGame(
      scriptRound({
        hands: { 0: '234678m0567p188s', 1: '111999m123p123s4z' },
        moves: '0+4z 0-0p 1=9p 2=4z',
        wins: [[1, 2, [0, 1, -1, 0]]],
      }),
    ),
    0,
  )
  const { question } = studyDecision(game, 0, decisions[0])

  test('tells a red five from a plain one', () => {
    expect(question).toMatchObject({ kind: 'move', answer: { action: '0p' } })
    const worthOf = (action) => {
      const { options, chosen } = unwrap(gradeAnswer(question, { action })).explanation
      return options[chosen].worth
    }
    expect(worthOf('5p')).toBeGreaterThan(worthOf('0p'))
  })

  test('refuses a move that is not legal, and a list of moves that is not the table’s', () => {
    expect(gradeAnswer(question, { action: 'pass' }).error.code).toBe('bad-answer')
    const body = { ...question.body, moves: question.body.moves.slice(1) }
    expect(say(checkQuestion({ kind: 'move', body }).error)).toContain('not those that the player can make')
  })
})
