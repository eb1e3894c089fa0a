import { defineStore } from 'pinia'
import { ref } from 'vue'
import type { Failure, Result } from '@shared/result'

export interface Toast {
  text: string
  action?: { label: string; run: () => unknown }
}

const TOAST_MS = 2500
const TOAST_WITH_ACTION_MS = 10_000

/** Messages that belong to no one screen. A failure stays until it is dismissed. */
export const useNotices = defineStore('notices', () => {
  const failure = ref<Failure>()
  const toast = ref<Toast>()
  let timer: number | undefined

  function warn(error: Failure): void {
    if (error.code !== 'cancelled') failure.value = error
  }

  function tell(text: string, action?: Toast['action']): void {
    toast.value = { text, action }
    clearTimeout(timer)
    timer = window.setTimeout(() => (toast.value = undefined), action ? TOAST_WITH_ACTION_MS : TOAST_MS)
  }

  /** The value of a result; or, after showing its failure, undefined. */
  function orWarn<T>(result: Result<T>): T | undefined {
    if (result.ok) return result.value
    warn(result.error)
    return undefined
  }

  return { failure, toast, warn, tell, orWarn }
})
