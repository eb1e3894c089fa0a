<script setup lang="ts">
/** What a question grades, and the rules that its answer depends on. */
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { DrillKind, QuestionOf } from '@shared/drills'
import { drillViewOf } from './registry'

defineProps<{ kind: DrillKind; question: QuestionOf<DrillKind> }>()
</script>

<template>
  <p class="muted"><SentenceText :of="drillViewOf(kind).note(question)" /></p>
  <component :is="drillViewOf(kind).Rules" v-if="drillViewOf(kind).Rules" :question />
</template>
