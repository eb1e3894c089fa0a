<script setup lang="ts">
/** One box that offers every filter, and holds those that were chosen. */
import { ListFilter, X } from '@lucide/vue'
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxGroup,
  ComboboxInput,
  ComboboxItem,
  ComboboxLabel,
  ComboboxRoot,
} from 'reka-ui'
import { computed, ref } from 'vue'
import { useNotebook } from '@renderer/stores/notebook'
import { dateOf, dayOf, type Day } from '@shared/app/days'
import { t } from '@shared/text'
import { filtersInForce, filtersOnOffer, type Filter } from './filters'

const ENDS = ['fromDay', 'toDay'] as const

const props = defineProps<{ today: Day }>()

const { query } = useNotebook()
const typed = ref('')
const isOpen = ref(false)

const onOffer = computed(() => filtersOnOffer(query, props.today, typed.value))
const inForce = computed(() => filtersInForce(query, props.today))

function apply(filter?: Filter): void {
  Object.assign(query, filter?.change)
  typed.value = ''
  isOpen.value = false
}

function setEnd(end: (typeof ENDS)[number], { target }: Event): void {
  const date = (target as HTMLInputElement).valueAsDate
  if (date) query[end] = dayOf(date)
}
</script>

<template>
  <div class="filter">
    <ComboboxRoot v-model:open="isOpen" ignore-filter open-on-click>
      <ComboboxAnchor class="input row box">
        <ListFilter class="muted" />
        <button
          v-for="filter in inForce"
          :key="filter.label"
          class="chip"
          :aria-label="t('notebook.filter.takeOff', { filter: filter.label })"
          @click="apply(filter)"
        >
          {{ filter.label }} <X />
        </button>
        <ComboboxInput
          v-model="typed"
          :aria-label="t('notebook.filter.label')"
          :placeholder="t(inForce.length ? 'notebook.filter.another' : 'notebook.filter.placeholder')"
          @keydown.backspace="!typed && !$event.repeat && apply(inForce.at(-1))"
        />
      </ComboboxAnchor>
      <ComboboxContent class="card stack tight offers" :aria-label="t('notebook.filter.label')">
        <ComboboxGroup v-for="[group, filters] in onOffer" :key="group" class="row group">
          <ComboboxLabel class="muted small name">{{ t(`notebook.filter.groups.${group}`) }}</ComboboxLabel>
          <ComboboxItem
            v-for="filter in filters"
            :key="filter.label"
            class="chip"
            :value="filter.label"
            @select.prevent="apply(filter)"
          >
            {{ filter.label }}
          </ComboboxItem>
        </ComboboxGroup>
        <p v-if="!onOffer.length" class="muted">{{ t('notebook.filter.unknown') }}</p>
      </ComboboxContent>
    </ComboboxRoot>
  </div>
  <div v-if="query.toDay !== undefined" class="row">
    <label v-for="end in ENDS" :key="end" class="row">
      <span class="muted small">{{ t(`notebook.filter.${end}`) }}</span>
      <input
        class="input"
        type="date"
        max="9999-12-31"
        :value="dateOf(query[end]!).toISOString().slice(0, 10)"
        @change="setEnd(end, $event)"
      />
    </label>
  </div>
</template>

<style scoped>
.filter {
  position: relative;
}

.box {
  gap: 4px 8px;
  min-height: 42px;
  background: var(--card);
}

.box input {
  flex: 1 1 140px;
  min-width: 0;
  padding: 3px 6px;
  border: 0;
  border-radius: 5px;
  outline-offset: -2px;
  background: none;
}

.box input:focus-visible {
  outline-width: 2px;
}

.box input::placeholder {
  color: var(--muted);
}

.filter :deep(.offers) {
  position: absolute;
  inset: calc(100% + 6px) 0 auto;
  z-index: 5;
  max-height: 50vh;
  overflow: auto;
  border: 1px solid var(--line);
  box-shadow: 0 10px 30px rgb(0 0 0 / 22%);
}

.group {
  position: relative;
  gap: 6px;
  padding-left: 90px;
}

.name {
  position: absolute;
  inset: 4px auto auto 0;
}

.chip {
  padding: 3px 12px;
  font-size: 14px;
  white-space: normal;
  cursor: pointer;
}

.chip[data-highlighted] {
  outline: 2px solid var(--accent);
}

.box .chip {
  color: var(--on-accent);
  background: var(--accent);
}
</style>
