<script setup lang="ts">
/** One problem on a worksheet. A question about a whole table keeps its felt, without the cloth. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import JokerRules from '@renderer/components/jokers/JokerRules.vue'
import { provideDraft } from '@renderer/composables/draft'
import { promptOf } from '@renderer/drills/authored'
import { drillViewOf } from '@renderer/drills/registry'
import type { PrintedProblem } from '@shared/app/sets'
import type { DrillKind } from '@shared/drills'
import { t } from '@shared/text'
import ProblemTiles from './ProblemTiles.vue'

/** In pixels. Two whole tables fit on a page of either size. */
const [TABLE, SCORES] = [380, 290]
const FELT_HEIGHTS: Partial<Record<DrillKind, number>> = {
  defence: TABLE,
  'push-fold': TABLE,
  riichi: TABLE,
  call: TABLE,
  move: TABLE,
  settle: SCORES,
  needs: SCORES,
  flowers: SCORES,
}

const props = defineProps<{ problem: PrintedProblem }>()

const view = computed(() => drillViewOf(props.problem.kind))

provideDraft()
</script>

<template>
  <section class="stack tight">
    <div class="head">
      <h2>
        {{ problem.number }}.
        <SentenceText :of="promptOf(problem.kind, problem.body, !!problem.authored?.answer)" />
      </h2>
      <span class="small blank">{{ t('worksheet.answer') }}</span>
    </div>
    <div
      v-if="FELT_HEIGHTS[problem.kind]"
      class="table-on-paper"
      :style="{ height: `${FELT_HEIGHTS[problem.kind]}px` }"
    >
      <component :is="view.Felt" :question="problem.body" />
    </div>
    <ProblemTiles v-else :kind="problem.kind" :body="problem.body" :largest="40" />
    <div v-if="view.Rules" class="stack rules">
      <JokerRules
        v-if="'jokers' in problem.body"
        :jokers="problem.body.jokers"
        :position="problem.body"
      /><component :is="view.Rules" :question="problem.body" />
    </div>
  </section>
</template>

<style scoped>
section {
  padding-block: 10px 12px;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 16px;
}

h2 {
  font-size: 14px;
}

.blank {
  flex: 0 0 200px;
  border-bottom: 1px solid;
}

.table-on-paper {
  container-type: size;
}

.rules {
  --gap: 2px;
  zoom: 0.85;
}

.rules > :deep(ul) {
  justify-content: start;
}

/* Nobody can open a fold on paper. */
.rules :deep(details),
.rules :deep(details > *) {
  display: inline;
}

.rules :deep(details::details-content) {
  display: inline;
  content-visibility: visible;
}

.rules :deep(summary) {
  margin-right: 8px;
  font-weight: 600;
}
</style>
