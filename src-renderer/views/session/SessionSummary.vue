<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import KeyHints from '@renderer/components/controls/KeyHints.vue'
import FactList from '@renderer/components/session/FactList.vue'
import ResultStrip from '@renderer/components/session/ResultStrip.vue'
import { percent, secondsText } from '@renderer/composables/display'
import { useNewView } from '@renderer/composables/gestures'
import { useShortcuts, type KeyHint } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'
import { worstFirst } from '@shared/drills/help'
import { ok } from '@shared/result'
import { t } from '@shared/text'
import AttemptItem from './AttemptItem.vue'
import ChainRecap from './ChainRecap.vue'
import SkippedList from './SkippedList.vue'

/** A page holds the longest session of a fixed length. A streak or a timed run may need more. */
const PAGE = { answers: 50, chains: 10 }

const session = useSession()
const heading = useTemplateRef('heading')
const list = useTemplateRef('list')

const ranked = computed(() => session.attempts.toSorted(worstFirst))
const rows = computed(() => ranked.value.slice(0, session.summary.answerPages * PAGE.answers))
const recaps = computed(() => (session.run!.inChains ? session.chains.length : 0))
const recapsShown = computed(() => Math.min(recaps.value, session.summary.chainPages * PAGE.chains))
const mistakeIds = computed(() =>
  ranked.value.filter(({ verdict }) => verdict !== 'best').map(({ id }) => id),
)
const canRepeat = computed(() => ['drill', 'daily', 'lesson'].includes(session.run!.plan.source))

const facts = computed((): [string, string][] => {
  const { attempts } = session
  const right = attempts.length - mistakeIds.value.length
  const meanMs = attempts.reduce((sum, { durationMs }) => sum + durationMs, 0) / attempts.length
  return [
    session.run!.length.type === 'streak'
      ? [t('session.summary.streak'), `${right}`]
      : [t('session.summary.right'), t('session.summary.rightOf', { right, answers: attempts.length })],
    [t('session.summary.accuracy'), percent(right / attempts.length)],
    [t('session.summary.averageTime'), secondsText(meanMs)],
  ]
})

const hints = computed(() => {
  const all: (KeyHint | false)[] = [
    mistakeIds.value.length > 0 && [['R'], t('session.hints.retry')],
    canRepeat.value && [['N'], t('session.hints.repeat')],
    [['Esc'], t('session.hints.done')],
  ]
  return all.filter((hint) => hint !== false)
})

function retry(): void {
  if (mistakeIds.value.length) void session.retry(mistakeIds.value)
}

function repeat(): void {
  const { plan } = session.run!
  if (plan.source === 'drill') void session.start({ ...plan, seed: undefined })
  if (plan.source === 'daily' || plan.source === 'lesson') void session.start(plan)
}

function toggle(id: string): void {
  session.summary.openId = session.summary.openId === id ? undefined : id
}

useShortcuts({ r: retry, n: repeat })
useNewView()
onMounted(() => {
  heading.value?.focus()
  // A player who comes back from Analyse or a lesson finds the answer that they left.
  list.value?.querySelector('[aria-expanded=true]')?.scrollIntoView()
})
</script>

<template>
  <div class="stack" data-testid="summary">
    <section class="felt stack result">
      <h1 ref="heading" tabindex="-1">
        {{
          t(session.secondsLeft === 0 ? 'session.summary.timeIsUp' : 'session.summary.title', {
            title: session.run!.title,
          })
        }}
      </h1>
      <FactList v-if="rows.length" :facts />
      <p v-else>{{ t('session.summary.noAnswers') }}</p>
      <ResultStrip :verdicts="session.attempts.map(({ verdict }) => verdict)" :most="100" />
      <div class="row">
        <button v-if="mistakeIds.length" class="button primary" @click="retry">
          <RotateCcw /> {{ t('session.summary.retry', { count: mistakeIds.length }) }}
        </button>
        <button v-if="canRepeat" class="button" :class="{ primary: !mistakeIds.length }" @click="repeat">
          {{ t('session.summary.repeat') }}
        </button>
        <RouterLink class="button" :to="session.home" @click="session.close">{{
          t('session.summary.done')
        }}</RouterLink>
      </div>
    </section>
    <KeyHints :hints />
    <SkippedList :skipped="session.skipped" />
    <h2 v-if="rows.length" class="eyebrow">
      {{ t(mistakeIds.length ? 'session.summary.worstFirst' : 'session.summary.answers') }}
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
      {{ t('session.summary.moreHands') }}
    </button>
  </div>
</template>

<style scoped>
.result {
  align-items: center;
  gap: 16px;
  padding-block: 24px;
}

ul {
  padding: 0;
}
</style>
