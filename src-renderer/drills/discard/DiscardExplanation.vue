<script setup lang="ts">
import { computed, ref } from 'vue'
import DiscardTable from '@renderer/components/analysis/DiscardTable.vue'
import ShowAll from '@renderer/components/controls/ShowAll.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import { pieceName } from '@renderer/composables/words'
import type { QuestionOf } from '@shared/drills'
import type { ShapeDraws } from '@shared/drills/discard'
import SecondOpinion from '../outlook/SecondOpinion.vue'
import type { Outcome } from '../view'
import { copiesIn, discardReason } from './reason'
import ShapeDrawList from './ShapeDrawList.vue'

const props = defineProps<{
  question: QuestionOf<'discard'>
  outcome: Outcome<'discard'>
  noSecondOpinion?: boolean
}>()

const FIRST_ROWS = 3

const showsAll = ref(false)
const explained = computed(() => props.outcome.explanation)

const rows = computed(() => {
  const { table, chosen, best } = explained.value
  const isShown = (row: typeof chosen, index: number): boolean =>
    row.best || row.key === chosen.key || (index < FIRST_ROWS && row.shanten === best.shanten)
  return showsAll.value ? table : table.filter(isShown)
})

const ringed = computed(() => {
  const { best, rival, onlyBest, onlyRival } = explained.value
  const kindsIn = (shapes: ShapeDraws[]): number[] =>
    shapes.flatMap(({ draws }) => draws.map(({ kind }) => kind))
  return rival ? { [best.key]: kindsIn(onlyBest), [rival.key]: kindsIn(onlyRival) } : {}
})
</script>

<template>
  <div class="stack">
    <p>{{ discardReason(explained) }}</p>
    <SecondOpinion
      v-if="!explained.chosen.best && !noSecondOpinion"
      :question
      :discard="explained.chosen.key"
    />
    <div v-if="explained.onlyBest.length" class="row">
      <ShapeDrawList :title="`Loses ${copiesIn(explained.onlyBest)}`" :shapes="explained.onlyBest" />
      <ShapeDrawList
        v-if="explained.onlyRival.length"
        :title="`Gains ${copiesIn(explained.onlyRival)}`"
        :shapes="explained.onlyRival"
      />
    </div>
    <div v-else-if="explained.blocks" class="stack tight">
      <p class="muted small">
        Without the {{ pieceName(explained.best.piece) }}. Faint tiles are still missing.
      </p>
      <GroupedHand :arrangement="explained.blocks" />
    </div>
    <slot />
    <div>
      <DiscardTable :rows :top="explained.best" :yours="explained.chosen.key" :ringed />
      <ShowAll
        v-if="showsAll || rows.length < explained.table.length"
        v-model="showsAll"
        :what="`${explained.table.length} discards`"
      />
    </div>
  </div>
</template>
