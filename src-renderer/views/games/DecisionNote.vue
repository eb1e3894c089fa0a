<script setup lang="ts">
/** The coach's verdict on one of the player's decisions, and on their guess at it. */
import { computed } from 'vue'
import MoveAdvice from '@renderer/components/coach/MoveAdvice.vue'
import { sumText } from '@renderer/components/coach/words'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import type { StudiedDecision } from '@shared/app/games'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { moveMade } from '@shared/text/names'

const props = defineProps<{ studied: StudiedDecision }>()

/** A guess is what the player wants explained. */
const explanation = computed(() => props.studied.guessed ?? props.studied.played)
const chosen = computed(() => explanation.value.options[explanation.value.chosen]!)
const played = computed(() => props.studied.played.options[props.studied.played.chosen]!)
const isOffer = computed(() => props.studied.table.phase.name === 'offer')
</script>

<template>
  <p v-if="isOffer && !studied.guessed">
    <SentenceText :of="message('gameTable.steps.answer', { played: moveMade(played) })" />
  </p>
  <p class="row spread" :data-verdict="chosen.verdict" data-testid="decision-verdict">
    <VerdictLabel :verdict="chosen.verdict" pill />
    <span v-if="chosen.verdict !== 'best'" class="muted small">{{
      t('gameTable.loss', { points: sumText(explanation.options[0]!.worth - chosen.worth) })
    }}</span>
  </p>
  <h2><SentenceText :of="explanation.reason" /></h2>
  <p v-if="studied.guessed" data-testid="in-the-game">
    <SentenceText
      :of="
        message('gameTable.guess.inTheGame', {
          isSame: studied.guessed.chosen === studied.played.chosen,
          played: moveMade(played),
          verdict: played.verdict,
        })
      "
    />
  </p>
  <MoveAdvice :table="studied.table" :explanation />
</template>

<style scoped>
h2 {
  font-size: 1.2em;
  line-height: 1.3;
}
</style>
