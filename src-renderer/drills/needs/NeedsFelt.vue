<script setup lang="ts">
/** The four scores, and any ready hand. After the answer it shows the scores after the win, or what each win pays. */
import { computed } from 'vue'
import ScoreBoard from '@renderer/components/standing/ScoreBoard.vue'
import SumsTable from '@renderer/components/standing/SumsTable.vue'
import { rivalBadges } from '@renderer/components/standing/badges'
import { changeRows, placeRow } from '@renderer/components/standing/rows'
import { factsOf } from '@renderer/components/standing/words'
import FactChips from '@renderer/components/table/FactChips.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import type { NeedsQuestion } from '@shared/drills/scores'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import WaitCells from './WaitCells.vue'

const props = defineProps<{ question: NeedsQuestion; outcome?: Outcome<'needs'> }>()

const shown = computed(() => ('hand' in props.question.asks ? props.question.asks : undefined))
const explained = computed(() => props.outcome?.explanation)
const board = computed(() => ({
  scores: props.question.scores,
  me: props.question.seat,
  badges: rivalBadges(props.question),
}))
</script>

<template>
  <FeltLayout>
    <template #above>
      <div class="row facts">
        <FactChips :facts="factsOf(question)" />
        <p v-if="shown" class="row dora">
          <span class="muted">{{ t('winTable.dora', { count: tilesIn(shown.dora).length }) }}</span>
          <TileRow :tiles="tilesIn(shown.dora)" />
        </p>
      </div>
      <ScoreBoard v-if="shown" v-bind="board" />
    </template>
    <HandTiles v-if="shown" :hand="handIn(shown.hand)" />
    <ScoreBoard v-else class="how" v-bind="board" />
    <template #below>
      <WaitCells
        v-if="explained && 'cells' in explained"
        :question
        :explanation="explained"
        :is-shown="outcome?.help === 'shown'"
      />
      <SumsTable
        v-else-if="explained && 'after' in explained"
        class="after"
        :me="question.seat"
        :rows="[...changeRows(explained.after), placeRow(explained.after.results)]"
      />
    </template>
  </FeltLayout>
</template>

<style scoped>
.facts {
  justify-content: center;
}

.dora {
  --tile-width: calc(0.8 * var(--felt-tile));
}

.after {
  width: min(100%, 36em);
  font-size: 1.2em;
}
</style>
