<script setup lang="ts">
/** A set on paper: its problems, and then its answers from a new page. It is all that the page prints. */
import { computed, provide } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { ON_PAPER } from '@renderer/composables/display'
import { drillViewOf } from '@renderer/drills/registry'
import { TYPED_ANSWERS, type PrintedProblem, type SetSummary } from '@shared/app/sets'
import { t } from '@shared/text'
import { message, type Param } from '@shared/text/message'
import PaperProblem from './PaperProblem.vue'
import { answerIn } from './problem-parts'

const props = defineProps<{ set: SetSummary; problems: PrintedProblem[] }>()

provide(ON_PAPER, true)

const machis = ({ kind, best }: PrintedProblem): Param => ({
  or: best.map((answer) => answerIn(kind, answer)),
})

const answers = computed(() =>
  props.problems.map((problem) => {
    const { number, kind, body, authored, best, explanation, agrees } = problem
    // In the other drills, the headline only repeats the answer.
    const hasReason = TYPED_ANSWERS[kind] === 'discard' || TYPED_ANSWERS[kind] === 'action'
    return {
      number,
      answer: authored?.answer ? answerIn(kind, authored.answer) : machis(problem),
      comment: authored?.comment,
      machi: agrees ? undefined : message('worksheet.machi', { answer: machis(problem) }),
      reason:
        authored?.answer || authored?.comment || !hasReason
          ? undefined
          : drillViewOf(kind).headline({ answer: best[0]!, explanation, help: 'shown' }, body),
    }
  }),
)
</script>

<template>
  <article class="worksheet log-text" inert aria-hidden="true">
    <header class="stack tight">
      <div class="head">
        <h1>
          <bdi>{{ set.title }}</bdi>
        </h1>
        <span class="small blank">{{ t('worksheet.name') }}</span>
      </div>
      <p v-if="set.description" class="words">
        <bdi>{{ set.description }}</bdi>
      </p>
      <p class="small red-fives">{{ t('worksheet.redFives') }}</p>
    </header>
    <PaperProblem v-for="problem in problems" :key="problem.number" :problem />
    <h1 class="answers">{{ t('worksheet.answers') }}</h1>
    <div v-for="{ number, answer, comment, machi, reason } in answers" :key="number" class="answer">
      <b>{{ number }}.</b>
      <div>
        <p>
          <b><SentenceText :of="message('sets.authorsAnswer', { answer })" /></b>
        </p>
        <p v-if="comment" class="words">
          <bdi>{{ comment }}</bdi>
        </p>
        <p v-if="machi ?? reason"><SentenceText :of="(machi ?? reason)!" /></p>
      </div>
    </div>
  </article>
</template>

<style>
@page {
  margin: 14mm 14mm 16mm;
  background: #fff;

  @bottom-center {
    content: counter(page);
    font: 11px 'Inter';
  }
}

@media print {
  :root {
    color-scheme: light !important;
  }

  body:has(> .worksheet) {
    background: #fff;
  }

  body:has(> .worksheet) > :not(.worksheet) {
    display: none;
  }
}
</style>

<style scoped>
.worksheet {
  --text: #000;
  --muted: #222;
  --line: #999;
  --raised: #fff;
  --centre: #fff;
  --tile: #fff;
  --tile-numeral: #000;
  color-scheme: light;
  padding-inline: 2px;
  font-size: 13px;
  color: var(--text);
  overflow-wrap: anywhere;
}

@media screen {
  .worksheet {
    position: fixed;
    top: 0;
    right: 200vw;
    width: 680px;
  }
}

header {
  margin-bottom: 12px;
}

.head {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 16px;
}

h1 {
  font-size: 20px;
}

.blank {
  flex: 0 0 200px;
  border-bottom: 1px solid;
}

.worksheet :deep(.term) {
  text-decoration: none;
}

.words {
  white-space: pre-line;
}

.worksheet:not(:has(.red-five)) .red-fives {
  display: none;
}

.answers {
  margin-bottom: 8px;
  break-before: page;
}

.answer {
  display: grid;
  grid-template-columns: 44px minmax(0, 1fr);
  align-items: baseline;
  padding-block: 6px;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}

.answer :deep(.inline-tiles) {
  --tile-width: 26px;
}
</style>
