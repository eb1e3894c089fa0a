<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import FalseWait from './FalseWait.vue'
import { shapeTexts, waitsText } from './feedback'

const props = defineProps<{ question: QuestionOf<'waits'>; outcome: Outcome<'waits'> }>()

const waits = computed(() => props.outcome.explanation.waits)
const wrong = computed(() => props.outcome.explanation.wrong)
</script>

<template>
  <p><SentenceText :of="waitsText(waits)" /></p>
  <FalseWait v-if="wrong[0]" :wrong="wrong[0]" />
  <p v-for="(text, index) in shapeTexts(waits)" :key="index" class="shape"><SentenceText :of="text" /></p>
  <FoldOut v-if="wrong.length > 1" :title="t('waitsDrill.moreWrong', { count: wrong.length - 1 })">
    <FalseWait v-for="each in wrong.slice(1)" :key="each.kind" :wrong="each" />
  </FoldOut>
  <slot />
</template>

<style scoped>
.shape :deep(.inline-tiles) {
  --tile-width: 1.7em;
}
</style>
