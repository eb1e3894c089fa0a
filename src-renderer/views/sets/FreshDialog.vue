<script setup lang="ts">
/** Adds fresh questions of one drill to a set. */
import { computed, onUnmounted, ref, watch } from 'vue'
import SelectField from '@renderer/components/controls/SelectField.vue'
import { optionsOf } from '@renderer/components/controls/options'
import { useSets } from '@renderer/stores/sets'
import type { LevelChoice } from '@shared/app/session'
import { MAX_FRESH } from '@shared/app/sets'
import { DRILL_KINDS, specOf, type PracticeKind } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { t, themeName } from '@shared/text'
import FormDialog from './FormDialog.vue'
import SetJob from './SetJob.vue'

const props = defineProps<{ id: string }>()

const sets = useSets()
const kind = ref<PracticeKind>('discard')
const level = ref<LevelChoice>('auto')
const theme = ref<string>()
const count = ref(10)

// A play-out is a whole hand, and its first discard alone is a Best discard.
const kinds = optionsOf(
  DRILL_KINDS.filter((each) => each !== 'play-out'),
  (each) => t(`drills.${each}.title`),
)
const levels = optionsOf<LevelChoice>(['auto', ...LEVELS], (each) =>
  each === 'auto' ? t('practice.level.auto') : t('practice.level.numbered', { level: each }),
)
const themes = computed(() => [
  { value: undefined, label: t('setEditor.fresh.anyTheme') },
  ...optionsOf(specOf(kind.value).themes, (each) => themeName(kind.value, each)),
])

const send = () =>
  sets.generate({
    id: props.id,
    kind: kind.value,
    level: level.value,
    theme: theme.value,
    count: count.value,
  })

watch(kind, () => (theme.value = undefined))
onUnmounted(sets.cancel)
</script>

<template>
  <FormDialog :title="t('setEditor.fresh.title')" :action="t('setEditor.fresh.add')" :send>
    <div class="fields">
      <SelectField v-model="kind" :label="t('setEditor.fresh.drill')" :options="kinds" />
      <SelectField v-model="theme" :label="t('setEditor.fresh.theme')" :options="themes" />
      <SelectField v-model="level" :label="t('setEditor.fresh.level')" :options="levels" />
      <label class="field">
        <span>{{ t('setEditor.fresh.count') }}</span>
        <input v-model="count" class="input" type="number" min="1" :max="MAX_FRESH" required />
      </label>
    </div>
    <SetJob of="add" />
  </FormDialog>
</template>

<style scoped>
.fields {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
</style>
