<script setup lang="ts">
import { computed } from 'vue'
import ScoreSteps from '@renderer/components/scoring/ScoreSteps.vue'
import { fuPartText } from '@renderer/components/scoring/answer-fields'
import { fuSlipText, youSaid } from '@renderer/components/scoring/slips'
import { howWon } from '@renderer/components/scoring/win-names'
import FaultList from '@renderer/components/session/FaultList.vue'
import type { QuestionOf } from '@shared/drills'
import type { FuPart } from '@shared/drills/scoring'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'fu'>; outcome: Outcome<'fu'> }>()

function whatItEarns(part: FuPart, fu: number): string {
  const { score } = props.outcome.explanation
  if (part === 'wait') return t('fuDrill.waitIs', { wait: message(`waitShapes.${score.wait}`), fu })
  if (part === 'win') {
    const hand = score.yaku.some(({ id }) => id === 'pinfu') ? 'pinfu' : score.closed ? 'closed' : 'open'
    return t('fuDrill.winIs', { hand, how: howWon(props.question.tsumo), fu })
  }
  const isPair = score.arrangement.groups[part]!.shape === 'pair'
  const item = score.fu!.items.find(({ group, reason }) => group === part && !reason.endsWith('-wait'))
  if (!item) return t(isPair ? 'fuDrill.plainPairIs' : 'fuDrill.sequenceIs', { fu })
  const reason = message(`fuReasons.${item.reason}`)
  return t(isPair ? 'fuDrill.pairIs' : 'fuDrill.setIs', { reason, doubled: !!item.doubled, fu })
}

const faults = computed(() => {
  const { isTotalRight, slip, wrongParts } = props.outcome.explanation
  const total = youSaid(props.outcome.answer.fu, slip && fuSlipText(slip, props.question.rules))
  return [
    ...wrongParts.map(({ part, given, fu }) => ({
      name: fuPartText(part, 'label'),
      text: youSaid(`${given}`, whatItEarns(part, fu)),
    })),
    ...(isTotalRight || !slip ? [] : [{ name: t('fuDrill.total'), text: total }]),
  ]
})
</script>

<template>
  <FaultList :faults />
  <ScoreSteps :win="outcome.explanation" :steps="['fu']" brief />
</template>
