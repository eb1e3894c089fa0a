<script setup lang="ts">
import { computed } from 'vue'
import AcceptedTiles from '@renderer/components/analysis/AcceptedTiles.vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import JokerFills from '@renderer/components/jokers/JokerFills.vue'
import JokerRule from '@renderer/components/jokers/JokerRule.vue'
import ChoiceBars from '@renderer/components/session/ChoiceBars.vue'
import type { QuestionOf } from '@shared/drills'
import { takingJoker } from '@shared/drills/jokers'
import { jokerKey } from '@shared/mahjong/hand'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { studyLink } from '../analyse-link'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'joker-strength'>; outcome: Outcome<'joker-strength'> }>()

const offers = computed(() => props.outcome.explanation.offers)

const reason = computed(() => {
  const chosen = offers.value.find(({ joker }) => joker === props.outcome.answer.joker)!
  const other = chosen.best ? offers.value.find(({ best }) => !best) : chosen
  if (!other) return t('jokerStrengthDrill.allEqual')
  const { joker, accepts } = chosen.best ? chosen : offers.value[0]!
  return t('jokerStrengthDrill.reason', {
    best: { joker },
    kinds: accepts.length,
    other: { joker: other.joker },
    otherKinds: other.shanten ? 0 : other.accepts.length,
    copiesDecide: !other.shanten && other.accepts.length >= accepts.length,
  })
})

const bars = computed(() =>
  offers.value.map(({ joker, best, shanten, left }) => ({
    piece: { joker },
    best,
    yours: joker === props.outcome.answer.joker,
    value: shanten ? 0 : left,
    figure: shanten ? t('jokerStrengthDrill.noWait') : t('mahjong.tileCount', { count: left }),
  })),
)
</script>

<template>
  <p>{{ reason }}</p>
  <ChoiceBars :label="t('jokerStrengthDrill.width')" :bars />
  <FoldOut
    v-for="{ joker, shanten, accepts, finished } in offers"
    :key="joker"
    :title="t('jokerStrengthDrill.with', { joker: { joker } })"
    :data-offer="jokerKey(joker)"
  >
    <JokerRule :id="joker" :position="question" />
    <p v-if="shanten">
      {{ t('jokerStrengthDrill.noWaits', { shanten: message('mahjong.shanten', { shanten }) }) }}
    </p>
    <AcceptedTiles v-else :accepts />
    <JokerFills v-if="finished.length" :id="joker" :hands="finished" />
    <RouterLink :to="studyLink(takingJoker(question, joker))">{{
      t('jokerStrengthDrill.analyseWith')
    }}</RouterLink>
  </FoldOut>
</template>
