<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useShortcuts } from '@renderer/composables/keys'
import { plural } from '@renderer/composables/words'
import { useReview } from '@renderer/stores/review'
import { queueText } from './queue-words'

const review = useReview()

useShortcuts({ enter: review.start }, () => !!review.queue?.due)
</script>

<template>
  <section v-if="review.queue" class="felt row spread" data-testid="due">
    <div>
      <h2>{{ review.queue.due ? `${plural(review.queue.due, 'question')} due` : 'Nothing due today' }}</h2>
      <p class="muted">{{ queueText(review.queue) }}</p>
    </div>
    <button v-if="review.queue.due" class="button primary" @click="review.start">
      <RotateCcw /> Start review
    </button>
    <RouterLink v-else class="button" to="/practice">Practise</RouterLink>
  </section>
</template>
