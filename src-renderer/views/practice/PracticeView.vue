<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { plural } from '@renderer/composables/words'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import { DRILL_KINDS, specOf, type DrillKind } from '@shared/drills'
import { SUBJECTS, type Subject } from '@shared/drills/spec'
import DrillCard from './DrillCard.vue'
import PasteQuestion from './PasteQuestion.vue'
import SessionOptions from './SessionOptions.vue'

const review = useReview()
const session = useSession()

const kindsOf = (subject: Subject): DrillKind[] =>
  DRILL_KINDS.filter((kind) => specOf(kind).subject === subject)
</script>

<template>
  <div class="stack practice">
    <header class="row spread">
      <h1>Practice</h1>
      <SessionOptions />
    </header>
    <section v-if="review.queue?.due" class="felt row spread">
      <div>
        <h2>Review</h2>
        <p class="muted">{{ plural(review.queue.due, 'question') }} due.</p>
      </div>
      <button class="button primary" @click="session.start({ source: 'review' })">
        <RotateCcw /> Review
      </button>
    </section>
    <section v-for="(title, subject) in SUBJECTS" :key="subject" class="stack tight">
      <h2 class="eyebrow">{{ title }}</h2>
      <div class="cards">
        <DrillCard v-for="kind in kindsOf(subject)" :key="kind" :kind />
      </div>
    </section>
    <PasteQuestion />
  </div>
</template>

<style scoped>
.practice {
  gap: 20px;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(300px, 100%), 1fr));
  gap: 12px;
}
</style>
