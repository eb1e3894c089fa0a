<script setup lang="ts">
/** The words beside the table: what happens, a guess to make or the verdict, and what to do with it. */
import { ChevronRight, ListPlus, Play, Search } from '@lucide/vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import MoveButtons from '@renderer/components/coach/MoveButtons.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import MomentTag from '@renderer/components/games/MomentTag.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { coachLink } from '@renderer/drills/analyse-link'
import { useGame } from '@renderer/stores/game'
import { isCoached, type OpenGame, type Step } from '@shared/app/games'
import { SEATS } from '@shared/mahjong/game'
import { t } from '@shared/text'
import { dealInFacts } from '@shared/text/game-story'
import { message, sentences } from '@shared/text/message'
import DecisionNote from './DecisionNote.vue'
import StepNote from './StepNote.vue'

defineProps<{ game: OpenGame; step: Step }>()
const declares = defineModel<boolean>('declares', { required: true })

const router = useRouter()
const store = useGame()

const drill = (): Promise<void> => store.drill([store.decided!])

/** The Hand tab looks ahead over the draws that were really left. */
function analyseLink(): RouteLocationRaw {
  const { table } = store.studied!
  return coachLink(table, { draws: Math.floor(table.tilesLeft / SEATS.length), exchanges: 1 })
}

useShortcuts({ d: drill }, () => !!store.decided)
useShortcuts({ a: () => router.push(analyseLink()) }, () => !!store.studied)
useShortcuts({ enter: () => store.toDecision(1) }, () => !!store.guesses && !store.isAsking)
</script>

<template>
  <section class="card panel" data-testid="step-note">
    <div v-if="store.isAsking" :key="`${store.round} ${step.move}`" class="stack words">
      <h2>{{ t('gameTable.guess.prompt') }}</h2>
      <StepNote v-if="!step.ownTurn" :step :names="game.names" :ending="game.outline[store.round]!.ending" />
      <p v-else class="muted">{{ t('gameTable.guess.hint') }}</p>
      <MoveButtons v-model:declares="declares" :moves="step.choices" @choose="store.guess" />
    </div>
    <div v-else class="stack words" tabindex="0">
      <StepNote
        v-if="!store.studied?.guessed"
        :step
        :names="game.names"
        :ending="game.outline[store.round]!.ending"
      />
      <div v-if="store.moment?.dealIn" class="deal-in" data-testid="deal-in">
        <p v-if="!store.moment.shortfall">
          <MomentTag :moment="store.moment" /> <b><SentenceText :of="store.moment.reason" /></b>
        </p>
        <p>
          <SentenceText
            :of="
              sentences(
                message('gameTable.dealtIn', { paid: store.moment.dealIn.paid }),
                ...dealInFacts(store.moment),
              )
            "
          />
        </p>
      </div>
      <DecisionNote v-if="store.studied" :studied="store.studied" />
      <p v-else-if="isCoached(game) && step.ownTurn && !step.choices.length && !store.moment" class="muted">
        {{ t('gameTable.noChoice') }}
      </p>
      <p class="muted small legend">{{ t(store.studied ? 'gameTable.risks' : 'gameTable.legend') }}</p>
    </div>
    <div class="row foot">
      <button
        v-if="store.decided"
        class="button"
        :class="{ primary: !store.guesses }"
        :title="t('gameStory.drillNote')"
        @click="drill"
      >
        <Play /> {{ t('gameStory.drillOne') }}
      </button>
      <RouterLink v-if="store.studied" class="button quiet" :to="analyseLink()"
        ><Search /> {{ t('gameTable.analyse') }}</RouterLink
      >
      <button
        v-if="store.decided"
        class="button quiet"
        :aria-label="t('setEditor.addTo.title')"
        :title="t('setEditor.addTo.title')"
        @click="store.addToSet(store.decided)"
      >
        <ListPlus />
      </button>
      <button
        v-if="store.guesses && !store.isAsking"
        class="button primary next"
        @click="store.toDecision(1)"
      >
        {{ t('gameTable.guess.next') }} <ChevronRight />
      </button>
    </div>
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 0;
  overflow-wrap: break-word;
}

.words {
  --gap: 0.65em;
  container: panel / inline-size;
  position: relative;
  flex: 1;
  overflow-y: auto;
  padding: 14px 16px 4px;
  border-radius: var(--radius);
  scrollbar-width: thin;
}

.deal-in {
  display: grid;
  gap: 4px;
  padding: 8px 12px;
  border-radius: 10px;
  background: var(--page);
}

.legend {
  margin-top: auto;
}

.foot {
  gap: 6px;
  padding: 8px 16px 12px;
}

.next {
  margin-left: auto;
}
</style>
