<script setup lang="ts">
/** The one thing to do after a session, and the other ways on. */
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useShortcuts } from '@renderer/composables/keys'
import { lessonFor } from '@renderer/lessons/links'
import { useSession } from '@renderer/stores/session'
import { useSettings } from '@renderer/stores/settings'
import { lessonAfter } from '@shared/app/lessons'
import { nextStepAfter, type NextStep } from '@shared/app/reward'
import type { Today } from '@shared/app/today'
import { countsAsRight, worstFirst } from '@shared/drills/help'
import { t } from '@shared/text'

const props = defineProps<{ today?: Today }>()

const route = useRoute()
const router = useRouter()
const session = useSession()
const settings = useSettings()

const misses = computed(() => session.attempts.filter((attempt) => !countsAsRight(attempt)).sort(worstFirst))
const isShortOfGoal = computed(() => !!props.today && props.today.answered < settings.values.dailyGoal)
const step = computed(() => nextStepAfter(session.run!.plan, session.reward, isShortOfGoal.value))
const words = computed(() => ({
  count: misses.value.length,
  level: 'level' in step.value ? step.value.level : 0,
}))

function repeat(): void {
  const { plan } = session.run!
  if (plan.source !== 'drill') return void session.start(plan)
  void session.start({ ...plan, seed: undefined })
}

function playHarder(): void {
  const { plan } = session.run!
  if (plan.source === 'drill' && 'level' in step.value)
    void session.start({ ...plan, seed: undefined, level: step.value.level })
}

function readLesson(): void {
  const { kind, themes } = misses.value[0]!
  void router.push({ path: `/learn/${lessonFor(kind, themes)}`, query: { from: route.fullPath } })
}

function goOn(): void {
  const { plan } = session.run!
  const next = plan.source === 'lesson' && lessonAfter(settings.values, plan.lesson)
  void router.push(next ? `/learn/${next}` : '/learn').then(session.close)
}

const ACTIONS: Record<Exclude<NextStep['type'], 'done'>, () => unknown> = {
  lesson: readLesson,
  harder: playHarder,
  retry: () => session.retry(misses.value.map(({ id }) => id)),
  repeat,
  onward: goOn,
}

/** The step comes first. */
const offered = computed(() => {
  const types = new Set([step.value.type])
  if (misses.value.length) types.add('retry')
  if (session.run!.plan.source === 'lesson') types.add('onward')
  if (['drill', 'today', 'lesson'].includes(session.run!.plan.source)) types.add('repeat')
  return [...types].filter((type) => type !== 'done')
})

const ifOffered = (type: keyof typeof ACTIONS) => (): unknown =>
  offered.value.includes(type) && ACTIONS[type]()

useShortcuts({ r: ifOffered('retry'), n: ifOffered('repeat') })
</script>

<template>
  <section class="card stack tight" data-testid="next-step">
    <h2 class="eyebrow">{{ t('summary.next.title') }}</h2>
    <p>{{ t(`summary.next.${step.type}`, words) }}</p>
    <div class="row">
      <button
        v-for="type in offered"
        :key="type"
        class="button"
        :class="{ primary: type === step.type }"
        @click="ACTIONS[type]"
      >
        {{ t(`summary.actions.${type}`, words) }}
      </button>
      <RouterLink
        class="button"
        :class="{ primary: step.type === 'done' }"
        :to="session.home"
        @click="session.close"
      >
        {{ t('summary.actions.done') }}
      </RouterLink>
    </div>
  </section>
</template>

<style scoped>
.row {
  gap: 8px;
  margin-top: 4px;
}
</style>
