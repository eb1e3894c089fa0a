<script setup lang="ts">
/** What a question grades, and the rules that its answer depends on. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { specOf, type DrillKind, type QuestionOf } from '@shared/drills'
import { variantAsked } from '@shared/drills/question'
import { t } from '@shared/text'
import { drillViewOf } from './registry'

const props = defineProps<{ kind: DrillKind; question: QuestionOf<DrillKind>; byAuthor: boolean }>()

/** A scoring drill names its game among its rules. */
const game = computed(() => {
  const variant = variantAsked({ body: props.question })
  return variant === 'riichi' || specOf(props.kind).subject === 'scoring'
    ? undefined
    : t(`variants.${variant}.about`)
})
</script>

<template>
  <p class="muted"><SentenceText :of="byAuthor ? t('author.note') : drillViewOf(kind).note(question)" /></p>
  <p v-if="game" class="muted small" data-testid="variant">{{ game }}</p>
  <component :is="drillViewOf(kind).Rules" v-if="drillViewOf(kind).Rules" :question />
</template>
