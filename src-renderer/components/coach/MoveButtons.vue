<script setup lang="ts">
/** The moves that are no plain discard, by their exact keys. Riichi waits for a tile of the hand. */
import { computed, useTemplateRef } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { useShortcuts } from '@renderer/composables/keys'
import { t } from '@shared/text'
import PlanButton from './PlanButton.vue'
import { moveText } from './words'

const props = defineProps<{ moves: string[] }>()
const emit = defineEmits<{ choose: [move: string] }>()
const declares = defineModel<boolean>('declares')

/** On the player's own turn, digits name tiles. */
const LETTERS = ['K', 'L', 'O', 'U']

const isOffer = props.moves.includes('pass')
/** Pass comes first, so that it always has the same key and place. */
const buttons = props.moves
  .filter((move) => !/^(\d|riichi)/.test(move))
  .sort((a, b) => Number(b === 'pass') - Number(a === 'pass'))
  .map((move, at) => ({ move, shortcut: isOffer ? `${at + 1}` : LETTERS[at]! }))
const canDeclare = computed(() => props.moves.some((move) => move.startsWith('riichi')))

useRovingFocus(useTemplateRef('root'), () => isOffer)
useShortcuts(
  Object.fromEntries(
    buttons.map(({ move, shortcut }) => [shortcut.toLowerCase(), () => emit('choose', move)]),
  ),
)
useShortcuts({ r: () => (declares.value = !declares.value) }, () => canDeclare.value)
</script>

<template>
  <div
    v-if="canDeclare || buttons.length"
    ref="root"
    class="stack tight"
    role="group"
    :aria-label="t('choices.label')"
  >
    <PlanButton v-if="canDeclare" shortcut="R" :aria-pressed="declares" @click="declares = !declares">
      {{ t('decisions.plans.riichi') }}
    </PlanButton>
    <PlanButton
      v-for="{ move, shortcut } in buttons"
      :key="move"
      :shortcut
      :data-action="move"
      @click="emit('choose', move)"
    >
      <SentenceText :of="moveText(move)" />
    </PlanButton>
    <p v-if="canDeclare" role="status">{{ declares ? t('moveDrill.riichiTile') : '' }}</p>
  </div>
</template>
