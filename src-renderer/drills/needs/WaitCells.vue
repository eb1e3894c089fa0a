<script setup lang="ts">
/** What each way of winning needs, and what each wait pays. */
import { computed } from 'vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import {
  WAYS,
  type HandExplanation,
  type NeedsQuestion,
  type WaitCell,
  type Way,
} from '@shared/drills/scores'
import { say, t } from '@shared/text'
import { paymentsName, windName } from '@shared/text/names'

const props = defineProps<{ question: NeedsQuestion; explanation: HandExplanation; isShown: boolean }>()

const waits = computed(() => [...new Set(props.explanation.cells.map(({ wait }) => wait))])

function neededFor(way: Way): string {
  const { smallest } = props.explanation.methods[way]
  return smallest ? say(paymentsName(smallest.payout.payments)) : t('lastRound.none')
}

const paysText = ({ quiet, declared, enough }: WaitCell): string[] => [
  quiet ? say(paymentsName(quiet.payments)) : t('needsDrill.cells.noYaku'),
  ...(declared && enough !== 'yes'
    ? [t('needsDrill.cells.declared', { payment: paymentsName(declared.payments) })]
    : []),
]
</script>

<template>
  <table :aria-label="t('needsDrill.cells.label')" data-testid="cells">
    <thead>
      <tr>
        <td />
        <th v-for="way in WAYS" :key="way" scope="col" class="muted">
          {{ t(`needsDrill.ways.${way}`, { rival: windName(question.rival) }) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr class="need">
        <th scope="row">{{ t('needsDrill.cells.need') }}</th>
        <td v-for="way in WAYS" :key="way">{{ neededFor(way) }}</td>
      </tr>
      <tr v-for="wait in waits" :key="wait">
        <th scope="row"><TileFace :tile="wait" /></th>
        <td v-for="cell in explanation.cells.filter((each) => each.wait === wait)" :key="cell.way">
          <b>{{ t(`needsDrill.enough.${cell.enough}`) }}</b>
          <VerdictLabel
            v-if="!isShown && cell.given !== cell.enough"
            class="yours"
            verdict="mistake"
            :text="t('needsDrill.cells.yours', { given: t(`needsDrill.enough.${cell.given}`) })"
          />
          <span v-for="line in paysText(cell)" :key="line" class="muted line">{{ line }}</span>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: min(100%, 46em);
  border-collapse: collapse;
  line-height: 1.3;
  table-layout: fixed;
}

thead td {
  width: 6em;
}

th,
td {
  padding: 0.25em 0.3em;
  font-weight: inherit;
}

td {
  vertical-align: top;
}

tbody tr {
  border-top: 1px solid var(--outline);
}

.need {
  font-weight: 700;
}

.yours {
  margin-left: 0.5em;
  padding-inline: 0.4em;
  border-radius: 0.5em;
  background: var(--centre);
}

.line {
  display: block;
}
</style>
