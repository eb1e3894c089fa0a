<script setup lang="ts">
import { computed } from 'vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import { optionsOf } from '@renderer/components/controls/options'
import { useSettings } from '@renderer/stores/settings'
import { differingOptions, everyOption, lacksASeat, PRESETS, type Rules } from '@shared/mahjong/rules'
import { t } from '@shared/text'

const SWITCHES = [
  'redFives',
  'openTanyao',
  'ippatsu',
  'uraDora',
  'quadDora',
  'kiriage',
  'countedYakuman',
  'doubleYakuman',
  'stackYakuman',
  'renhou',
  'sharedSelfDraw',
  'jokerFifthCopy',
] as const

const settings = useSettings()

const switches = computed(() =>
  SWITCHES.filter((option) => option !== 'sharedSelfDraw' || lacksASeat(settings.rules)),
)

const isChanged = computed(() =>
  differingOptions(settings.rules, PRESETS[settings.preset]).some((option) => option !== 'jokerFifthCopy'),
)

const setOptions = (options: Partial<Rules>): Promise<void> =>
  settings.change({ rules: { ...settings.values.rules, ...options } })
</script>

<template>
  <section class="card">
    <h2>{{ t('settings.rules.title') }}</h2>
    <SettingRow
      v-if="isChanged"
      :label="t('settings.rules.changed', { preset: t(`presets.${settings.preset}`) })"
    >
      <button class="button" @click="settings.choosePreset(settings.preset)">
        {{ t('settings.rules.reset') }}
      </button>
    </SettingRow>
    <SettingRow
      v-slot="{ label }"
      :label="t('settings.rules.doubleWindFu.label')"
      :hint="t('settings.rules.doubleWindFu.hint')"
    >
      <SegmentedControl
        :label
        :options="optionsOf([2, 4], (fu) => t('winNames.fu', { fu }))"
        :model-value="settings.rules.doubleWindFu"
        @update:model-value="setOptions({ doubleWindFu: $event })"
      />
    </SettingRow>
    <SettingRow
      v-for="option in switches"
      :key="option"
      v-slot="{ label }"
      :label="t(`settings.rules.${option}.label`)"
      :hint="t(`settings.rules.${option}.hint`)"
    >
      <ToggleSwitch
        :label
        :model-value="everyOption(settings.rules)[option]"
        @update:model-value="setOptions({ [option]: $event })"
      />
    </SettingRow>
    <p class="muted small">
      {{ t('settings.rules.caution') }}
    </p>
  </section>
</template>
