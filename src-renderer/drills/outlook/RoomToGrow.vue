<script setup lang="ts">
/** The draws behind "more room to grow", for both discards of a trade. */
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import WideningDraws from '@renderer/components/outlook/WideningDraws.vue'
import type { Trade } from '@shared/drills/discards'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { discardName } from '../discard/reason'

defineProps<{ trade: Trade }>()
</script>

<template>
  <p class="muted">{{ t('outlookDrill.widening') }}</p>
  <dl data-testid="room-to-grow">
    <template v-for="{ row } in [trade.better, trade.worse]" :key="row.key">
      <dt><SentenceText :of="message('outlookDrill.wideningAfter', { piece: discardName(row.piece) })" /></dt>
      <dd>
        <WideningDraws
          v-if="row.widening.length"
          :draws="row.widening.toSorted((a, b) => a.kind - b.kind)"
          in-full
        />
        <template v-else>{{ t('outlookDrill.noWidening') }}</template>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  --tile-width: calc(0.85 * var(--felt-tile));
  --count-size: 0.85em;
  display: grid;
  grid-template-columns: auto auto;
  align-items: center;
  gap: 0.3em 1em;
  margin: 0;
  text-align: left;
}

dt {
  white-space: nowrap;
}

dd {
  margin: 0;
}
</style>
