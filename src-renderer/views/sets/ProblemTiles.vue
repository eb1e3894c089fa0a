<script setup lang="ts">
/** A problem in a few lines, with its author's answer and comment if they are given. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import type { DrillKind, QuestionOf } from '@shared/drills'
import type { Authored } from '@shared/drills/question'
import { message } from '@shared/text/message'
import { answerIn, partsOf } from './problem-parts'

const props = withDefaults(
  defineProps<{ kind: DrillKind; body: unknown; authored?: Authored; largest?: number }>(),
  { authored: undefined, largest: 30 },
)

const parts = computed(() => partsOf(props.kind, props.body as QuestionOf<DrillKind>))
</script>

<template>
  <div class="stack problem">
    <HandTiles
      v-if="parts.hand"
      :hand="parts.hand"
      :wild="parts.wild"
      :extra="parts.win === undefined ? undefined : { tile: parts.win, caption: '' }"
      :largest
      align="start"
    />
    <p v-if="parts.facts.length || parts.lists.length" class="row small muted">
      <span v-if="parts.facts.length">{{ parts.facts.join(' · ') }}</span>
      <span
        v-for="{ label, tiles } in parts.lists"
        :key="label"
        :style="{ '--tile-width': `${largest * 0.7}px` }"
        >{{ label }} <TileRow :tiles
      /></span>
    </p>
    <p v-if="authored?.answer || authored?.comment" class="small authored">
      <b v-if="authored.answer"
        ><SentenceText :of="message('sets.authorsAnswer', { answer: answerIn(kind, authored.answer) })"
      /></b>
      <bdi>{{ authored.comment }}</bdi>
    </p>
  </div>
</template>

<style scoped>
.problem {
  gap: 6px;
}

.authored {
  overflow-wrap: anywhere;
}

b {
  margin-right: 12px;
}
</style>
