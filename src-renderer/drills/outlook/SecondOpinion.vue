<script setup lang="ts">
/** Appears a moment after a discard verdict, if the outlook prefers the player's narrower choice. */
import { Lightbulb } from '@lucide/vue'
import { onMounted, shallowRef } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { secondOpinionOn } from '@renderer/stores/outlook'
import { SECOND_OPINION_DRAWS, type Trade } from '@shared/drills/discards'
import type { HandQuestion } from '@shared/drills/hands'
import { formatExpected } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { tradeText } from './trade'

const props = defineProps<{ question: HandQuestion; discard: string }>()

const trade = shallowRef<Trade | null>(null)
onMounted(
  async () => (trade.value = await secondOpinionOn({ question: props.question, discard: props.discard })),
)
</script>

<template>
  <div v-if="trade" class="note" role="status" data-testid="second-opinion">
    <Lightbulb />
    <div>
      <p>
        <b>{{ t('outlookDrill.secondOpinion') }}</b> <SentenceText :of="tradeText(trade)" />
      </p>
      <p class="muted small">
        {{
          t('outlookDrill.secondOpinionFigures', {
            better: formatExpected(trade.better.row.expectedPoints!),
            worse: formatExpected(trade.worse.row.expectedPoints!),
            draws: SECOND_OPINION_DRAWS,
          })
        }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  gap: 10px;
  padding: 10px 14px;
  border-radius: 10px;
  background: color-mix(in srgb, var(--accent) 12%, var(--card));
}

.note > .lucide {
  margin-top: 3px;
  color: var(--accent);
}
</style>
