<script setup lang="ts">
/** A button for each yaku. While a name is typed, those that it `matches` stand out. */
import { Check } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { yakuDescription, yakuName, yakuNames } from '@renderer/components/scoring/win-names'
import { useRovingFocus } from '@renderer/composables/focus'
import type { YakuId } from '@shared/mahjong/riichi/yaku'
import { t } from '@shared/text'

defineProps<{
  label: string
  yaku: YakuId[]
  picked: YakuId[]
  offered: YakuId[]
  matches: YakuId[] | undefined
}>()
defineEmits<{ toggle: [id: YakuId] }>()

useRovingFocus(useTemplateRef('root'), () => false)
</script>

<template>
  <div ref="root" class="row chips" role="group" :aria-label="label">
    <button
      v-for="id in yaku"
      :key="id"
      class="chip"
      :class="{ offered: offered.includes(id), faded: matches?.includes(id) === false }"
      :aria-pressed="picked.includes(id)"
      :title="t('controls.termMeaning', { term: yakuNames(id)[1], meaning: yakuDescription(id) })"
      :data-yaku="id"
      @click="$emit('toggle', id)"
    >
      {{ yakuName(id) }}<Check v-if="picked.includes(id)" />
    </button>
  </div>
</template>

<style scoped>
.chips {
  gap: 4px;
}

.chip {
  position: relative;
  padding: 0.1em 0.6em;
  font-size: max(12px, 0.82em);
}

.chip:hover,
.offered {
  box-shadow: 0 0 0 2px var(--focus);
}

.faded[aria-pressed='false'] {
  opacity: 0.4;
}

.chip[aria-pressed='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

/* Over the corner, so that picking a yaku moves none of the buttons. */
.lucide {
  position: absolute;
  inset: -4px -3px auto auto;
  padding: 1px;
  border-radius: 50%;
  stroke-width: 4;
  color: var(--page);
  background: var(--text);
}
</style>
