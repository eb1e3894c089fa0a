<script setup lang="ts">
/** A hand to try. It opens on request, since a question takes the arrow keys and the focus. */
import { RotateCcw } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import { useShortcuts } from '@renderer/composables/keys'
import DrillFrame from '@renderer/drills/DrillFrame.vue'
import { drillViewOf } from '@renderer/drills/registry'
import type { Lesson } from '@renderer/lessons/lesson'
import { gradeTry } from '@renderer/stores/lessons'
import type { AnswerOf, DrillKind } from '@shared/drills'
import { withoutSecret, type Graded } from '@shared/drills/question'
import type { Failure } from '@shared/result'
import { say, t } from '@shared/text'

const props = defineProps<{ exercise: Lesson['exercise'] }>()
const emit = defineEmits<{ solved: [] }>()

const view = drillViewOf<DrillKind>(props.exercise.kind)
const question = withoutSecret(props.exercise.body)
const root = useTemplateRef('root')
const tries = ref(0)
const outcome = shallowRef<Graded & { answer: AnswerOf<DrillKind> }>()
const failure = shallowRef<Failure>()
const headline = computed(() => outcome.value && view.headline(outcome.value, question))

async function begin(): Promise<void> {
  outcome.value = failure.value = undefined
  tries.value++
  // Before the question is drawn, so that a text field can still take the focus.
  root.value!.focus({ preventScroll: true })
  await nextTick()
  root.value!.scrollIntoView()
}

async function grade(answer: AnswerOf<DrillKind>): Promise<void> {
  const graded = await gradeTry(props.exercise, answer)
  failure.value = graded.ok ? undefined : graded.error
  if (!graded.ok) return
  outcome.value = { ...graded.value, answer }
  if (graded.value.verdict === 'best') emit('solved')
  await nextTick()
  root.value?.focus({ preventScroll: true })
  root.value?.scrollIntoView()
  root.value?.querySelector('[data-part=verdict] h2')?.scrollIntoView({ block: 'nearest' })
}

useShortcuts({ t: begin })
</script>

<template>
  <section ref="root" class="stack exercise" tabindex="-1" :aria-label="t('learn.exercise.label')">
    <div v-if="!tries" class="felt row spread">
      <div>
        <h2>{{ t('learn.exercise.heading') }}</h2>
        <p class="muted">{{ t('learn.exercise.note') }}</p>
      </div>
      <button class="button primary" @click="begin">{{ t('learn.exercise.begin') }}</button>
    </div>
    <DrillFrame v-else :key="tries" :kind="exercise.kind" :question :outcome @answer="grade">
      <template #foot>
        <FailureNotice v-if="failure" :message="say(failure)" />
        <button v-if="outcome" class="button" @click="begin">
          <RotateCcw /> {{ t('learn.exercise.again') }}
        </button>
      </template>
    </DrillFrame>
    <p class="visually-hidden" role="status">
      {{
        outcome &&
        t('learn.exercise.announcement', { verdict: t(`verdicts.${outcome.verdict}`), headline: headline! })
      }}
    </p>
  </section>
</template>

<style scoped>
.exercise {
  --frame-height: clamp(420px, 82vh, 720px);
  margin-top: 10px;
  scroll-margin-top: 12px;
}
</style>
