<script setup lang="ts">
/** An answer's verdict, with what it did to the rating. */
import { markOf } from '@shared/drills/help'
import type { ExplainedAttempt } from '@shared/drills/question'
import { message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'
import RatingChange from './RatingChange.vue'
import VerdictLabel from './VerdictLabel.vue'

defineProps<{ attempt: Pick<ExplainedAttempt, 'verdict' | 'help' | 'moved'> }>()
</script>

<template>
  <VerdictLabel :verdict="markOf(attempt)" pill />
  <span v-if="attempt.moved" class="muted small" data-testid="rating">
    <SentenceText :of="message('reward.rating', { rating: Math.round(attempt.moved.to.rating) })">
      <template #change><RatingChange v-bind="attempt.moved" /></template>
    </SentenceText>
  </span>
</template>
