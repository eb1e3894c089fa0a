import { defineStore } from 'pinia'
import { computed, shallowRef, watch, watchEffect } from 'vue'
import { call } from '@renderer/api'
import { display } from '@renderer/composables/display'
import { DEFAULT_SETTINGS, type Settings } from '@shared/app/settings'
import { resolveRules, type PresetId } from '@shared/mahjong/rules'
import { useNotices } from './notices'

export const useSettings = defineStore('settings', () => {
  const notices = useNotices()
  const values = shallowRef(DEFAULT_SETTINGS)
  const rules = computed(() => resolveRules(values.value.rules))
  const preset = computed(() => values.value.rules.preset ?? 'tenhou')

  async function load(): Promise<void> {
    values.value = notices.orWarn(await call('settings.read')) ?? values.value
  }

  /** Shows at once, and goes back to what is stored if it cannot be saved. */
  async function change(changes: Partial<Settings>): Promise<void> {
    const shown = (values.value = { ...values.value, ...changes })
    const saved = notices.orWarn(await call('settings.change', changes))
    if (!saved) await load()
    // Other settings take their defaults from these two.
    else if ((changes.firstRun || changes.games) && values.value === shown) values.value = saved
  }

  // No preset has jokers, so that option is the player's own whichever is chosen. Changes to another preset's game are dropped.
  const choosePreset = (id: PresetId): Promise<void> =>
    change({
      rules: { preset: id, jokerFifthCopy: rules.value.jokerFifthCopy },
      ...(id !== preset.value && { gameRules: {} }),
    })

  watchEffect(() => {
    const { theme, numerals, terms } = values.value
    document.documentElement.dataset.theme = theme
    Object.assign(display, { numerals, terms })
  })
  watch(
    () => values.value.theme,
    (theme) => call('shell.setTheme', theme),
  )

  return { values, rules, preset, load, change, choosePreset }
})
