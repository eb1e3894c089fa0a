<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { secondsText } from '@renderer/composables/display'
import { useNewView } from '@renderer/composables/gestures'
import { useSession } from '@renderer/stores/session'
import { useToday } from '@renderer/stores/today'
import type { Today } from '@shared/app/today'
import { worstFirst } from '@shared/drills/help'
import { ok } from '@shared/result'
import { t } from '@shared/text'
import AttemptItem from './AttemptItem.vue'
import ChainRecap from './ChainRecap.vue'
import NextStep from './NextStep.vue'
import RatingMoves from './RatingMoves.vue'
import SessionResult from './SessionResult.vue'
import SkippedList from './SkippedList.vue'

/** A page holds the longest session of a fixed length. A streak or a timed run may need more. */
const PAGE = { answers: 50, chains: 10 }

const session = useSession()
const today = useToday()
/** The store's report is stale until it has been read again. */
const report = shallowRef<Today>()
void today.load().then(() => (report.value = today.report))
const list = useTemplateRef('list')

const ranked = computed(() => session.attempts.toSorted(worstFirst))
const rows = computed(() => ranked.value.slice(0, session.summary.answerPages * PAGE.answers))
const recaps = computed(() => (session.run!.inChains ? session.chains.length : 0))
const recapsShown = computed(() => Math.min(recaps.value, session.summary.chainPages * PAGE.chains))

function toggle(id: string): void {
  session.summary.openId = session.summary.openId === id ? undefined : id
}

useNewView()
onMounted(() => {
  // A player who comes back from Analyse or a lesson finds the answer that they left.
  list.value?.querySelector('[aria-expanded=true]')?.scrollIntoView()
})
</script>

<template>
  <div class="stack" data-testid="summary">
    <SessionResult :today="report" />
    <div class="cards">
      <NextStep :today="report" />
      <RatingMoves
        v-if="session.reward.moves.length"
        :moves="session.reward.moves"
        :class="{ wide: session.reward.moves.length > 1 }"
      />
    </div>
    <SkippedList :skipped="session.skipped" />
    <h2 v-if="rows.length" class="eyebrow">
      {{ t(session.reward.right < session.reward.answers ? 'summary.worstFirst' : 'summary.answers') }}
    </h2>
    <ul ref="list" class="stack tight">
      <AttemptItem
        v-for="attempt in rows"
        :key="attempt.id"
        :attempt
        :explained="session.summary.openId === attempt.id ? ok(attempt) : undefined"
        @toggle="toggle(attempt.id)"
      >
        <template #aside
          ><span class="muted">{{ secondsText(attempt.durationMs) }}</span></template
        >
      </AttemptItem>
    </ul>
    <button v-if="rows.length < ranked.length" class="button" @click="session.summary.answerPages++">
      {{ t('controls.showMore') }}
    </button>
    <ChainRecap v-for="number in recapsShown" :key="number" :index="number - 1" />
    <button v-if="recapsShown < recaps" class="button" @click="session.summary.chainPages++">
      {{ t('summary.moreHands') }}
    </button>
  </div>
</template>

<style scoped>
.cards {
  display: flex;
  flex-wrap: wrap;
  gap: 14px;
}

.cards > * {
  flex: 1 1 240px;
}

.cards > :first-child {
  flex: 2 1 380px;
}

.cards > .wide {
  flex-basis: 100%;
}

ul {
  padding: 0;
}
</style>
