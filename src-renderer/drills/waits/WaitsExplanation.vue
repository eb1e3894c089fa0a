<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import FalseWait from './FalseWait.vue'
import { patternText, waitsText } from './feedback'

const props = defineProps<{ question: QuestionOf<'waits'>; outcome: Outcome<'waits'> }>()

const waits = computed(() => props.outcome.explanation.waits)
const wrong = computed(() => props.outcome.explanation.wrong)
</script>

<template>
  <p v-if="outcome.explanation.peeled" class="pattern" data-testid="wait-pattern">
    <SentenceText :of="patternText(outcome.explanation.peeled)" />
  </p>
  <p><SentenceText :of="waitsText(waits)" /></p>
  <FalseWait v-if="wrong[0]" :wrong="wrong[0]" />
  <FoldOut v-if="wrong.length > 1" :title="t('waitsDrill.moreWrong', { count: wrong.length - 1 })">
    <FalseWait v-for="each in wrong.slice(1)" :key="each.kind" :wrong="each" />
  </FoldOut>
  <slot />
</template>

<style scoped>
.pattern :deep(.inline-tiles) {
  --tile-width: 1.7em;
}
</style>
