<script setup lang="ts">
/** Asks the engine for a figure's examples, and draws the figure once they are in. */
import { onMounted, shallowRef, type Component } from 'vue'
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import { workExamples } from '@renderer/stores/lessons'
import type { LessonId } from '@shared/app/lessons'
import type { Result } from '@shared/result'
import { say, t } from '@shared/text'
import { lessonText, type Figure, type FigureKind } from '../lesson'
import HandsFigure from './HandsFigure.vue'
import PositionFigure from './PositionFigure.vue'
import ReferenceFigure from './ReferenceFigure.vue'
import SafetyFigure from './SafetyFigure.vue'
import ScoresFigure from './ScoresFigure.vue'
import ShapesFigure from './ShapesFigure.vue'
import TilesFigure from './TilesFigure.vue'
import WinFigure from './WinFigure.vue'

const props = defineProps<{ lesson: LessonId; figure: Figure }>()

const COMPONENTS: Record<FigureKind, Component> = {
  tiles: TilesFigure,
  hands: HandsFigure,
  shapes: ShapesFigure,
  blocks: PositionFigure,
  waits: PositionFigure,
  discards: PositionFigure,
  outlook: PositionFigure,
  reduction: PositionFigure,
  safety: SafetyFigure,
  win: WinFigure,
  payout: WinFigure,
  flowers: WinFigure,
  needs: ScoresFigure,
  settle: ScoresFigure,
  yaku: ReferenceFigure,
  limits: ReferenceFigure,
  strength: ReferenceFigure,
}

const wordsAt = (key: string): string => say(lessonText(props.lesson, key))

const result = shallowRef<Result<unknown[]>>()

async function askEngine(): Promise<void> {
  result.value = await workExamples(props.figure.examples)
}
onMounted(askEngine)
</script>

<template>
  <figure class="card stack" :aria-busy="!result">
    <figcaption>{{ wordsAt(figure.caption) }}</figcaption>
    <p v-if="!result" class="muted waiting">{{ t('figures.working') }}</p>
    <component
      :is="COMPONENTS[figure.kind]"
      v-else-if="result.ok"
      :figure="{
        ...figure.props,
        kind: figure.kind,
        labels: figure.labels.map(wordsAt),
        answers: result.value,
      }"
    />
    <FailureNotice v-else :message="say(result.error)">
      <button class="button" @click="askEngine">{{ t('figures.retry') }}</button>
    </FailureNotice>
  </figure>
</template>

<style scoped>
figure {
  --gap: 10px;
  padding-block: 14px;
}

/* A hand with three quads still fits on one line. */
figure :deep(.counted) {
  --tile-width: 29px;
}

figcaption {
  font-weight: 600;
}

.waiting {
  min-height: 140px;
}
</style>
