<script setup lang="ts">
import { computed } from 'vue'
import GradedChoices from '@renderer/components/coach/GradedChoices.vue'
import OptionParts from '@renderer/components/coach/OptionParts.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import {
  SOME_HOPE,
  type DecisionKind,
  type DecisionQuestion,
  type JudgedOption,
} from '@shared/drills/decisions'
import { windAt } from '@shared/drills/table-tiles'
import { kindOf } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message, sentences, type Message } from '@shared/text/message'
import { ifAnswered, type Outcome } from '../view'

const props = defineProps<{ question: DecisionQuestion; outcome: Outcome<DecisionKind> }>()

const explained = computed(() => props.outcome.explanation)
const best = computed(() => explained.value.options[0]!)
const yours = computed(() => ifAnswered(props.outcome, explained.value.chosen))

/** The best way to follow each plan, and the player's own choice where it is neither. */
const compared = computed(() =>
  [best.value, explained.value.rival, yours.value]
    .filter((option) => !!option)
    .filter(({ key }, at, all) => all.findIndex((option) => option.key === key) === at),
)

/** A safe tile need not give the hand up for good. */
const titleOf = ({ plan, win }: JudgedOption): string =>
  t(`decisions.plans.${plan === 'fold' && win >= SOME_HOPE ? 'sidestep' : plan}`)

/** The rule speaks of the plan, so a choice that differs from the best in another way needs a sentence of its own. */
function aboutYours(): Message[] {
  const chosen = yours.value
  if (!chosen || chosen.key === best.value.key) return []
  if (chosen.verdict === 'best') return [message('decisions.alsoRight')]
  if (chosen.plan !== best.value.plan) return []
  if (chosen.plan === 'call') return [message('decisions.slips.call')]
  const tiles = { yours: { tile: chosen.discard! }, best: { tile: best.value.discard! } }
  if (chosen.shanten > best.value.shanten && chosen.plan !== 'fold')
    return [message('decisions.slips.stepBack', tiles)]
  const isRiskier = chosen.risk > best.value.risk + 0.01
  return [message(`decisions.slips.${isRiskier ? 'riskier' : 'slower'}`, { ...tiles, risk: chosen.risk })]
}

const placement = computed(() => {
  if (!explained.value.placement) return undefined
  const { place, byPoints: plan } = explained.value.placement
  return plan
    ? sentences(
        message('coach.placementChanges', { place }),
        message('decisions.placement.byPoints', { plan }),
      )
    : undefined
})

const hidden = computed(() => {
  const ready = explained.value.revealed.filter(({ waits }) => waits.length)
  const tile = yours.value?.plan === 'call' ? null : (yours.value?.discard ?? null)
  const isHit = tile !== null && ready.some(({ waits }) => waits.includes(kindOf(tile)))
  return sentences(
    ...ready.map(({ seat, waits }) =>
      message('defenceDrill.wasWaitingOn', {
        wind: message(`winds.${windAt(props.question.table, seat)}`),
        tiles: { and: waits.map((wait) => ({ tile: wait })) },
      }),
    ),
    ...(ready.length ? [] : [message('decisions.hidden.nobodyReady')]),
    ...(isHit ? [message('decisions.hidden.hit', { tile: { tile } })] : []),
    message('decisions.hidden.luck'),
  )
})
</script>

<template>
  <p><SentenceText :of="sentences(...explained.grounds, ...aboutYours())" /></p>
  <p v-if="placement" data-testid="placement"><SentenceText :of="placement" /></p>
  <OptionParts
    :options="compared"
    :yours="compared.find(({ key }) => key === yours?.key)"
    :title-of
    :weighs-placement="!!explained.placement"
  />
  <p v-if="explained.revealed.length" data-testid="revealed"><SentenceText :of="hidden" /></p>
  <GradedChoices :options="explained.options" :weighs-placement="!!explained.placement" />
</template>
