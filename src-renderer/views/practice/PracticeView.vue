<script setup lang="ts">
import { DRILL_KINDS, specOf, type DrillKind } from '@shared/drills'
import { SUBJECTS, type Subject } from '@shared/drills/spec'
import DrillCard from './DrillCard.vue'
import LeadCards from './LeadCards.vue'
import PasteQuestion from './PasteQuestion.vue'
import SessionOptions from './SessionOptions.vue'

const kindsOf = (subject: Subject): DrillKind[] =>
  DRILL_KINDS.filter((kind) => specOf(kind).subject === subject)
</script>

<template>
  <div class="stack practice">
    <header class="row spread">
      <h1>Practice</h1>
      <SessionOptions />
    </header>
    <LeadCards />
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
