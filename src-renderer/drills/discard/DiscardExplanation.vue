<script setup lang="ts">
import { computed } from 'vue'
import DiscardTable from '@renderer/components/analysis/DiscardTable.vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import ChoiceBars from '@renderer/components/session/ChoiceBars.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import type { QuestionOf } from '@shared/drills'
import { capital, t } from '@shared/text'
import { message, sentences } from '@shared/text/message'
import { ifAnswered, type Outcome } from '../view'
import { copiesIn, discardReason, formParams, inSentence, kindsIn, tiesText } from './reason'
import { ruleSentences } from './rule'

const props = defineProps<{
  question: QuestionOf<'discard'>
  outcome: Outcome<'discard'>
}>()

const explained = computed(() => props.outcome.explanation)

const rule = computed(() => ruleSentences(explained.value))

/** They stand beneath the bars where a rule leads, and in its place where none does. */
const counts = computed(() => [discardReason(explained.value), ...tiesText(explained.value)])

/** The useful tiles of a step back are of no use to compare. */
const bars = computed(() => {
  const { best, rival, chosen } = explained.value
  return (rival ? [best, rival] : [best]).map(({ piece, key, best: isBest, left, shanten }) => ({
    piece,
    best: isBest,
    yours: key === chosen.key,
    value: shanten > best.shanten ? 0 : left,
    figure: shanten > best.shanten ? t('discardTable.stepBack') : t('mahjong.tileCount', { count: left }),
  }))
})

const ringed = computed(() => {
  const { best, rival, onlyBest, onlyRival } = explained.value
  return rival ? { [best.key]: kindsIn(onlyBest), [rival.key]: kindsIn(onlyRival) } : {}
})

const differences = computed(() => {
  const { best, rival, onlyBest, onlyRival } = explained.value
  return [
    { row: best, shapes: onlyBest },
    { row: rival!, shapes: onlyRival },
  ].filter(({ shapes }) => shapes.length)
})
</script>

<template>
  <p><SentenceText :of="sentences(...rule, ...(explained.rule ? [] : counts))" /></p>
  <slot />
  <ChoiceBars :label="capital(t('discardDrill.bars'))" :bars />
  <p v-if="explained.rule" class="muted small"><SentenceText :of="sentences(...counts)" /></p>
  <slot name="folds" />
  <FoldOut v-if="differences.length" :title="t('discardDrill.differences')">
    <template v-for="{ row, shapes } in differences" :key="row.key">
      <b
        ><SentenceText
          :of="message('discardDrill.onlyAfter', { piece: inSentence(row.piece), count: copiesIn(shapes) })"
      /></b>
      <p v-for="{ shape, form, draws } in shapes" :key="`${form} ${shape.join()}`" class="shape">
        <SentenceText
          :of="message('discardDrill.shapeTakes', { hasShape: shape.length > 0, ...formParams(form) })"
        >
          <template #shape><TileRow :tiles="shape" /></template>
          <template #draws><TileRow :tiles="draws.map((draw) => draw.kind)" /></template>
        </SentenceText>
      </p>
    </template>
  </FoldOut>
  <FoldOut :title="t('discardTable.allDiscards', { count: explained.table.length })">
    <DiscardTable
      :rows="explained.table"
      :top="explained.best"
      :yours="ifAnswered(outcome, explained.chosen.key)"
      :ringed
    />
  </FoldOut>
</template>

<style scoped>
.shape {
  --tile-width: 1.7em;
}
</style>
