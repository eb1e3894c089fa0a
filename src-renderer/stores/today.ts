import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { call } from '@renderer/api'
import type { Today } from '@shared/app/today'
import { useNotices } from './notices'

export const useToday = defineStore('today', () => {
  const notices = useNotices()
  const report = shallowRef<Today>()

  async function load(): Promise<void> {
    report.value = notices.orWarn(await call('today.read')) ?? report.value
  }

  return { report, load }
})
