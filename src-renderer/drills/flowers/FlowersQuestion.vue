<script setup lang="ts">
import { computed, provide } from 'vue'
import FlowerTiles from '@renderer/components/flowers/FlowerTiles.vue'
import TableInForce from '@renderer/components/flowers/TableInForce.vue'
import AnswerFields from '@renderer/components/scoring/AnswerFields.vue'
import { countField, DIGITS, numbersFrom, type AnswerField } from '@renderer/components/scoring/answer-fields'
import { winCaption } from '@renderer/components/scoring/win-names'
import QuestionCard from '@renderer/components/session/QuestionCard.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { FACE_DOWN_IN_A_QUAD } from '@renderer/components/tiles/marks'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import { flowerFacts } from '../win-view'

const props = defineProps<{ question: QuestionOf<'flowers'>; outcome?: Outcome<'flowers'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'flowers'>] }>()

provide(FACE_DOWN_IN_A_QUAD, [0])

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
  <div class="stack">
    <QuestionCard :prompt="t('flowersDrill.prompt')" :note="t('drills.flowers.title')">
      <div class="row facts">
        <span v-for="fact in flowerFacts(question)" :key="fact" class="chip">{{ fact }}</span>
        <FlowerTiles v-if="question.flowerTiles" class="bloom" :count="question.flowerTiles" />
        <span v-else class="muted small bloom">{{ t('flowersDrill.noFlowerTiles') }}</span>
      </div>
      <HandTiles
        :hand="handIn(question.hand)"
        :extra="{ tile: tilesIn(question.win)[0]!, caption: winCaption(question.tsumo) }"
        :largest="56"
      />
      <TableInForce class="last" :table="question.table" :cents-per-flower="question.centsPerFlower" />
    </QuestionCard>
    <AnswerFields v-if="!outcome" :fields @answer="answer" />
  </div>
</template>

<style scoped>
.facts {
  gap: 6px;
  min-height: 42px;
  margin-block: -10px -6px;
}

.chip {
  font-size: 14px;
  font-weight: 600;
  white-space: normal;
}

.bloom {
  margin-left: auto;
}

.last {
  margin-bottom: -8px;
}
</style>
