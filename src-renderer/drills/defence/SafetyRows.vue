<script setup lang="ts">
/** Tiles of the hand, each with the waits that could win on it, and the coach's estimate of its risk. */
import { computed } from 'vue'
import SafetyList from '@renderer/components/defence/SafetyList.vue'
import { waitsToName } from '@renderer/components/defence/safety'
import { shortRisk } from '@shared/mahjong/coach'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { choiceCaption } from '@renderer/components/tiles/marks'
import type { DefenceExplanation, SafetyRow } from '@shared/drills/defence'
import { t } from '@shared/text'
import { message } from '@shared/text/message'

const props = defineProps<{ rows: SafetyRow[]; explained: DefenceExplanation; yours?: number }>()

const orphansDecide = computed(() => waitsToName(props.explained.extra.flat()).includes('thirteen-orphans'))

const riskText = ({ risks, against }: SafetyRow, at: number): string =>
  t(
    against.length === 1
      ? 'defenceDrill.risk'
      : against[at]!.open.length
        ? 'defenceDrill.riskAgainst'
        : 'defenceDrill.against',
    {
      wind: message(`winds.${props.explained.threats[at]!.wind}`),
      chance: shortRisk(risks![at]!),
    },
  )
</script>

<template>
  <ul class="rows">
    <li v-for="row in rows" :key="row.tile">
      <span class="tile">
        <TileFace :tile="row.tile" />
        <span class="small">{{ choiceCaption(row.best, row.tile === yours) }}</span>
      </span>
      <div class="threats">
        <div v-for="(safety, at) in row.against" :key="at">
          <p v-if="row.risks && (safety.open.length || row.against.length > 1)" class="small risk">
            {{ riskText(row, at) }}
          </p>
          <SafetyList :safety :names-every-wait="orphansDecide" />
        </div>
      </div>
    </li>
  </ul>
</template>

<style scoped>
.rows {
  --tile-width: 2em;
  display: grid;
  gap: 6px;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: 2.8em minmax(0, 1fr);
  align-items: center;
  gap: 8px;
  padding: 7px 8px;
  border-radius: 10px;
  background: var(--raised);
}

.threats {
  display: grid;
  gap: 7px;
}

.risk {
  margin-bottom: 2px;
  font-weight: 700;
}

.tile {
  display: grid;
  justify-items: center;
  line-height: 1.2;
  text-align: center;
}
</style>
