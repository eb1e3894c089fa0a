<script setup lang="ts">
import { computed } from 'vue'
import NumberChoice from '@renderer/components/session/NumberChoice.vue'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { MOST_SHANTEN } from '@shared/drills/hands'
import { t } from '@shared/text'

defineProps<{ question: QuestionOf<'shanten'> }>()
defineEmits<{ answer: [answer: AnswerOf<'shanten'>] }>()

const choices = computed(() =>
  Array.from({ length: MOST_SHANTEN + 1 }, (_, value) => ({
    value,
    caption: t('shantenDrill.caption', { shanten: value }),
  })),
)
</script>

<template>
  <NumberChoice :label="t('shantenDrill.choices')" :choices @pick="$emit('answer', { shanten: $event })" />
</template>
