import { defineStore } from 'pinia'
import { computed, reactive, shallowRef, watch } from 'vue'
import { gameRulesOf } from '@shared/app/settings'
import { lastRoundOf } from '@shared/mahjong/game'
import { formatPoints } from '@shared/mahjong/points'
import type { OwnStanding } from '@shared/mahjong/standing'
import { parseSum } from '@shared/notation/sums'
import { fail, ok, type Result } from '@shared/result'
import { windName } from '@shared/text/names'
import { useSettings } from './settings'

/** What is typed into the last-round calculator. It lasts while the app is open. */
export const useLastRound = defineStore('last-round', () => {
  const settings = useSettings()
  const typed = reactive({
    scores: [] as string[],
    seat: 1,
    honba: 0,
    sticks: 0,
  })
  /** The round and the rules of a question or a game that was opened here. */
  const given = shallowRef<Pick<OwnStanding, 'number' | 'rules' | 'game'>>()

  const setting = computed(() => {
    const game = gameRulesOf(settings.values)
    return given.value ?? { number: lastRoundOf(game), rules: settings.rules, game }
  })

  // Another number of players starts afresh.
  watch(
    () => setting.value.game,
    ({ uma, startingScore }) => {
      if (typed.scores.length !== uma.length)
        Object.assign(typed, { scores: uma.map(() => formatPoints(startingScore)), seat: 1 })
    },
    { immediate: true },
  )

  const standing = computed((): Result<OwnStanding> => {
    const scores: number[] = []
    for (const [seat, text] of typed.scores.entries()) {
      const score = text.trim()
        ? parseSum(text)
        : fail('bad-request', 'lastRound.noScore', { wind: windName(seat) })
      if (!score.ok) return score
      scores.push(score.value)
    }
    return ok({ ...setting.value, ...typed, scores })
  })

  function open({ scores, seat, honba, sticks, ...rest }: OwnStanding): void {
    Object.assign(typed, { scores: scores.map(formatPoints), seat, honba, sticks })
    given.value = rest
  }

  return { typed, given, setting, standing, open }
})
