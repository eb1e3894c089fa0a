<script setup lang="ts">
import { computed } from 'vue'
import ScoreSteps from '@renderer/components/scoring/ScoreSteps.vue'
import { hanSlipText, youSaid } from '@renderer/components/scoring/slips'
import { yakuDescription, yakuName } from '@renderer/components/scoring/win-names'
import FaultList from '@renderer/components/session/FaultList.vue'
import type { QuestionOf } from '@shared/drills'
import type { FalseYaku } from '@shared/drills/scoring'
import { t } from '@shared/text'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'yaku'>; outcome: Outcome<'yaku'> }>()

function whyNot(yaku: FalseYaku): string {
  if (yaku.reason === 'replaced') return t('yakuDrill.whyNot.replaced', { yaku: yakuName(yaku.by) })
  const items = props.outcome.explanation.score.fu?.items.filter(({ group }) => group !== null) ?? []
  const earners = new Set(items.map(({ reason }) => t(`fuReasons.${reason}`).toLowerCase()))
  return t(`yakuDrill.whyNot.${yaku.reason}`, {
    isTanyao: yaku.id === 'tanyao',
    fuReasons: { and: [...earners] },
    description: yakuDescription(yaku.id).replace(/^./, (first) => first.toLowerCase()),
  })
}

const faults = computed(() => {
  const { isHanRight, hanSlip, missed, wrong } = props.outcome.explanation
  const han = youSaid(props.outcome.answer.han, hanSlip && hanSlipText(hanSlip))
  return [
    ...missed.map((id) => ({
      name: yakuName(id),
      text: t('yakuDrill.youMissed', { description: yakuDescription(id) }),
    })),
    ...wrong.map((yaku) => ({ name: yakuName(yaku.id), text: whyNot(yaku) })),
    ...(isHanRight ? [] : [{ name: t('scoreSteps.names.han'), text: han }]),
  ]
})
</script>

<template>
  <FaultList :faults />
  <ScoreSteps :win="outcome.explanation" :steps="['han']" brief />
</template>
