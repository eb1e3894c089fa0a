<script setup lang="ts" generic="T extends FinishedWait">
/** Each wait with the hand that it finishes. The slot goes under that hand. */
import { computed } from 'vue'
import TermText from '@renderer/components/controls/TermText.vue'
import type { FinishedWait } from '@shared/app/study'
import { t } from '@shared/text'
import GroupedHand from '../tiles/GroupedHand.vue'
import TileFace from '../tiles/TileFace.vue'

const props = defineProps<{ waits: T[] }>()
defineSlots<{ under?(props: { wait: T }): unknown }>()

const hasJokers = computed(() =>
  props.waits.some(({ finished }) => finished.groups.some(({ slots }) => slots.some((slot) => slot.joker))),
)
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th><TermText id="wait" capitalised /></th>
        <th>{{ t('waitsTable.left') }}</th>
        <th>{{ t(hasJokers ? 'waitsTable.finishedWithJokers' : 'waitsTable.finished') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="wait in waits" :key="wait.kind">
        <th scope="row" class="fit"><TileFace :tile="wait.kind" /></th>
        <td class="fit">{{ wait.left || t('waitsTable.noneLeft') }}</td>
        <td>
          <div class="stack finished">
            <GroupedHand :arrangement="wait.finished" fit /><slot name="under" :wait />
          </div>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.finished {
  container-type: inline-size;
  gap: 4px;
}

thead th:last-child {
  white-space: normal;
}
</style>
