import { acrossGames } from '@main/learning/across-games'
import type { GameRow } from '@main/storage/games'
import type { Report } from '@main/worker/run-job'
import { isCoached, MAX_OWN_NAMES, type GameSummary } from '@shared/app/games'
import type { HandlersOf } from '@shared/ipc/call'
import type { GAMES_CALLS } from '@shared/ipc/games'
import { ok, type Result } from '@shared/result'
import { message } from '@shared/text/message'
import type { Context } from './context'
import { importGames } from './game-import'
import { GameReviewer, GONE } from './game-reviews'
import { mistakesIn, ownGame, ownGames, type OwnGame } from './own-games'

const awaitsReview = ({ row, seat, tally }: OwnGame): boolean =>
  seat !== null && !tally && isCoached(row.header)

export function gamesService(context: Context): HandlersOf<typeof GAMES_CALLS> {
  const { storage, questions, notify } = context
  const reader = context.newLongRunner()
  const reviewer = new GameReviewer(storage, context.newLongRunner())
  const running = { import: new AbortController(), review: new AbortController(), all: new AbortController() }
  let imports: Promise<unknown> = Promise.resolve()

  function cancel(job: keyof typeof running): Result<null> {
    running[job].abort()
    running[job] = new AbortController()
    return ok(null)
  }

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

  function summaryOf(game: OwnGame): GameSummary {
    const { row, day, isDayOfImport, seat } = game
    const { id, source, header } = row
    return {
      id,
      source,
      title: header.title,
      day,
      isDayOfImport,
      names: header.names,
      scores: header.scores,
      cutShort: header.cutShort ?? foundCutShort.get(id)!,
      rounds: header.length,
      seat,
      mistakes: mistakesIn(game),
    }
  }

  /** A game that cannot be reviewed does not stop the others. */
  async function reviewAll(signal: AbortSignal): Promise<Result<null>> {
    const awaiting = ownGames(storage).filter(awaitsReview)
    let outcome: Result<null> = ok(null)
    for (const [done, { row, seat }] of awaiting.entries()) {
      const report: Report = (fraction) =>
        notify('progress', { job: 'all-reviews', fraction: (done + fraction) / awaiting.length })
      const made = await reviewer.review(row.id, seat!, report, signal)
      if (!made.ok && signal.aborted) return made
      if (!made.ok && made !== GONE) outcome = made
    }
    return outcome
  }

  return {
    async 'games.import'(input) {
      const given = 'text' in input ? input : await context.pickLogs(input.pick)
      if (Array.isArray(given) && !given.length) return ok(null)
      // Files that are dropped during an import wait for it.
      const { signal } = running.import
      const report = imports.then(() => importGames(context, reader, given, signal))
      imports = Promise.allSettled([report])
      return ok(await report)
    },

    'games.cancelImport': () => cancel('import'),

    async 'games.list'({ limit }) {
      const games = ownGames(storage)
      const found = await findCutShort(
        games.filter(({ tally }, at) => at < limit || tally).map(({ row }) => row),
      )
      if (!found.ok) return found
      const tallied = games.flatMap((game) =>
        game.tally ? { ...summaryOf(game), seat: game.seat!, tally: game.tally } : [],
      )
      return ok({
        games: games.slice(0, limit).map(summaryOf),
        total: games.length,
        awaiting: games.filter(awaitsReview).length,
        across: tallied.length ? acrossGames(tallied) : null,
      })
    },

    async 'games.open'(id) {
      const stored = storage.games.find(id)
      if (!stored) return GONE
      const found = await findCutShort([stored])
      const outlined = found.ok ? await questions.run('outlineGame', stored) : found
      if (!outlined.ok) return outlined
      const summary = summaryOf(ownGame(storage, stored))
      const { skipped } = stored.header
      const { notes } = outlined.value
      if (skipped) notes.push(message('replayNotes.skipped', { count: skipped }))
      if (summary.cutShort) notes.push(message('replayNotes.cutShort'))
      return ok({ ...summary, ...outlined.value })
    },

    'games.chooseSeat'({ id, seat }) {
      const names = storage.games.find(id)?.header.names
      if (!names || seat >= names.length) return GONE
      storage.games.chooseSeat(id, seat)
      // A name that was taken for "me" here is now known to be another player's, unless it was chosen in another game.
      const chosen = storage.games
        .all()
        .flatMap((row) => (row.seat === null ? [] : row.header.names[row.seat]!))
      const kept = storage.settings
        .read()
        .ownNames.filter((name) => name !== names[seat] && (!names.includes(name) || chosen.includes(name)))
      storage.settings.change({ ownNames: [...kept, names[seat]!].filter(Boolean).slice(-MAX_OWN_NAMES) })
      return ok(null)
    },

    'games.round'({ id, round, seat }) {
      const stored = storage.games.find(id)
      return stored ? questions.run('stepRound', { stored, round, seat }) : GONE
    },

    'games.decision'({ id, ...place }) {
      const stored = storage.games.find(id)
      return stored ? questions.run('studyDecision', { stored, ...place }) : GONE
    },

    'games.review'({ id, seat }) {
      cancel('review')
      const report: Report = (fraction) => notify('progress', { job: 'game-review', fraction })
      return reviewer.review(id, seat, report, running.review.signal)
    },
    'games.cancelReview': () => cancel('review'),

    'games.reviewAll'() {
      cancel('all')
      return reviewAll(running.all.signal)
    },
    'games.cancelReviewAll': () => cancel('all'),

    'games.remove'(id) {
      storage.games.remove(id)
      return ok(null)
    },
  }
}
