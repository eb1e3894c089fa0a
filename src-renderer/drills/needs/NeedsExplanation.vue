<script setup lang="ts">
import { computed } from 'vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import MethodSteps from '@renderer/components/standing/MethodSteps.vue'
import { tableFigures } from '@renderer/components/standing/words'
import { WAYS, type NeedsQuestion, type SmallestExplanation } from '@shared/drills/scores'
import { t } from '@shared/text'
import { message, sentences, type Message } from '@shared/text/message'
import { paymentsName, valueName, windName } from '@shared/text/names'
import type { Outcome } from '../view'

const props = defineProps<{ question: NeedsQuestion; outcome: Outcome<'needs'> }>()

const explained = computed(() => props.outcome.explanation)

function aboutSmallest({ method, after, given, slip }: SmallestExplanation): Message {
  const { opponent, smallest, losesTie, left } = method
  const { rival, scores, seat } = props.question
  const names = { opponent: windName(opponent), rival: windName(rival) }
  const third =
    after.scores[rival]! >= after.scores[seat]! && scores[opponent]! >= scores[rival]!
      ? 'overtaken'
      : 'inTheWay'
  return sentences(
    message('needsDrill.answer', {
      payment: paymentsName(smallest!.payout.payments),
      value: valueName(smallest!),
    }),
    ...(!losesTie && smallest!.moves === left ? [message('needsDrill.tieWins')] : []),
    ...(opponent === rival ? [] : [message(`needsDrill.third.${third}`, names)]),
    ...(slip
      ? [message(`needsDrill.slips.${slip}`, { ...tableFigures(props.question), given: paymentsName(given) })]
      : []),
  )
}
</script>

<template>
  <template v-if="'method' in explained">
    <p><SentenceText :of="aboutSmallest(explained)" /></p>
    <MethodSteps :method="explained.method" />
    <p v-if="explained.after.goesOn" class="muted small">{{ t('needsDrill.goesOn') }}</p>
  </template>
  <template v-else>
    <p>
      <SentenceText
        :of="
          message(
            explained.slip ? `needsDrill.slips.${explained.slip}` : 'needsDrill.ownStick',
            tableFigures(question),
          )
        "
      />
    </p>
    <FoldOut
      v-for="way in WAYS"
      :key="way"
      :title="t(`needsDrill.ways.${way}`, { rival: windName(question.rival) })"
    >
      <MethodSteps :method="explained.methods[way]" />
    </FoldOut>
  </template>
</template>
