<script setup lang="ts">
/** One key moment of the story. A click on it shows it on the table. */
import { ListPlus, Play } from '@lucide/vue'
import { moveLabels } from '@renderer/components/coach/moves'
import { gainText } from '@renderer/components/coach/words'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import MomentTag from '@renderer/components/games/MomentTag.vue'
import { VERDICT_LOOKS } from '@renderer/components/session/VerdictLabel.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { useGame } from '@renderer/stores/game'
import type { KeyMoment, OpenGame } from '@shared/app/games'
import { say, t } from '@shared/text'
import { momentFacts, momentPlace } from '@shared/text/game-story'
import { sentences } from '@shared/text/message'

defineProps<{ game: OpenGame; moment: KeyMoment }>()

const store = useGame()
</script>

<template>
  <li class="card">
    <div class="words">
      <p class="row where">
        <MomentTag :moment />
        <button class="whole muted" :title="t('gameStory.showOnTable')" @click="store.showMoment(moment)">
          {{ say(momentPlace(game.outline[moment.round]!, moment)) }}
        </button>
      </p>
      <h3><SentenceText :of="moment.reason" /></h3>
      <p class="small muted"><SentenceText :of="sentences(...momentFacts(moment))" /></p>
    </div>
    <HandTiles
      :hand="moment.hand"
      :extra="moment.offered === null ? undefined : { tile: moment.offered, caption: t('gameStory.offered') }"
      :labels="moveLabels(moment.played, moment.shortfall?.best)"
      :largest="36"
    />
    <div class="cost">
      <b v-if="moment.shortfall" :style="{ color: VERDICT_LOOKS[moment.shortfall.verdict].colour }">{{
        gainText(-moment.shortfall.loss)
      }}</b>
      <button
        v-if="moment.decidedAt !== null"
        class="button quiet"
        :title="t('gameStory.drillNote')"
        @click="store.drill([moment])"
      >
        <Play /> {{ t('gameStory.drillOne') }}
      </button>
      <button
        v-if="moment.decidedAt !== null"
        class="button quiet"
        :aria-label="t('setEditor.addTo.title')"
        :title="t('setEditor.addTo.title')"
        @click="store.addToSet(moment)"
      >
        <ListPlus />
      </button>
    </div>
  </li>
</template>

<style scoped>
li.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 86px;
  align-items: center;
  gap: 4px 18px;
  padding: 10px 12px 10px 18px;
}

.words {
  display: grid;
  gap: 2px;
}

.where {
  column-gap: 8px;
}

.cost {
  display: grid;
  justify-items: end;
}

.cost b {
  padding-right: 8px;
  font-variant-numeric: tabular-nums;
}

/* These lie over the row's own click. */
.cost .button,
h3 :deep([tabindex]) {
  position: relative;
  z-index: 2;
}

@container (max-width: 700px) {
  li.card {
    grid-template-columns: minmax(0, 1fr) 86px;
    padding-bottom: 22px;
  }

  li > :nth-child(2) {
    grid-area: 2 / 1 / auto / -1;
    margin-top: 6px;
  }
}
</style>
