<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import DiscardExplanation from '../discard/DiscardExplanation.vue'
import { inSentence } from '../discard/reason'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'joker-discard'>; outcome: Outcome<'joker-discard'> }>()

const explained = computed(() => props.outcome.explanation)
const plain = computed(() => explained.value.bestWithoutJokers)
</script>

<template>
  <DiscardExplanation :question :outcome>
    <p v-if="plain.length">
      <SentenceText :of="message('jokerDiscardDrill.withoutJokers', { pieces: { or: plain } })" />
    </p>
    <template #folds>
      <FoldOut v-if="explained.plan" :title="t('jokerDiscardDrill.planTitle')">
        <p class="muted small">
          <SentenceText
            :of="message('jokerDiscardDrill.plan', { piece: inSentence(explained.best.piece) })"
          />
        </p>
        <GroupedHand :arrangement="explained.plan" fit />
      </FoldOut>
    </template>
  </DiscardExplanation>
</template>
