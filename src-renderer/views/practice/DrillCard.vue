<script setup lang="ts">
/** A click starts the drill. Its level and its own options are in a dialog. */
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { handIn } from '@renderer/composables/notation'
import { drillViewOf } from '@renderer/drills/registry'
import { useProgress } from '@renderer/stores/progress'
import { useSession } from '@renderer/stores/session'
import { useSettings } from '@renderer/stores/settings'
import { startingLevel } from '@shared/app/player'
import type { PracticeKind } from '@shared/drills'
import { LEVELS } from '@shared/drills/spec'
import { t } from '@shared/text'

const props = defineProps<{ kind: PracticeKind }>()

const progress = useProgress()
const session = useSession()
const settings = useSettings()
const view = drillViewOf(props.kind)
const title = computed(() => t(`drills.${props.kind}.title`))
const showsOptions = ref(false)

const levels = computed(() => [
  { value: 'auto', name: t('practice.level.auto'), about: t('practice.level.autoHint') },
  ...LEVELS.map((level) => ({
    value: level,
    name: t('practice.level.numbered', { level }),
    about: t(`drills.${props.kind}.levels.${level}`),
  })),
])

const level = computed({
  get: () => settings.values.levels[props.kind] ?? 'auto',
  set: (value) => void settings.change({ levels: { ...settings.values.levels, [props.kind]: value } }),
})

const levelText = computed(() => {
  if (level.value !== 'auto') return t('practice.level.numbered', { level: level.value })
  const standing = progress.standings?.drills.find(({ kind }) => kind === props.kind)
  return standing
    ? t('practice.level.rated', { level: standing.level, rating: standing.rating })
    : t('practice.level.onAuto', { level: startingLevel(settings.values.experience) })
})
</script>

<template>
  <article class="card drill" :data-drill="kind">
    <div class="words">
      <h3>
        <button class="whole" @click="session.startDrill(kind)">{{ title }}</button>
      </h3>
      <p class="muted small">{{ t(`drills.${kind}.blurb`) }}</p>
    </div>
    <div class="cover" aria-hidden="true"><HandTiles :hand="handIn(view.cover)" :largest="26" /></div>
    <button class="button quiet to-options" :title="t('practice.options')" @click="showsOptions = true">
      <SlidersHorizontal />
      <span class="visually-hidden">{{ t('practice.optionsOf', { drill: title }) }}</span>
      {{ levelText }}
    </button>
    <ModalDialog v-model="showsOptions" :title :width="view.Options ? 760 : 560">
      <div role="radiogroup" :aria-label="t('practice.level.label')">
        <label v-for="{ value, name, about } in levels" :key="value" class="level">
          <input v-model="level" type="radio" name="level" :value />
          <b>{{ name }}</b>
          <span class="muted">{{ about }}</span>
        </label>
      </div>
      <div>
        <button class="button primary" @click="session.startDrill(kind)">{{ t('practice.start') }}</button>
      </div>
      <component
        :is="view.Options"
        v-if="view.Options"
        :settings="settings.values"
        @change="settings.change"
      />
    </ModalDialog>
  </article>
</template>

<style scoped>
.drill {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr) 116px;
  gap: 6px 10px;
  padding: 14px 16px 10px;
}

h3 {
  font-size: 17px;
}

.cover {
  margin-top: 3px;
}

.to-options {
  position: relative;
  z-index: 2;
  grid-column: 1 / -1;
  justify-self: start;
  margin-left: -8px;
  font-size: 13px;
}

.level {
  display: grid;
  grid-template-columns: auto 62px 1fr;
  align-items: baseline;
  gap: 8px;
  padding-block: 6px;
  border-top: 1px solid var(--line);
  cursor: pointer;
}

.level input {
  accent-color: var(--accent);
}
</style>
