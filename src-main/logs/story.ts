/** What a game came to for one player: its key moments, and the counts that add up across games. */
import { reasoningFor } from '@main/drills/move/explain'
import { viewOf, type SeatView } from '@main/engine/game/view'
import { dangersOf, nameOf } from '@main/players/coach'
import { isClearLoss } from '@main/players/coach/verdict'
import type { DealIn, Ending, GameReview, KeyMoment } from '@shared/app/games'
import { HABIT_OF, totalCosts, type HabitCost } from '@shared/app/habits'
import type { NamedMove } from '@shared/mahjong/coach'
import type { Seat } from '@shared/mahjong/game'
import { kindOf, type Tile } from '@shared/mahjong/tiles'
import { message, type Catalogue, type Message } from '@shared/text/message'
import type { Game, Move, Round } from './game'
import { actionOf, replayRound } from './replay'
import type { ReplayedGame } from './replay-game'
import type { Finding, ReviewedDecision } from './review'

const NEARLY_SAFE = 0.02
/** A tile counts as safer with no more than this share of the risk. */
const SAFER = 0.6
const SAFER_SHOWN = 3
const DEBATABLE_SHOWN = 3

const named = ({ type, tiles, key }: NamedMove): NamedMove => ({ type, tiles, key })

const shownAt = ({ position, offer }: SeatView) => ({ hand: position.hand, offered: offer?.tile ?? null })

/** Staying quiet, passing or keeping a poor tile comes up again on each turn, but its loss is paid once. */
function isSameChoice(a: Finding, b: Finding): boolean {
  const keepsSameTile = a.advice.options[0]!.key === b.advice.options[0]!.key
  if (a.lapse !== b.lapse) return false
  return (
    a.lapse === 'quiet' ||
    a.lapse === 'pass' ||
    (keepsSameTile && (a.lapse === 'seen' || a.lapse === 'value'))
  )
}

/** The costliest first, with each choice of a round once. */
function costliestOf<Found extends Finding & { round: number }>(findings: Found[]): Found[] {
  const all = findings.toSorted((a, b) => b.loss - a.loss)
  return all.filter(
    (each, at) => !all.slice(0, at).some((other) => other.round === each.round && isSameChoice(other, each)),
  )
}

export const mistakesAmong = <Found extends Finding & { round: number }>(findings: Found[]): Found[] =>
  costliestOf(findings.filter(({ verdict }) => isClearLoss(verdict)))

export const habitsOf = (mistakes: Finding[]): HabitCost[] =>
  totalCosts(
    mistakes.map(({ lapse, loss }) => ({ habit: HABIT_OF[lapse!], mistakes: 1, lost: Math.round(loss) })),
  )

function shortfallMoment(reviewed: ReviewedDecision): KeyMoment {
  const { round, move, turn, decision, advice, played, verdict, loss, lapse } = reviewed
  return {
    round,
    move,
    turn,
    ...shownAt(decision.view),
    played: named(played),
    shortfall: { verdict, lapse: lapse!, loss: Math.round(loss), best: named(advice.options[0]!) },
    reason: reasoningFor(decision, advice, played, lapse!).reason,
    dealIn: null,
    decidedAt: move,
  }
}

const dealsIn = ({ wins }: Pick<Round, 'wins'>, me: Seat): boolean =>
  wins.some(({ seat, from }) => from === me && seat !== me)

function dealInAt(view: SeatView, tile: Tile, { changes }: Ending): DealIn {
  const dangers = dangersOf(view)
  const riskOf = (each: Tile): number => dangers.reduce((sum, { risks }) => sum + risks[kindOf(each)]!, 0)
  const safer = [...new Set(view.position.hand.tiles.map(kindOf))]
    .map((each) => ({ tile: each, risk: riskOf(each) }))
    .filter(({ risk }) => risk < SAFER * riskOf(tile))
    .sort((a, b) => a.risk - b.risk)
  return { tile, paid: -changes[view.seat]!, risk: riskOf(tile), safer: safer.slice(0, SAFER_SHOWN) }
}

/** Why a deal-in was no mistake. `last` is the player's last decision before it. */
function luckOf(view: SeatView, move: Move, { risk, safer }: DealIn, last?: ReviewedDecision): Message {
  const say = (id: keyof Catalogue['gameStory']['luck']): Message => message(`gameStory.luck.${id}`)
  if (move.type === 'quad') return say('robbed')
  if (view.seats[view.seat]!.riichi) return say(last && isClearLoss(last.verdict) ? 'poorRiichi' : 'riichi')
  if (risk < NEARLY_SAFE) return say('nearlySafe')
  if (last?.verdict === 'close') return say('close')
  if (!safer.length) return say('noSafer')
  if (!last || last.loss > 0) return say('smallGain')
  return say(last.played.shanten === 0 ? 'ready' : 'worthIt')
}

/** `decisions` are those of this round. A mistake that dealt in keeps its own reason. */
function dealInMoment(
  { game, endings }: Story,
  round: number,
  seat: Seat,
  decisions: ReviewedDecision[],
): KeyMoment {
  const { moves } = game.rounds[round]!
  const index = moves.length - 1
  const move = moves[index] as Extract<Move, { type: 'discard' | 'quad' }>
  let view!: SeatView
  replayRound(
    game,
    game.rounds[round]!,
    (table, _, at) => void (at === index && (view = viewOf(table, seat))),
  )
  const dealIn = dealInAt(view, move.type === 'quad' ? move.kind : move.tile, endings[round]!)
  const own = decisions.find((each) => each.move === index)
  if (own && isClearLoss(own.verdict)) return { ...shortfallMoment(own), dealIn }
  const declared = view.seats[seat]!.riichi
    ? decisions.find(({ played }) => played.type === 'riichi')
    : undefined
  const last = declared ?? own
  return {
    round,
    move: index,
    turn: view.seats[seat]!.pond.length + 1,
    ...shownAt(view),
    played: nameOf(actionOf(move)),
    shortfall: null,
    reason: luckOf(view, move, dealIn, last),
    dealIn,
    decidedAt: last?.move ?? null,
  }
}

type Story = Pick<ReplayedGame, 'game' | 'endings'>

function faresIn({ rounds }: Game, me: Seat) {
  const count = (test: (round: Round) => boolean): number => rounds.filter(test).length
  const made = (test: (move: Move) => boolean) => (round: Round) =>
    round.moves.some((move) => move.seat === me && test(move))
  return {
    rounds: rounds.length,
    wins: count(({ wins }) => wins.some(({ seat }) => seat === me)),
    dealIns: count((round) => dealsIn(round, me)),
    riichi: count(made((move) => move.type === 'discard' && move.riichi)),
    calls: count(made(({ type }) => type === 'call')),
  }
}

export function storyOf(story: Story, seat: Seat, decisions: ReviewedDecision[]): GameReview {
  const dealIns = story.game.rounds.flatMap((each, round) => {
    if (!dealsIn(each, seat)) return []
    return dealInMoment(
      story,
      round,
      seat,
      decisions.filter((decision) => decision.round === round),
    )
  })
  const isTold = ({ round, move }: ReviewedDecision): boolean =>
    dealIns.some((each) => each.round === round && each.move === move)
  const mistakes = mistakesAmong(decisions)
  const moments = [...mistakes.filter((each) => !isTold(each)).map(shortfallMoment), ...dealIns]
  const lossOf = ({ shortfall }: KeyMoment): number => shortfall?.loss ?? 0
  return {
    moments: moments.sort((a, b) => lossOf(b) - lossOf(a) || (b.dealIn?.paid ?? 0) - (a.dealIn?.paid ?? 0)),
    debatable: costliestOf(decisions.filter((each) => each.verdict === 'close' && !isTold(each)))
      .slice(0, DEBATABLE_SHOWN)
      .map(shortfallMoment),
    tally: { ...faresIn(story.game, seat), decisions: decisions.length, habits: habitsOf(mistakes) },
  }
}
