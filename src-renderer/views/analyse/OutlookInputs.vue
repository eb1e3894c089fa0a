<script setup lang="ts">
import { computed } from 'vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import { useOutlook } from '@renderer/stores/outlook'
import { t } from '@shared/text'

const MOST_DRAWS = 18

const store = useOutlook()

const exchanges = computed({
  get: () => store.horizon.exchanges === 1,
  set: (on) => (store.horizon.exchanges = on ? 1 : 0),
})
</script>

<template>
  <label class="row small muted">
    {{ t('analyse.outlook.draws', { draws: store.horizon.draws }) }}
    <input v-model.number="store.horizon.draws" type="range" min="1" :max="MOST_DRAWS" />
  </label>
  <label class="row small muted" :title="t('analyse.outlook.exchangeHint')">
    {{ t('analyse.outlook.exchange') }}
    <ToggleSwitch v-model="exchanges" :label="t('analyse.outlook.exchange')" />
  </label>
</template>

<style scoped>
[type='range'] {
  /* In the smallest window, both inputs must fit beside the heading. */
  width: clamp(56px, 12vw - 52px, 90px);
}
</style>
