<script setup lang="ts">
/** Picks yaku by a click, or by part of a name and Enter. Enter with nothing typed emits `done`. */
import { Check } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { yakuNames } from '@renderer/components/scoring/words'
import { YAKU, YAKU_IDS, type YakuId } from '@shared/riichi'
import { findYaku } from './search'

const picked = defineModel<YakuId[]>({ required: true })
const emit = defineEmits<{ done: [] }>()

const SHELVES = [false, true].map((yakuman) => YAKU_IDS.filter((id) => YAKU[id].yakuman === yakuman))

const input = useTemplateRef('input')
const typed = ref('')
const place = ref(0)
const matches = computed(() => findYaku(typed.value))
const offered = computed(() => matches.value[place.value])
watch(typed, () => (place.value = 0))

function toggle(id: YakuId): void {
  picked.value = picked.value.includes(id)
    ? picked.value.filter((each) => each !== id)
    : [...picked.value, id]
  typed.value = ''
}

function onKeydown(event: KeyboardEvent): void {
  if (event.isComposing) return
  const { key } = event
  const { length } = matches.value
  const isEmpty = !typed.value.trim()
  if (key === 'Enter' && offered.value) toggle(offered.value)
  else if (key === 'Enter' && isEmpty) emit('done')
  else if (key === 'Backspace' && !typed.value && !event.repeat) picked.value = picked.value.slice(0, -1)
  else if (key === 'Escape' && !isEmpty) typed.value = ''
  else if (length && (key === 'ArrowDown' || key === 'ArrowUp'))
    place.value = (place.value + (key === 'ArrowDown' ? 1 : length - 1)) % length
  // A digit starts the han, and lands in its field once that has the focus.
  else return isEmpty && /^\d$/.test(key) ? emit('done') : undefined
  event.preventDefault()
}

const status = computed(() => {
  if (offered.value) {
    const names = [...new Set(yakuNames(offered.value))].join(' · ')
    return `Enter ${picked.value.includes(offered.value) ? 'removes' : 'adds'} ${names}`
  }
  if (typed.value.trim()) return 'No yaku has that name. Dora count only in the han.'
  return picked.value.map((id) => yakuNames(id)[0]).join(', ')
})

onMounted(() => input.value?.focus())
</script>

<template>
  <div class="card stack tight picker">
    <div class="row">
      <input
        ref="input"
        v-model="typed"
        class="input"
        aria-label="Yaku"
        placeholder="Type a yaku, in English or Japanese"
        autocomplete="off"
        maxlength="40"
        @keydown="onKeydown"
      />
      <p role="status">{{ status }}</p>
    </div>
    <div
      v-for="(shelf, index) in SHELVES"
      :key="index"
      class="row shelf"
      role="group"
      :aria-label="index ? 'Yakuman' : 'Ordinary yaku'"
    >
      <button
        v-for="id in shelf"
        :key="id"
        class="chip"
        :class="{ offered: id === offered, faded: typed.trim() && !matches.includes(id) }"
        tabindex="-1"
        :aria-pressed="picked.includes(id)"
        :title="yakuNames(id)[1]"
        :data-yaku="id"
        @click="toggle(id)"
      >
        {{ yakuNames(id)[0] }}<Check v-if="picked.includes(id)" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.picker {
  padding-block: 12px;
}

.input {
  width: 290px;
}

.shelf {
  gap: 4px;
}

.shelf + .shelf {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}

.chip {
  position: relative;
  padding: 2px 10px;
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

/* Over the corner, so that picking one moves none of the others. */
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
