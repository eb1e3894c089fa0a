<script setup lang="ts">
/**
 * A message with its tiles and tags drawn. A slot takes the place of the tag of its name, and gets the tag's `words`.
 * Otherwise a glossary term shows its meaning on hover, and `b`, `kbd` and the like are those elements.
 */
import { h, type VNodeChild } from 'vue'
import { isTerm, phrasesOf, wordsOf, type Phrase } from '@shared/text'
import type { Param } from '@shared/text/message'
import TileFace from '../tiles/TileFace.vue'
import TermText from './TermText.vue'

const props = defineProps<{ of: Exclude<Param, boolean> }>()
const slots = defineSlots<Record<string, (props: { words: string }) => VNodeChild>>()

function draw(phrase: Phrase): VNodeChild {
  if (typeof phrase === 'string') return phrase
  const { tag, phrases, pieces } = phrase
  if (pieces)
    return h(
      'span',
      { class: 'inline-tiles' },
      pieces.map((piece) => h(TileFace, piece)),
    )
  if (slots[tag]) return slots[tag]({ words: wordsOf([phrase]) })
  return isTerm(tag) ? h(TermText, { id: tag }, () => wordsOf([phrase])) : h(tag, phrases.map(draw))
}

const DrawnPhrases = (): VNodeChild => phrasesOf(props.of).map(draw)
</script>

<template>
  <DrawnPhrases />
</template>
