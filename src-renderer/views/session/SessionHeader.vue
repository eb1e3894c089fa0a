<script setup lang="ts">
import { Timer } from '@lucide/vue'
import { computed } from 'vue'
import ResultStrip from '@renderer/components/session/ResultStrip.vue'
import { useSession } from '@renderer/stores/session'
import { specOf, themeLabel } from '@shared/drills'

const session = useSession()

const total = computed(() => (session.run!.length.type === 'count' ? session.run!.length.count : undefined))

/** Nobody knows beforehand how many questions a round will have. */
const squares = computed(() => (session.run!.roundName ? undefined : total.value))

const details = computed(() => {
  const { phase, attempts, rounds } = session
  const { plan, title, length, roundName } = session.run!
  const asked = 'asked' in phase ? phase.asked : undefined
  const isAnswered = attempts.at(-1)?.id === asked?.id && attempts.length > 0
  const number = rounds.length + (isAnswered || asked?.follows ? 0 : 1)
  const unit = roundName ?? 'Question'
  const endless = length.type === 'streak' ? `Streak, ${unit.toLowerCase()} ${number}` : `${unit} ${number}`
  const drill = asked && specOf(asked.kind).title
  return [
    drill !== title && drill,
    asked && (asked.caption ?? `Level ${asked.level}`),
    plan.source === 'drill' && plan.theme && themeLabel(plan.kind, plan.theme),
    total.value ? `${roundName ?? ''} ${number} of ${total.value}`.trim() : endless,
  ]
    .filter(Boolean)
    .join(' · ')
})

const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
</script>

<template>
  <header class="row">
    <h1>{{ session.run!.title }}</h1>
    <p class="muted details" data-testid="session-details">{{ details }}</p>
    <p v-if="session.secondsLeft !== undefined" class="clock" role="timer">
      <Timer /> {{ clockText(session.secondsLeft) }}
    </p>
    <ResultStrip
      :verdicts="session.attempts.map(({ verdict }) => (session.run!.hidesFeedback ? null : verdict))"
      :total="squares"
      :most="squares && squares <= 20 ? 20 : 10"
    />
    <button class="button quiet" @click="session.finish">End</button>
  </header>
</template>

<style scoped>
h1 {
  font-size: 17px;
}

.details {
  flex: 1 1 auto;
}

.clock {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

/* One line, which leaves the height to the question. */
@media (max-width: 700px) {
  header {
    --square: 11px;
    gap: 2px 8px;
    margin-block: -6px -10px;
    font-size: 13px;
  }

  h1 {
    font-size: 15px;
  }

  .details {
    flex-basis: 70px;
    line-height: 1.2;
  }
}
</style>
