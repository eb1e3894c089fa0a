<script setup lang="ts">
import TermText from '@renderer/components/controls/TermText.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { display } from '@renderer/composables/display'
import { TERMS, type TermId } from '@renderer/composables/terms'
import { spansOf } from '@renderer/lessons/markup'

defineProps<{ prose: string }>()

/** The prose is English, so a player who prefers the Japanese terms gets them in brackets. */
function gloss(id: TermId): string {
  const [english, japanese] = TERMS[id]
  return display.terms === 'japanese' && japanese && japanese !== english ? ` (${japanese})` : ''
}
</script>

<template>
  <template v-for="(span, index) in spansOf(prose)" :key="index">
    <span v-if="span.type === 'tiles'" class="tiles">
      <TileFace v-for="(piece, at) in span.pieces" :key="at" v-bind="piece" />
    </span>
    <TermText v-else-if="span.type === 'term'" :id="span.id" focusable>{{
      span.text + gloss(span.id)
    }}</TermText>
    <b v-else-if="span.type === 'bold'">{{ span.text }}</b>
    <kbd v-else-if="span.type === 'typed'">{{ span.text }}</kbd>
    <template v-else>{{ span.text }}</template>
  </template>
</template>

<style scoped>
.tiles {
  --tile-width: 24px;
  display: inline-flex;
  gap: 1px;
  margin: 1px 2px;
  vertical-align: middle;
}
</style>
