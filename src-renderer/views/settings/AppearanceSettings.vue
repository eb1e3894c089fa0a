<script setup lang="ts">
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { tilesIn } from '@renderer/composables/notation'
import { useSettings } from '@renderer/stores/settings'

const THEMES = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const
const TERMS = [
  { value: 'english', label: 'English' },
  { value: 'japanese', label: 'Japanese' },
] as const

const settings = useSettings()
</script>

<template>
  <section class="card">
    <h2>Appearance</h2>
    <SettingRow v-slot="{ label }" label="Theme">
      <SegmentedControl
        :label
        :options="THEMES"
        :model-value="settings.values.theme"
        @update:model-value="settings.change({ theme: $event })"
      />
    </SettingRow>
    <SettingRow
      v-slot="{ label }"
      label="Index numerals"
      hint="A number or letter in the corner of each tile."
    >
      <TileRow :tiles="tilesIn('7m1s3z')" aria-hidden="true" />
      <ToggleSwitch
        :label
        :model-value="settings.values.numerals"
        @update:model-value="settings.change({ numerals: $event })"
      />
    </SettingRow>
    <SettingRow
      v-slot="{ label }"
      label="Terms"
      hint="“Ready” and “self-draw”, or “tenpai” and “tsumo”. Point at a dotted term to see the other."
    >
      <SegmentedControl
        :label
        :options="TERMS"
        :model-value="settings.values.terms"
        @update:model-value="settings.change({ terms: $event })"
      />
    </SettingRow>
  </section>
</template>
