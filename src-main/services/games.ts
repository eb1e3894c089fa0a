import { JUDGE_VERSION, themeCosts } from '@main/logs/judge/costs'
import type { GameRow } from '@main/storage/games'
import type { Report } from '@main/worker/run-job'
import { MAX_OWN_NAMES, type GameReview, type GameSummary } from '@shared/app/games'
import type { LastGame } from '@shared/app/today'
import type { HandlersOf } from '@shared/ipc/call'
import type { GAMES_CALLS } from '@shared/ipc/games'
import { SEATS, type Seat } from '@shared/mahjong/game'
import { fail, ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import { LatestJob, type Context } from './context'
import { importGames } from './game-import'

const GONE = fail('not-found', 'notFound.game')

/** Null unless just one player has a name of "me". */
function seatIn({ seat, header }: GameRow, ownNames: string[]): Seat | null {
  const named = SEATS.filter((each) => ownNames.includes(header.names[each]!))
  return seat ?? (named.length === 1 ? named[0]! : null)
}

/** It gives no place for a game of the first release, where only a replay can tell whether the game was finished. */
export function lastGameIn({ games, settings }: Context['storage']): LastGame | null {
  const [row] = games.all(1)
  if (!row) return null
  const { id, header } = row
  const seat = seatIn(row, settings.read().ownNames)
  if (seat === null) return { id, result: null, mistakes: null }
  return {
    id,
    result: header.cutShort === false ? { scores: header.scores, seat } : null,
    mistakes: games.review(id, seat, JUDGE_VERSION)?.mistakes.length ?? null,
  }
}

export function gamesService(context: Context): HandlersOf<typeof GAMES_CALLS> {
  const { storage, questions, notify } = context
  const reader = context.newLongRunner()
  const reviewer = new LatestJob(context.newLongRunner())
  let importing = new AbortController()
  let imports: Promise<unknown> = Promise.resolve()

  const ownNames = (): string[] => storage.settings.read().ownNames
  const savedReview = (id: string, seat: Seat | null): GameReview | undefined =>
    seat === null ? undefined : storage.games.review(id, seat, JUDGE_VERSION)

  /** By id, for the games of the first release, whose last round has to be replayed to tell. */
  const foundCutShort = new Map<string, boolean>()

  async function findCutShort(rows: GameRow[]): Promise<Result<null>> {
    const unknown = rows.filter(({ id, header }) => header.cutShort === undefined && !foundCutShort.has(id))
    if (!unknown.length) return ok(null)
    const found = await questions.run(
      'findCutShort',
      unknown.map(({ id }) => storage.games.find(id)!),
    )
    if (!found.ok) return found
    for (const [at, { id }] of unknown.entries()) foundCutShort.set(id, found.value[at]!)
    return ok(null)
  }

  function summaryOf(row: GameRow, names: string[]): GameSummary {
    const { id, source, header } = row
    const seat = seatIn(row, names)
    const mistakes = savedReview(id, seat)?.mistakes.length ?? null
    return {
      id,
      source,
      title: header.title,
      names: header.names,
      scores: header.scores,
      cutShort: header.cutShort ?? foundCutShort.get(id)!,
      rounds: header.length,
      seat,
      mistakes,
    }
  }

  function allGames(): { id: string; seat: Seat | null; review?: GameReview; row: GameRow }[] {
    const names = ownNames()
    return storage.games.all().map((row) => {
      const seat = seatIn(row, names)
      return { id: row.id, seat, review: savedReview(row.id, seat), row }
    })
  }
  const awaitsReview = ({ seat, review }: ReturnType<typeof allGames>[number]): boolean =>
    seat !== null && !review

  async function review(id: string, seat: Seat, report: Report): Promise<Result<GameReview>> {
    const stored = storage.games.find(id)
    if (!stored) return GONE
    const saved = savedReview(id, seat)
    if (saved) return ok(saved)
    const made = await reviewer.run('reviewGame', { stored, seat }, report)
    if (made.ok) storage.games.saveReview(id, seat, JUDGE_VERSION, made.value)
    return made
  }
  const reportReview: Report = (fraction) => notify('progress', { job: 'game-review', fraction })

  return {
    async 'games.import'(input) {
      const given = 'text' in input ? input : await context.pickLogs(input.pick)
      if (Array.isArray(given) && !given.length) return ok(null)
      // Files that are dropped during an import wait for it.
      const { signal } = importing
      const report = imports.then(() => importGames(context, reader, given, signal))
      imports = Promise.allSettled([report])
      return ok(await report)
    },

    'games.cancelImport'() {
      importing.abort()
      importing = new AbortController()
      return ok(null)
    },

    async 'games.list'({ limit }) {
      const [games, names] = [allGames(), ownNames()]
      const shown = games.slice(0, limit).map(({ row }) => row)
      const found = await findCutShort(shown)
      if (!found.ok) return found
      const reviews = games.flatMap(({ review }) => review ?? [])
      return ok({
        games: shown.map((row) => summaryOf(row, names)),
        total: games.length,
        reviewed: reviews.length,
        awaiting: games.filter(awaitsReview).length,
        themes: themeCosts(reviews),
      })
    },

    async 'games.open'(id) {
      const stored = storage.games.find(id)
      if (!stored) return GONE
      const found = await findCutShort([stored])
      const outlined = found.ok ? await questions.run('outlineGame', stored) : found
      if (!outlined.ok) return outlined
      const summary = summaryOf(stored, ownNames())
      const { skipped } = stored.header
      const { outline, notes } = outlined.value
      if (skipped) notes.push(message('replayNotes.skipped', { count: skipped }))
      if (summary.cutShort) notes.push(message('replayNotes.cutShort'))
      return ok({ ...summary, outline, notes })
    },

    'games.chooseSeat'({ id, seat }) {
      const names = storage.games.find(id)?.header.names
      if (!names) return GONE
      storage.games.chooseSeat(id, seat)
      // A name that was taken for "me" here is now known to be another player's, unless it was chosen in another game.
      const chosen = storage.games
        .all()
        .flatMap((row) => (row.seat === null ? [] : row.header.names[row.seat]!))
      const kept = ownNames().filter(
        (name) => name !== names[seat] && (!names.includes(name) || chosen.includes(name)),
      )
      storage.settings.change({ ownNames: [...kept, names[seat]!].filter(Boolean).slice(-MAX_OWN_NAMES) })
      return ok(null)
    },

    'games.round'({ id, round, seat }) {
      const stored = storage.games.find(id)
      return stored ? questions.run('stepRound', { stored, round, seat }) : GONE
    },

    'games.review'({ id, seat }) {
      reviewer.cancel()
      return review(id, seat, reportReview)
    },

    async 'games.reviewAll'() {
      const awaiting = allGames().filter(awaitsReview)
      let outcome: Result<null> = ok(null)
      for (const [done, { id, seat }] of awaiting.entries()) {
        reportReview(done / awaiting.length)
        const made = await review(id, seat!, (fraction) => reportReview((done + fraction) / awaiting.length))
        if (!made.ok && made.error.code === 'cancelled') return made
        if (!made.ok && made !== GONE) outcome = made
      }
      return outcome
    },

    'games.cancelReview'() {
      reviewer.cancel()
      return ok(null)
    },

    'games.remove'(id) {
      storage.games.remove(id)
      return ok(null)
    },
  }
}
