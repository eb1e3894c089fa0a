import { defineStore } from 'pinia'
import { onScopeDispose } from 'vue'
import { useRouter } from 'vue-router'
import { call, listen } from '@renderer/api'
import {
  copiedHeading,
  formatQuestion,
  holdsQuestion,
  parseQuestion,
  type CopiedQuestion,
} from '@shared/drills/copied-question'
import type { Asked } from '@shared/drills/question'
import type { Result } from '@shared/result'
import { say, t } from '@shared/text'
import { useNotices } from './notices'
import { useSession } from './session'
import { useShell } from './shell'

/** This store is made at start-up, which must not wait for every drill's views. */
const drillViews = () => import('@renderer/drills/registry')

/** Copying a question as text, and using such text. */
export const useQuestionText = defineStore('question-text', () => {
  const router = useRouter()
  const notices = useNotices()
  const session = useSession()
  const shell = useShell()
  const onView = new Set<() => Asked | undefined>()

  async function copy({ id, kind, level, body }: Asked): Promise<void> {
    const secret = await call('question.secret', id)
    if (!secret.ok) return notices.warn(secret.error)
    const whole = Object.assign({ secret: secret.value }, body)
    const { drillViewOf } = await drillViews()
    const heading = say(copiedHeading({ kind, level }, drillViewOf(kind).asText(body)))
    await shell.copy(formatQuestion({ kind, level, body: whole }, heading))
  }

  /** Lets the menu copy this question for as long as the calling component is shown. */
  function offer(question: () => Asked | undefined): void {
    onView.add(question)
    onScopeDispose(() => onView.delete(question))
  }

  async function copyShown(): Promise<void> {
    const question = [...onView].at(-1)?.()
    if (question) await copy(question)
    else notices.tell(t('questionText.nothingToCopy'))
  }

  /** The pasted question if the engine accepts it. Otherwise the cause is shown, and the screen stays as it is. */
  async function accepted(pasted: Result<CopiedQuestion>): Promise<CopiedQuestion | undefined> {
    // An earlier paste may have left its complaint.
    notices.failure = undefined
    if (!pasted.ok) return notices.orWarn<CopiedQuestion>(pasted)
    return notices.orWarn(await call('question.check', pasted.value)) === null ? pasted.value : undefined
  }

  const ask = (question: CopiedQuestion): Promise<void> =>
    session.start({ source: 'list', title: t('questionText.sessionTitle'), questions: [question] })

  async function askFromClipboard(): Promise<void> {
    const question = await accepted(await call('shell.pasteQuestion'))
    if (question) await ask(question)
  }

  /** Takes over a paste into a field of Analyse if it is a question, and opens its whole position. */
  async function analysePaste(event: ClipboardEvent): Promise<void> {
    const text = event.clipboardData?.getData('text/plain') ?? ''
    if (!holdsQuestion(text)) return
    event.preventDefault()
    const question = await accepted(parseQuestion(text))
    if (!question) return
    const { drillViewOf } = await drillViews()
    const link = drillViewOf(question.kind).analyseLink?.(question.body)
    const action = { label: t('questionText.ask'), run: () => ask(question) }
    if (link) void router.push(link)
    else
      notices.tell(t('questionText.nothingToAnalyse', { drill: t(`drills.${question.kind}.title`) }), action)
  }

  function followMenu(): void {
    listen('menu', (command) => {
      if (command === 'copy-question') void copyShown()
      if (command === 'paste-question') void askFromClipboard()
    })
  }

  return { copy, offer, askFromClipboard, analysePaste, followMenu }
})
