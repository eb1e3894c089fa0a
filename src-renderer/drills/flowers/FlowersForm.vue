<script setup lang="ts">
import { computed } from 'vue'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { countField, DIGITS, numbersFrom, type AnswerField } from '@renderer/components/scoring/answer-fields'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { t } from '@shared/text'

const props = defineProps<{ question: QuestionOf<'flowers'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'flowers'>] }>()

const CHOICES = 18

const fields = computed((): AnswerField[] => [
  countField(
    'flowers',
    t('flowerSteps.flowers'),
    t('flowersDrill.flowersHint'),
    numbersFrom(props.question.table.base, CHOICES),
  ),
  {
    ...countField('payer', t('flowerSteps.whoPays'), t('flowersDrill.payerHint'), [
      t('flowersDrill.payers.discarder'),
      t('flowersDrill.payers.all'),
    ]),
    width: 9,
  },
  {
    ...countField('sum', t('flowersDrill.sum'), t('flowersDrill.sumHint'), []),
    width: 9,
    keypad: [...DIGITS, '.'],
  },
])

const answer = ({ flowers = '', payer = '', sum = '' }: Record<string, string>): void =>
  emit('answer', { flowers, payer, sum })
</script>

<template>
  <AnswerFields :fields @answer="answer" />
</template>
