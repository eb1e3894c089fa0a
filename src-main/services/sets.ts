/** Problem sets: writing them, and their files. Playing one is a kind of session. */
import { randomUUID } from 'node:crypto'
import { basename } from 'node:path'
import { SET_FORMAT, writeSetFile } from '@main/sets/file'
import { problemIdOf, withIds, type StoredSet } from '@main/storage/sets'
import type { JobInput, JobName } from '@main/worker/jobs'
import {
  MAX_PROBLEMS,
  MAX_SET_BYTES,
  MAX_SET_MB,
  MAX_TITLE_LENGTH,
  problemOf,
  PROBLEMS_A_PAGE,
  readyMadeOf,
  SET_JOB,
  type OpenedSet,
  type ProblemStatus,
  type SetProblem,
  type SetSummary,
  type SetWords,
} from '@shared/app/sets'
import { withoutSecret, type Question } from '@shared/drills/question'
import type { HandlersOf } from '@shared/ipc/call'
import type { SET_CALLS } from '@shared/ipc/sets'
import { fail, ok, type Result } from '@shared/result'
import { t } from '@shared/text'
import { LatestJob, type Context } from './context'
import { questionGenerator } from './generated-questions'

export const NO_SET = fail('not-found', 'setFaults.gone')
const NO_PROBLEM = fail('not-found', 'setFaults.problemGone')
const CANCELLED = fail('cancelled', 'workerFailure.cancelled')
const IDLE_MS = 10_000
const LONGEST_FILE_NAME = 60

/** A title may come from a stranger, so only its letters and digits name a file. */
const fileNameOf = ({ title }: SetWords): string =>
  title.match(/[\p{L}\p{N}]/gu)
    ? [...title.replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, LONGEST_FILE_NAME).join('').replace(/^-|-$/g, '')
    : 'problems'

function summaryOf(
  { id, origin, title, description }: Omit<StoredSet, 'problems'>,
  statuses: ProblemStatus[],
): SetSummary {
  const count = (status: ProblemStatus): number => statuses.filter((each) => each === status).length
  return {
    id,
    origin,
    title,
    description,
    counts: { all: statuses.length, new: count('new'), solved: count('solved'), missed: count('missed') },
  }
}

export function setsService(context: Context): HandlersOf<typeof SET_CALLS> {
  const {
    storage: { sets, settings },
    questions,
    notify,
    now,
    saveFile,
  } = context
  const runner = context.newLongRunner(IDLE_MS)
  const [job, preview] = [new LatestJob(runner), new LatestJob(runner)]
  let cancels = 0
  const report = (fraction: number): void => notify('progress', { job: SET_JOB, fraction })
  const run = <Name extends JobName>(name: Name, input: JobInput<Name>) => job.run(name, input, report)

  function withSet<T>(id: string, work: (set: StoredSet) => T): T | typeof NO_SET {
    const set = sets.find(id)
    return set ? work(set) : NO_SET
  }

  /** Every change makes a newer copy, whatever the clock says, and leaves a set that others can open. */
  const change = (id: string, changed: (set: StoredSet) => Result<Partial<StoredSet>>): Result<null> =>
    withSet(id, (set) => {
      if (set.origin !== 'own') return fail('bad-request', 'setFaults.notOwn')
      const changes = changed(set)
      if (!changes.ok) return changes
      const next = withIds({ ...set, ...changes.value, updatedAt: Math.max(now(), set.updatedAt + 1) }, 'own')
      const { length: count } = next.problems
      if (count > MAX_PROBLEMS)
        return fail('too-large', 'setFaults.tooManyProblems', { count, most: MAX_PROBLEMS })
      if (Buffer.byteLength(writeSetFile(next)) > MAX_SET_BYTES)
        return fail('too-large', 'setFaults.tooLarge', { most: MAX_SET_MB })
      sets.save(next)
      return ok(null)
    })

  const changeProblem = (
    id: string,
    problemId: string,
    changed: (others: SetProblem[], at: number) => SetProblem[],
  ): Result<null> =>
    change(id, ({ problems, problemIds }) => {
      const at = problemIds.indexOf(problemId)
      return at < 0 ? NO_PROBLEM : ok({ problems: changed(problems.toSpliced(at, 1), at) })
    })

  function append(id: string, offered: SetProblem[]): Result<{ added: number; known: number }> {
    let added = 0
    const done = change(id, ({ problems, problemIds }) => {
      const ids = new Set(problemIds)
      const fresh = offered.filter((problem) => ids.size < ids.add(problemIdOf(problem)).size)
      added = fresh.length
      return ok({ problems: [...problems, ...fresh] })
    })
    return done.ok ? ok({ added, known: offered.length - added }) : done
  }

  function create(words: SetWords, problems: SetProblem[]): Result<string> {
    const id = randomUUID()
    sets.save(withIds({ ...words, id, updatedAt: now(), problems }, 'own'))
    return ok(id)
  }

  async function open(path: string): Promise<Result<OpenedSet>> {
    const read = await run('readSet', path)
    if (!read.ok) return read
    const set = read.value
    const { id, title } = set
    const kept = sets.find(id)
    if (kept && kept.updatedAt > set.updatedAt)
      return fail('bad-file', 'setFaults.older', { title: kept.title })
    if (kept && writeSetFile(kept) === writeSetFile(set)) return ok({ id, title, change: 'same' })
    sets.save(kept?.origin === 'own' ? { ...set, origin: 'own' } : set)
    return ok({ id, title, change: kept ? 'updated' : 'added' })
  }

  return {
    'sets.list': () => ok(sets.all().map((set) => summaryOf(set, sets.statusesIn(set)))),

    'sets.read': ({ id, page }) =>
      withSet(id, (set) => {
        const statuses = sets.statusesIn(set)
        const start = page * PROBLEMS_A_PAGE
        const problems = set.problems.slice(start, start + PROBLEMS_A_PAGE).map((problem, offset) => {
          const at = start + offset
          const { kind, body, authored } = readyMadeOf(problem)
          const isTold = set.origin === 'own' || statuses[at] !== 'new'
          return {
            id: set.problemIds[at]!,
            number: at + 1,
            status: statuses[at]!,
            kind,
            body: withoutSecret(body as Question['body']),
            ...(isTold && { authored }),
          }
        })
        return ok({ ...summaryOf(set, statuses), problems })
      }),

    'sets.create': (words) => create(words, []),
    'sets.copy': (id) =>
      withSet(id, ({ title, description, problems }) =>
        create({ title: t('sets.copyOf', { title }).slice(0, MAX_TITLE_LENGTH), description }, problems),
      ),
    'sets.describe': ({ id, ...words }) => change(id, () => ok(words)),
    'sets.remove'(id) {
      sets.remove(id)
      return ok(null)
    },

    'sets.problemFrom': (position) => questions.run('problemFromPosition', position),
    'sets.preview': (text) => preview.run('readTypedLines', { text, settings: settings.read() }, report),

    async 'sets.add'({ id, problems }) {
      const checked = await run('checkProblems', problems)
      return checked.ok ? append(id, problems) : checked
    },

    async 'sets.generate'({ id, kind, level, theme, count }) {
      const { generate } = questionGenerator(context)
      const before = cancels
      const problems: SetProblem[] = []
      while (problems.length < count) {
        report(problems.length / count)
        const question = await generate(kind, level, theme)
        if (cancels > before) return CANCELLED
        if (!question.ok) return question
        problems.push(problemOf(question.value))
      }
      return append(id, problems)
    },

    async 'sets.edit'({ id, problemId, number, comment, answer: text }) {
      const old = withSet(id, ({ problems, problemIds }) => {
        const problem = problems[problemIds.indexOf(problemId)]
        return problem ? ok(problem) : NO_PROBLEM
      })
      const answered =
        old.ok && text !== undefined ? await questions.run('typeAnswer', { problem: old.value, text }) : old
      if (!answered.ok) return answered
      const problem = {
        ...answered.value,
        ...(comment !== undefined && { comment: comment.trim() || undefined }),
      }
      return changeProblem(id, problemId, (others, at) =>
        others.toSpliced(number ? number - 1 : at, 0, problem),
      )
    },
    'sets.removeProblem': ({ id, problemId }) => changeProblem(id, problemId, (others) => others),

    async 'sets.open'(pick) {
      const before = cancels
      const outcomes = []
      for (const path of await context.pickSets(pick))
        if (cancels === before) outcomes.push({ source: basename(path), opened: await open(path) })
      return ok(outcomes)
    },

    'sets.save': ({ id, as }) =>
      withSet(id, (set) =>
        as === 'set'
          ? saveFile(as, `${fileNameOf(set)}.${SET_FORMAT}.json`, () => writeSetFile(set))
          : saveFile(as, `${fileNameOf(set)}-results.csv`, async () => {
              // The CSV library would slow every start.
              const { resultsCsv } = await import('@main/storage/exchange/set-results')
              return resultsCsv(set, sets.answersIn(id))
            }),
      ),

    'sets.worksheet': ({ id, from, count }) =>
      withSet(id, ({ problems }) =>
        run('solveForPrint', { problems: problems.slice(from - 1, from - 1 + count), from }),
      ),
    'sets.savePdf': ({ id, paper }) =>
      withSet(id, (set) => saveFile('pdf', `${fileNameOf(set)}.pdf`, () => context.pageAsPdf(paper))),

    'sets.cancel'() {
      cancels++
      job.cancel()
      preview.cancel()
      return ok(null)
    },
  }
}
