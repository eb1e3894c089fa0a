<script setup lang="ts">
/** Why a tile that the player picked does not win. */
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import type { FalseWait } from '@shared/drills/hands'
import { message } from '@shared/text/message'
import { falseWaitText } from './feedback'

defineProps<{ wrong: FalseWait }>()
</script>

<template>
  <div class="stack tight false-wait" data-testid="false-wait">
    <p>
      <b><SentenceText :of="message('waitsDrill.doesNotWin', { tile: { tile: wrong.kind } })" /></b>
      {{ ' ' }}<SentenceText :of="falseWaitText(wrong)" />
    </p>
    <GroupedHand
      v-if="'hand' in wrong"
      :arrangement="wrong.hand"
      :wrong="'failing' in wrong ? wrong.failing : []"
      fit
    />
  </div>
</template>

<style scoped>
.false-wait {
  container-type: inline-size;
  padding: 10px;
  border-radius: 10px;
  background: var(--raised);
}
</style>
