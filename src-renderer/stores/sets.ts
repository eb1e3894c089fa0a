import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { call, listen } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import {
  problemOf,
  SET_JOB,
  type SetPage,
  type SetProblem,
  type SetSummary,
  type SetWords,
} from '@shared/app/sets'
import type { StudiedPosition } from '@shared/app/study'
import type { AnswerOf, DrillKind } from '@shared/drills'
import type { ExplainedAttempt, ReadyMade } from '@shared/drills/question'
import type { InputOf } from '@shared/ipc'
import { fail, type Result } from '@shared/result'
import { t } from '@shared/text'
import type { Catalogue } from '@shared/text/message'
import { useNotices } from './notices'
import { useSession } from './session'

export const SETS_PATH = '/practice/sets'

type Added = { added: number; known: number }

/** A problem on its way into a set, with the answer that the player gave to it. */
interface Offer {
  problem: SetProblem
  ownAnswer?: AnswerOf<DrillKind>
}

/** The list of problem sets, the one on view, and the ways into them. */
export const useSets = defineStore('sets', () => {
  const router = useRouter()
  const notices = useNotices()
  const session = useSession()
  const list = shallowRef<SetSummary[]>()
  const shown = shallowRef<Result<SetPage>>()
  const page = ref(0)
  const offered = shallowRef<Offer>()
  /** The set that the player last added to, which the next problem is likely to go in. */
  const lastAddedTo = ref<string>()
  /** Set from a job's first report, so that a quick one shows nothing. */
  const job = ref<{ name: keyof Catalogue['sets']['jobs']; done: number }>()
  const latestRead = useLatest()
  let working: keyof Catalogue['sets']['jobs'] | undefined
  let shownId: string | undefined

  async function load(): Promise<void> {
    list.value = notices.orWarn(await call('sets.list')) ?? list.value
  }

  /** The same set opens again at the same page. */
  async function show(id: string, at = id === shownId ? page.value : 0): Promise<void> {
    const isLatest = latestRead.begin()
    if (id !== shownId) shown.value = undefined
    shownId = id
    const read = await call('sets.read', { id, page: at })
    if (!isLatest()) return
    if (read.ok && at > 0 && !read.value.problems.length) return show(id, 0)
    shown.value = read
    page.value = at
  }

  async function changing<T>(request: Promise<Result<T>>, name?: typeof working): Promise<Result<T>> {
    working = name ?? working
    const done = await request
    if (name) working = job.value = undefined
    if (done.ok && shownId) await show(shownId)
    return done
  }

  const goTo = (id?: string): Promise<unknown> => router.push(id ? `${SETS_PATH}/${id}` : SETS_PATH)

  async function open(pick: InputOf<'sets.open'>): Promise<void> {
    const outcomes = notices.orWarn(await changing(call('sets.open', pick), 'open')) ?? []
    if (outcomes.length) await load()
    for (const { source, opened } of outcomes) {
      if (opened.ok) {
        const { id, title, change } = opened.value
        const isPractising = router.currentRoute.value.path === '/session' && session.isUnderWay
        notices.tell(
          t(`sets.opened.${change}`, { title }),
          isPractising ? { label: t('sets.opened.show'), run: () => goTo(id) } : undefined,
        )
        if (!isPractising) await goTo(outcomes.length === 1 ? id : undefined)
      } else
        notices.warn(fail(opened.error.code, 'sets.opened.refused', { source, cause: opened.error }).error)
    }
  }

  async function adding(id: string, request: Promise<Result<Added>>): Promise<Result<Added>> {
    const done = await changing(request, 'add')
    if (done.ok) {
      lastAddedTo.value = id
      notices.tell(t('sets.added', done.value))
    }
    return done
  }

  async function offer(question: ReadyMade, ownAnswer?: Offer['ownAnswer']): Promise<void> {
    await load()
    offered.value = { problem: problemOf(question, question.authored), ownAnswer }
  }

  /** The player's note on a question becomes its comment. */
  async function offerAttempt(
    { id, kind, level, body, authored, answer, help }: ExplainedAttempt,
    noteNow: () => string | undefined,
  ): Promise<void> {
    const secret = await call('question.secret', id)
    if (!secret.ok) return notices.warn(secret.error)
    // A note that was still being typed has been saved by now.
    const note = noteNow()
    const whole = secret.value === undefined ? body : { ...body, secret: secret.value }
    await offer(
      { kind, level, body: whole, authored: { ...authored, ...(note && { comment: note }) } },
      help === 'shown' ? undefined : answer,
    )
  }

  async function offerPosition(position: StudiedPosition): Promise<void> {
    const problem = notices.orWarn(await call('sets.problemFrom', position))
    if (problem) await offer({ kind: problem.kind, body: problem.question })
  }

  async function saving(request: Promise<Result<{ file: string } | null>>): Promise<boolean> {
    const written = notices.orWarn(await request)
    if (written) notices.tell(t('sets.saved', written))
    return !!written
  }

  async function copy(id: string): Promise<void> {
    const copied = notices.orWarn(await call('sets.copy', id))
    if (copied) await goTo(copied)
  }

  async function remove(id: string): Promise<void> {
    if (notices.orWarn(await call('sets.remove', id)) === undefined) return
    shownId = undefined
    await goTo()
  }

  listen('progress', ({ job: name, fraction }) => {
    if (name !== SET_JOB || !working) return
    const { path } = router.currentRoute.value
    if (working === 'open' && !job.value && path !== '/session' && !path.startsWith(SETS_PATH)) void goTo()
    job.value = { name: working, done: fraction }
  })
  listen('menu', (command) => {
    if (command === 'open-set') void open('file')
  })
  listen('files-opened', () => void open('dropped'))
  // Files that launched the app were handed over before there was a page to tell.
  void open('dropped')

  return {
    list,
    shown,
    page,
    offered,
    lastAddedTo,
    job,
    load,
    show,
    goTo,
    open,
    offer,
    offerAttempt,
    offerPosition,
    copy,
    remove,
    create: (words: SetWords) => call('sets.create', words),
    describe: (id: string, words: SetWords) => changing(call('sets.describe', { id, ...words })),
    preview: (text: string) => call('sets.preview', text),
    add: (id: string, problems: SetProblem[]) => adding(id, call('sets.add', { id, problems })),
    generate: (input: InputOf<'sets.generate'>) => adding(input.id, call('sets.generate', input)),
    edit: (input: InputOf<'sets.edit'>) => changing(call('sets.edit', input)),
    removeProblem: (id: string, problemId: string) => changing(call('sets.removeProblem', { id, problemId })),
    save: (id: string, as: InputOf<'sets.save'>['as']) => saving(call('sets.save', { id, as })),
    worksheet: (input: InputOf<'sets.worksheet'>) => changing(call('sets.worksheet', input), 'print'),
    savePdf: (input: InputOf<'sets.savePdf'>) => saving(call('sets.savePdf', input)),
    cancel: () => call('sets.cancel'),
  }
})
