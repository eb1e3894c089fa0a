<script setup lang="ts">
/** The rules of the game that a question turns on, and the name of its rules of scoring. */
import type { Rules } from '@shared/mahjong/rules'
import { sentences, type Message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'
import RulesInForce from '../scoring/RulesInForce.vue'

defineProps<{ rules: Rules; atStake: Message[] }>()
</script>

<template>
  <div class="stack note">
    <p v-if="atStake.length" class="small" data-testid="game-rules">
      <SentenceText :of="sentences(...atStake)" />
    </p>
    <RulesInForce :rules :options="['kiriage', 'sharedSelfDraw']" />
  </div>
</template>

<style scoped>
.note {
  --gap: 2px;
}
</style>
