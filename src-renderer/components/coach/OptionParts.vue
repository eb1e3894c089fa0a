<script setup lang="ts" generic="Shown extends Option">
/** A few of the coach's options side by side, the best first, with the parts that make up their expected points. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { choiceCaption } from '@renderer/components/tiles/marks'
import type { Option } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { chanceText, gainText, sumText } from './words'

const props = defineProps<{
  options: Shown[]
  /** One of the options. */
  yours?: Shown
  weighsPlacement: boolean
  /** A word for the option, in place of the name of its move. */
  titleOf?: (option: Shown) => string
}>()

/** The average of an ending that hardly ever comes says nothing. */
const average = (chance: number, points: number): string => (chance < 0.005 ? '–' : sumText(points))

const PARTS = [
  ['win', ({ win }) => chanceText(win)],
  ['winValue', ({ win, winValue }) => average(win, winValue)],
  ['dealIn', ({ dealIn }) => chanceText(dealIn)],
  ['dealInCost', ({ dealIn, dealInCost }) => average(dealIn, dealInCost)],
  ['otherwise', ({ otherwise }) => gainText(otherwise)],
  ['points', ({ points }) => gainText(points)],
  ['worth', ({ worth }) => gainText(worth)],
] as const satisfies [string, (option: Option) => string][]

const parts = computed(() => PARTS.filter(([part]) => part !== 'worth' || props.weighsPlacement))
</script>

<template>
  <table class="parts" :aria-label="t('coach.parts.label')" data-testid="parts">
    <thead>
      <tr>
        <td />
        <th v-for="(option, at) in options" :key="at" scope="col" :class="{ best: !at }">
          <span class="muted small caption">{{ choiceCaption(!at, option === yours) }}</span>
          <span class="plan"
            >{{ titleOf?.(option) ?? t(`coach.titles.${option.type}`) }} <TileRow :tiles="option.tiles"
          /></span>
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="[part, figureOf] in parts" :key="part" :class="part">
        <th scope="row">{{ t(`coach.parts.${part}`) }}</th>
        <td v-for="(option, at) in options" :key="at" :class="{ best: !at }">
          {{ figureOf(option) }}
        </td>
      </tr>
    </tbody>
  </table>
  <p class="muted small"><SentenceText :of="message('coach.parts.estimates', { weighsPlacement })" /></p>
</template>

<style scoped>
.parts {
  --tile-width: 1.35em;
  width: 100%;
  border-collapse: collapse;
  font-size: max(13px, 0.92em);
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.12em 0.45em;
  text-align: right;
}

thead th {
  padding-block: 0.3em;
  border-radius: 8px 8px 0 0;
  vertical-align: bottom;
}

tbody th {
  padding-inline: 0;
  font-weight: 400;
  text-align: left;
}

.caption {
  display: block;
  font-weight: 400;
}

.plan {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  gap: 0 0.35em;
}

.best {
  background: var(--raised);
}

.points > * {
  padding-top: 0.3em;
  border-top: 1px solid var(--line);
}

tbody tr:last-child > * {
  padding-bottom: 0.3em;
  font-weight: 700;
}

tbody tr:last-child > .best {
  border-radius: 0 0 8px 8px;
}
</style>
