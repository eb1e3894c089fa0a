<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Play } from '@lucide/vue'
import { ref } from 'vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import { useNotices } from '@renderer/stores/notices'
import { useSets } from '@renderer/stores/sets'
import type { ListedProblem, SetSummary } from '@shared/app/sets'
import { t } from '@shared/text'
import ProblemDialog from './ProblemDialog.vue'
import ProblemTiles from './ProblemTiles.vue'

const props = defineProps<{ set: SetSummary; problem: ListedProblem }>()
defineEmits<{ play: [] }>()

const notices = useNotices()
const sets = useSets()
const edits = ref(false)

async function move(by: number): Promise<void> {
  notices.orWarn(
    await sets.edit({ id: props.set.id, problemId: props.problem.id, number: props.problem.number + by }),
  )
}
</script>

<template>
  <li class="card" data-testid="problem" :data-status="problem.status">
    <div class="what small">
      <b>{{ t('sets.problem', { number: problem.number }) }}</b>
      <span class="muted">{{ t(`drills.${problem.kind}.title`) }}</span>
      <VerdictLabel
        v-if="problem.status !== 'new'"
        :verdict="problem.status === 'solved' ? 'best' : 'mistake'"
        :text="t(`sets.statuses.${problem.status}`)"
      />
    </div>
    <ProblemTiles :kind="problem.kind" :body="problem.body" :authored="problem.authored" />
    <div class="buttons">
      <template v-if="set.origin === 'own'">
        <button
          class="button quiet"
          :aria-label="t('sets.move.up', { number: problem.number })"
          :disabled="problem.number === 1"
          @click="move(-1)"
        >
          <ArrowUp />
        </button>
        <button
          class="button quiet"
          :aria-label="t('sets.move.down', { number: problem.number })"
          :disabled="problem.number === set.counts.all"
          @click="move(1)"
        >
          <ArrowDown />
        </button>
        <button
          class="button quiet"
          :aria-label="t('setEditor.problem.edit', { number: problem.number })"
          @click="edits = true"
        >
          <Pencil />
        </button>
      </template>
      <button
        class="button quiet"
        :aria-label="t('sets.play.one', { number: problem.number })"
        @click="$emit('play')"
      >
        <Play />
      </button>
    </div>
    <ProblemDialog v-if="edits" :set :problem @close="edits = false" />
  </li>
</template>

<style scoped>
li.card {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr) auto;
  align-items: center;
  gap: 8px 10px;
  padding: 10px 8px 10px 16px;
}

.what {
  display: grid;
  line-height: 1.35;
}

.buttons {
  display: flex;
}

.buttons > .button.quiet {
  padding-inline: 6px;
}

@media (max-width: 700px) {
  li.card {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
