<script setup lang="ts">
/** A lesson's prose. Unlike `SentenceText`, it keeps the words of a term, which it teaches, and lets Tab reach it. */
import TermText from '@renderer/components/controls/TermText.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { display } from '@renderer/composables/display'
import { handIn } from '@renderer/composables/notation'
import { piecesOf } from '@shared/mahjong/hand'
import { isTerm, t, wordsOf, type Phrase } from '@shared/text'
import type { TermId } from '@shared/text/message'

defineProps<{ phrases: Phrase[] }>()

function glossed(id: TermId, words: string): string {
  const japanese = t(`terms.${id}.japanese`)
  const isGlossed = display.terms === 'japanese' && ![words, t(`terms.${id}.name`)].includes(japanese)
  return isGlossed ? t('learn.glossed', { words, japanese }) : words
}
</script>

<template>
  <template v-for="(phrase, index) in phrases" :key="index">
    <template v-if="typeof phrase === 'string'">{{ phrase }}</template>
    <span v-else-if="phrase.tag === 'tiles'" class="tiles">
      <TileFace v-for="(piece, at) in piecesOf(handIn(wordsOf(phrase.phrases)))" :key="at" v-bind="piece" />
    </span>
    <TermText v-else-if="isTerm(phrase.tag)" :id="phrase.tag" focusable>{{
      glossed(phrase.tag, wordsOf(phrase.phrases))
    }}</TermText>
    <component :is="phrase.tag" v-else><LessonText :phrases="phrase.phrases" /></component>
  </template>
</template>

<style scoped>
dfn {
  font-style: normal;
  font-weight: 650;
}

.tiles {
  --tile-width: 24px;
  display: inline-flex;
  gap: 1px;
  margin: 1px 2px;
  vertical-align: middle;
}
</style>
