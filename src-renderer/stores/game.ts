import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { call, listen } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import {
  isCoached,
  type GameReview,
  type KeyMoment,
  type MoveIndex,
  type OpenGame,
  type Step,
  type StudiedDecision,
} from '@shared/app/games'
import type { Verdict } from '@shared/drills/spec'
import type { Seat } from '@shared/mahjong/game'
import type { Failure } from '@shared/result'
import { t } from '@shared/text'
import { useGames } from './games'
import { useNotices } from './notices'
import { useReview } from './review'
import { useSession } from './session'
import { useSets } from './sets'

type Decided = Pick<KeyMoment, 'round' | 'decidedAt'>
type Guess = MoveIndex & { guess: string; verdict: Verdict }

interface Shown {
  round: number
  steps: Step[]
  index: number
  /** Of the step's decision, unless it has none or waits for a guess. */
  studied?: StudiedDecision
}

const comparePlaces = (a: MoveIndex, b: MoveIndex): number => a.round - b.round || a.move - b.move
const decides = ({ choices }: Step): boolean => choices.length > 0

/** The game that is open, its review, and the place in it. Opening it again finds that place. */
export const useGame = defineStore('game', () => {
  const notices = useNotices()
  const queue = useReview()
  const session = useSession()
  const games = useGames()
  const game = shallowRef<OpenGame>()
  /** A player whom the user looks at in place of themselves. It is never saved. */
  const guest = ref<Seat>()
  const seat = computed(() => guest.value ?? game.value?.seat ?? null)
  const failure = shallowRef<Failure>()
  const review = shallowRef<GameReview>()
  const reviewFailure = shallowRef<Failure>()
  const progress = ref(0)
  const tab = ref<'story' | 'table' | 'wins'>('story')
  const shown = shallowRef<Shown>()
  /** Set while the player's own choices are hidden until they have guessed. */
  const guesses = shallowRef<Guess[]>()
  const latestGame = useLatest()
  const latestPlace = useLatest()
  /** Where the last key press leads. It runs ahead of `shown`, so that quick presses all count. */
  let aim: Omit<Shown, 'studied'> | undefined

  const round = computed(() => shown.value?.round ?? 0)
  const step = computed(() => shown.value?.steps[shown.value.index])
  const studied = computed(() => shown.value?.studied)
  const isAsking = computed(() => !!guesses.value && !!step.value && decides(step.value) && !studied.value)
  const momentsInOrder = computed(() =>
    review.value ? [...review.value.moments, ...review.value.debatable].sort(comparePlaces) : [],
  )
  const moment = computed(() =>
    momentsInOrder.value.find((each) => each.round === round.value && each.move === step.value?.move),
  )
  /** The decision that this step can be drilled as. */
  const decided = computed((): Decided | undefined => {
    if (isAsking.value) return undefined
    if (moment.value) return moment.value.decidedAt === null ? undefined : moment.value
    return studied.value && { round: round.value, decidedAt: step.value!.move }
  })
  const guessed = computed(() => {
    const made = guesses.value?.filter((each) => each.round === round.value) ?? []
    return { made: made.length, right: made.filter(({ verdict }) => verdict === 'best').length }
  })

  const study = async (place: MoveIndex, guess?: string): Promise<StudiedDecision | undefined> =>
    notices.orWarn(
      await call('games.decision', {
        id: game.value!.id,
        seat: seat.value!,
        round: place.round,
        move: place.move,
        guess,
      }),
    )

  /** `find` gives the index of the step to show. */
  async function show(round: number, find: (steps: Step[]) => number): Promise<void> {
    if (!game.value?.outline[round] || seat.value === null) return
    const isLatest = latestPlace.begin()
    const steps =
      aim?.round === round
        ? aim.steps
        : notices.orWarn(await call('games.round', { id: game.value.id, round, seat: seat.value }))
    if (!steps || !isLatest()) return
    const found = find(steps)
    const place = (aim = { round, steps, index: found < 0 ? steps.length - 1 : found })
    const { move } = steps[place.index]!
    const made = guesses.value?.find((each) => !comparePlaces(each, { round, move }))
    const isOpen = decides(steps[place.index]!) && (!guesses.value || made)
    const studied = isOpen ? await study({ round, move }, made?.guess) : undefined
    if (isLatest()) shown.value = { ...place, studied }
  }

  const toRound = (round: number): Promise<void> =>
    show(round, (steps) => (guesses.value ? steps.findIndex(decides) : 0))

  /** Goes to the nearest step that passes the test, or past the round's edge into its neighbour. */
  function stepBy(direction: 1 | -1, passes: (step: Step) => boolean = () => true): Promise<void> {
    const { round, steps, index } = aim!
    const isAhead = (each: Step, at: number): boolean => direction * (at - index) > 0 && passes(each)
    const search = direction > 0 ? 'findIndex' : 'findLastIndex'
    return steps.some(isAhead)
      ? show(round, (all) => all[search](isAhead))
      : show(round + direction, (all) => all[search](passes))
  }

  /** A player who is guessing also sees how the round ends. */
  const toDecision = (direction: 1 | -1): Promise<void> =>
    stepBy(
      direction,
      (each) =>
        (isCoached(game.value!) ? decides(each) : !!each.ownTurn) ||
        (!!guesses.value && each.action.type === 'end'),
    )

  async function showMoment({ round, move }: MoveIndex): Promise<void> {
    guesses.value = undefined
    await show(round, (steps) => steps.findIndex((each) => each.move === move))
    tab.value = 'table'
  }

  /** From the last key moment it goes round to the first. From the story, it starts at either end. */
  async function toMoment(direction: 1 | -1): Promise<void> {
    const all = direction > 0 ? momentsInOrder.value : momentsInOrder.value.toReversed()
    const here = tab.value === 'table' && aim && { round: aim.round, move: aim.steps[aim.index]!.move }
    const next = all.find((each) => here && direction * comparePlaces(each, here) > 0) ?? all[0]
    if (next) await showMoment(next)
  }

  /** Guessing starts at the round's first decision. */
  async function setGuessing(isOn: boolean): Promise<void> {
    if (!isCoached(game.value!)) return
    guesses.value = isOn ? [] : undefined
    await (isOn ? toRound(round.value) : show(round.value, () => shown.value!.index))
    tab.value = 'table'
  }

  async function guess(key: string): Promise<void> {
    const asked = shown.value!
    if (!step.value!.choices.includes(key)) return notices.tell(t('moveDrill.faults.notLegal'))
    const place = { round: asked.round, move: step.value!.move }
    const studied = await study(place, key)
    if (!studied?.guessed || shown.value !== asked || !guesses.value) return
    const { verdict } = studied.guessed.options[studied.guessed.chosen]!
    guesses.value = [...guesses.value, { ...place, guess: key, verdict }]
    shown.value = { ...asked, studied }
  }

  /** Puts the decisions into Review, and asks them at once. */
  async function drill(decisions: Decided[]): Promise<void> {
    const all = await Promise.all(decisions.map(({ round, decidedAt }) => study({ round, move: decidedAt! })))
    const questions = all.flatMap((each) => each?.question ?? [])
    await Promise.all(questions.map(queue.addQuietly))
    if (questions.length) await session.startList(t('gameStory.sessionTitle'), questions)
  }

  async function addToSet({ round, decidedAt }: Decided): Promise<void> {
    const question = (await study({ round, move: decidedAt! }))?.question
    if (question) await useSets().offer(question)
  }

  function forget(): void {
    latestPlace.drop()
    review.value = shown.value = guesses.value = aim = undefined
    tab.value = 'story'
  }

  function close(): void {
    forget()
    game.value = guest.value = undefined
  }

  async function open(id: string): Promise<void> {
    const isLatest = latestGame.begin()
    if (game.value?.id !== id) close()
    failure.value = reviewFailure.value = undefined
    const opened = await call('games.open', id)
    if (!isLatest()) return
    if (!opened.ok) {
      close()
      return void (failure.value = opened.error)
    }
    const before = seat.value
    game.value = opened.value
    if (guest.value === opened.value.seat) guest.value = undefined
    if (seat.value !== before) forget()
    if (seat.value === null) return
    if (!shown.value) void toRound(0)
    if (!isCoached(opened.value)) return
    progress.value = 0
    const made = await call('games.review', { id, seat: seat.value })
    if (!isLatest()) return
    if (made.ok) review.value = made.value
    else reviewFailure.value = made.error
  }

  const cancelReview = (): void => void call('games.cancelReview')

  /** A review that nobody waits for gives its core back to practice. */
  function leave(): void {
    latestGame.drop()
    if (seat.value !== null && !review.value) cancelReview()
  }

  /** Says who the user is in this game. The name may find them in other games too. */
  async function chooseSeat(own: Seat): Promise<void> {
    const { id } = game.value!
    if (notices.orWarn(await call('games.chooseSeat', { id, seat: own })) !== null) return
    await open(id)
    void games.reviewAll()
  }

  async function lookAt(player: Seat): Promise<void> {
    if (player === seat.value) return
    forget()
    guest.value = player === game.value!.seat ? undefined : player
    await open(game.value!.id)
  }

  /** From the list, a game opens as the user's own. */
  function dropGuest(): void {
    if (guest.value !== undefined) close()
  }

  listen('progress', ({ job, fraction }) => {
    if (job === 'game-review') progress.value = fraction
  })

  return {
    game,
    seat,
    guest,
    failure,
    review,
    reviewFailure,
    progress,
    tab,
    round,
    step,
    studied,
    moments: momentsInOrder,
    moment,
    decided,
    guesses,
    guessed,
    isAsking,
    open,
    leave,
    cancelReview,
    chooseSeat,
    lookAt,
    dropGuest,
    toRound,
    stepBy,
    toDecision,
    toMoment,
    showMoment,
    setGuessing,
    guess,
    drill,
    addToSet,
  }
})
