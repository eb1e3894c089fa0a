<script setup lang="ts">
/** Any number of kinds, chosen from all that the game has. */
import { ANSWER_FORM } from '@renderer/components/session/SubmitButton.vue'
import TilePalette from '@renderer/components/tiles/TilePalette.vue'
import TypedEcho from '@renderer/components/tiles/TypedEcho.vue'
import { useDraft } from '@renderer/composables/draft'
import { isOnControl, useKeys } from '@renderer/composables/keys'
import { useTypedTiles } from '@renderer/composables/typed-tiles'
import type { AnswerOf, QuestionOf } from '@shared/drills'
import { formatTile, kindOf, sortTiles, type Kind } from '@shared/mahjong/tiles'
import { variantOf } from '@shared/mahjong/variant'
import { say, t } from '@shared/text'
import { notInGame } from '@shared/text/names'

const props = defineProps<{ question: QuestionOf<'waits'> }>()
const emit = defineEmits<{ answer: [answer: AnswerOf<'waits'>] }>()

const picked = useDraft<Kind[]>('waits', [])

function toggle(kind: Kind): void {
  problem.value = ''
  picked.value = picked.value.includes(kind)
    ? picked.value.filter((each) => each !== kind)
    : [...picked.value, kind]
}

function submit(): void {
  if (holdsBack()) return
  if (picked.value.length) emit('answer', { waits: sortTiles(picked.value).map(formatTile) })
  else problem.value = t('waitsDrill.pickOne')
}

const { pending, problem, holdsBack } = useTypedTiles(
  (tiles) => {
    const { rules } = props.question
    const lacked = tiles.find((tile) => !variantOf(rules).copies[kindOf(tile)])
    if (lacked !== undefined) return say(notInGame(lacked, rules))
    // Waits overlap, as in 25m and 58m, so naming a tile again must not take it back.
    picked.value = [...new Set([...picked.value, ...tiles.map(kindOf)])]
    return undefined
  },
  () => true,
)

useKeys((key, event) => {
  // Space picks the focused tile, which leaves Enter free to answer.
  const isOnTile = event.target instanceof HTMLElement && 'tile' in event.target.dataset
  if (key === 'backspace') picked.value.pop()
  else if (key === 'enter' && (isOnTile || !isOnControl(event))) submit()
  else return false
  return true
})
</script>

<template>
  <form :id="ANSWER_FORM" class="picker" :aria-label="t('answering.yourAnswer')" @submit.prevent="submit">
    <TilePalette :rules="question.rules" :picked grabs-arrows @pick="toggle" />
    <TypedEcho :pending :problem />
  </form>
</template>

<style scoped>
.picker {
  --palette-tile: 5.2vh;
  --palette-gap: 1.2vh;
}
</style>
