<script setup lang="ts" generic="Listed extends Option">
/** Every option on a row of its own, with the figure that ranks it. The slots add a column. */
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { Option } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { tilesOfMove } from '@shared/text/names'
import { gainText } from './words'

defineProps<{ options: Listed[]; weighsPlacement: boolean }>()
defineSlots<{ head?(): unknown; cells?(props: { option: Listed }): unknown }>()
</script>

<template>
  <table class="table" data-testid="options">
    <thead>
      <tr>
        <th>{{ t('coach.everyChoice.move') }}</th>
        <th>{{ t(`coach.parts.${weighsPlacement ? 'worth' : 'points'}`) }}</th>
        <slot name="head" />
      </tr>
    </thead>
    <tbody>
      <tr v-for="(option, at) in options" :key="at">
        <th scope="row">
          <SentenceText :of="message(`coach.moves.${option.type}`, { tiles: tilesOfMove(option) })" />
        </th>
        <td>{{ gainText(option.worth) }}</td>
        <slot name="cells" :option />
      </tr>
    </tbody>
  </table>
</template>
