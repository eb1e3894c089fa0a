<script setup lang="ts">
import WaitsTable from '@renderer/components/analysis/WaitsTable.vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { handIn } from '@renderer/composables/notation'
import { plural } from '@renderer/composables/words'
import type { QuestionOf } from '@shared/drills'
import type { FalseWait } from '@shared/drills/waits'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'waits'>; outcome: Outcome<'waits'> }>()

function whyNot({ nearest }: FalseWait): string {
  if (!nearest) return 'The hand holds all four, and there is no fifth.'
  const missing = nearest.groups.flatMap((group) => group.slots).filter((slot) => slot.role === 'missing')
  const jokers = handIn(props.question.hand).jokers.length
  const lack = `With it, the nearest hand still lacks ${plural(missing.length, 'tile')}`
  return jokers ? `${lack}, and there ${jokers === 1 ? 'is one joker' : `are ${jokers} jokers`}.` : `${lack}.`
}
</script>

<template>
  <div class="stack">
    <slot />
    <WaitsTable :waits="outcome.explanation.waits">
      <template #head><th>You</th></template>
      <template #cells="{ wait }">
        <td class="fit">
          <VerdictLabel :verdict="wait.found ? 'best' : 'mistake'" :text="wait.found ? 'found' : 'missed'" />
        </td>
      </template>
    </WaitsTable>
    <table v-if="outcome.explanation.wrong.length" class="table">
      <thead>
        <tr>
          <th>Chosen</th>
          <th>Why it does not win</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="wrong in outcome.explanation.wrong" :key="wrong.kind">
          <th scope="row" class="fit"><TileFace :tile="wrong.kind" mark="wrong" /></th>
          <td>
            <div class="stack tight">
              <p class="small">{{ whyNot(wrong) }}</p>
              <GroupedHand v-if="wrong.nearest" :arrangement="wrong.nearest" />
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
