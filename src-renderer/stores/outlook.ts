import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { z } from 'zod'
import { call, listen } from '@renderer/api'
import { useLatest } from '@renderer/composables/replies'
import { OUTLOOK_JOB } from '@shared/ipc/analyse'
import {
  outlookRequestSchema,
  type Outlook,
  type OutlookRequest,
  type OutlookRow,
} from '@shared/mahjong/outlook'
import type { Failure } from '@shared/result'
import { useStudy } from './study'

const MOST_CHARTED = 4

const horizonSchema = z.object(outlookRequestSchema.pick({ draws: true, exchanges: true }).shape)
const usualHorizon = (): z.infer<typeof horizonSchema> => ({ draws: 12, exchanges: 1 })

/** The outlook of the position on the Analyse screen. */
export const useOutlook = defineStore('outlook', () => {
  const study = useStudy()
  const isShown = ref(false)
  /** How far it looks ahead. */
  const horizon = ref(usualHorizon())
  const outlook = shallowRef<Outlook>()
  /** The leading discards, with their figures by draws. They come after the table, since they take longer. */
  const charted = shallowRef<OutlookRow[]>()
  const failure = shallowRef<Failure>()
  const stage = ref<'table' | 'chart'>()
  const progress = ref(0)

  const request = computed((): OutlookRequest => {
    const { pocchiDrawnInRiichi, ...position } = study.request
    return { ...position, ...horizon.value }
  })

  listen('progress', ({ job, fraction }) => {
    if (job === OUTLOOK_JOB) progress.value = fraction
  })

  const latest = useLatest()
  async function work(next: 'table' | 'chart', more?: Partial<OutlookRequest>): Promise<Outlook | undefined> {
    const isLatest = latest.begin()
    stage.value = next
    progress.value = 0
    failure.value = undefined
    const result = await call('outlook.work', { ...request.value, ...more })
    if (!isLatest()) return undefined
    stage.value = undefined
    if (result.ok) return result.value
    failure.value = result.error
    if (next === 'table') outlook.value = undefined
    charted.value = undefined
    return undefined
  }

  async function refresh(): Promise<void> {
    const found = await work('table')
    if (!found) return
    outlook.value = found
    const only = found.discards.slice(0, MOST_CHARTED).map(({ key }) => key)
    const chart = await work('chart', { only, byDraws: true })
    if (chart) charted.value = chart.discards
  }

  const cancel = () => call('outlook.cancel')

  function close(): void {
    latest.drop()
    outlook.value = charted.value = undefined
    void cancel()
  }

  /** A link that names the draws to come asks for the outlook. */
  function open(linked: object): void {
    isShown.value = 'draws' in linked
    horizon.value = isShown.value ? horizonSchema.parse(linked) : usualHorizon()
  }

  return {
    isShown,
    horizon,
    request,
    outlook,
    charted,
    failure,
    stage,
    progress,
    refresh,
    cancel,
    close,
    open,
  }
})
