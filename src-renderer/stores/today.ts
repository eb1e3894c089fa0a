import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { call } from '@renderer/api'
import type { GameSummary } from '@shared/app/games'
import type { Today } from '@shared/app/today'
import { useNotices } from './notices'

export const useToday = defineStore('today', () => {
  const notices = useNotices()
  const report = shallowRef<Today>()
  const lastGame = shallowRef<GameSummary>()

  async function load(): Promise<void> {
    report.value = notices.orWarn(await call('today.read')) ?? report.value
  }

  async function loadLastGame(): Promise<void> {
    lastGame.value = notices.orWarn(await call('games.list', { limit: 1 }))?.games[0]
  }

  return { report, lastGame, load, loadLastGame }
})
