<script setup lang="ts">
import { computed, provide } from 'vue'
import CheckList from '@renderer/components/controls/CheckList.vue'
import CountStepper from '@renderer/components/controls/CountStepper.vue'
import { optionsOf } from '@renderer/components/controls/options'
import FlowerSteps from '@renderer/components/flowers/FlowerSteps.vue'
import FlowerTiles from '@renderer/components/flowers/FlowerTiles.vue'
import TableInForce from '@renderer/components/flowers/TableInForce.vue'
import { FACE_DOWN_IN_A_QUAD } from '@renderer/components/tiles/marks'
import { useAnalysed } from '@renderer/stores/analysed'
import { useAnswer } from '@renderer/stores/answer'
import { useSettings } from '@renderer/stores/settings'
import { FLOWER_FLAGS } from '@shared/mahjong/flowers/score'
import { FLOWER_LIMITS } from '@shared/mahjong/flowers/table'
import { formatMoney } from '@shared/notation/answers'
import { t } from '@shared/text'
import ScoredCard from './ScoredCard.vue'
import WinEntry from './WinEntry.vue'
import { winApart } from './win-apart'

provide(FACE_DOWN_IN_A_QUAD, [0])

const settings = useSettings()
const analysed = useAnalysed()
const win = computed(() => analysed.position)

const tableAndPrice = computed(() => ({
  table: win.value.table ?? settings.values.flowerTable,
  centsPerFlower: win.value.centsPerFlower ?? settings.values.centsPerFlower,
}))
const isQuestionsTable = computed(
  () =>
    JSON.stringify(Object.values(tableAndPrice.value)) !==
    JSON.stringify([settings.values.flowerTable, settings.values.centsPerFlower]),
)

const boxes = computed(() =>
  tableAndPrice.value.table.rows.filter(({ when }) => when === 'ticked').map(({ name }) => name),
)
/** Only those that some row asks for, since the others change nothing. */
const flags = computed(() =>
  FLOWER_FLAGS.filter((flag) =>
    tableAndPrice.value.table.rows.some(({ when }) => when !== 'ticked' && when.includes(flag)),
  ),
)

const apart = computed(() => winApart(win.value))
const result = useAnswer('scoring.flowers', () => {
  if (!apart.value?.hand.trim() || !apart.value.win.trim()) return undefined
  const { tsumo, flowerTiles, doublings, ticked, flowerFlags } = win.value
  return {
    ...apart.value,
    ...tableAndPrice.value,
    tsumo,
    flowerTiles,
    doublings,
    // A box may have left the table since it was ticked.
    ticked: ticked?.filter((name) => boxes.value.includes(name)),
    flags: flowerFlags?.filter((flag) => flags.value.includes(flag)),
  }
})
</script>

<template>
  <div class="stack">
    <WinEntry :rules="{ redFives: false }" :win-hint="t('calculators.flowers.example')">
      <div class="row counts">
        <CountStepper
          v-model="analysed.fields.doublings"
          :label="t('calculators.flowers.doublings')"
          :most="FLOWER_LIMITS.doublings"
        />
        <CountStepper
          v-model="analysed.fields.flowerTiles"
          :label="t('calculators.flowers.flowerTiles')"
          :most="FLOWER_LIMITS.flowerTiles"
        />
        <FlowerTiles v-if="win.flowerTiles" :count="win.flowerTiles" />
      </div>
      <CheckList
        v-if="flags.length"
        v-model="analysed.fields.flowerFlags"
        :label="t('calculators.win.flags')"
        :options="optionsOf(flags, (flag) => t(`flowerPatterns.${flag}.name`))"
      />
      <CheckList
        v-if="boxes.length"
        v-model="analysed.fields.ticked"
        :label="t('calculators.flowers.bonuses')"
        :options="optionsOf(boxes, String)"
      />
    </WinEntry>

    <ScoredCard v-if="result" v-slot="{ scored }" :result quad="kong">
      <h2>
        {{ t('flowerSteps.payment', { payers: scored.payers, each: formatMoney(scored.centsEach) }) }}
      </h2>
      <FlowerSteps :score="scored" />
    </ScoredCard>
    <p v-else-if="apart?.hand.trim() && !apart.win.trim()" class="card muted" role="status">
      {{ t('calculators.flowers.needsWin') }}
    </p>

    <section class="card row spread" :aria-label="t('calculators.flowers.table')">
      <TableInForce
        v-bind="tableAndPrice"
        :owner="isQuestionsTable ? t('calculators.flowers.questionsTable') : undefined"
      />
      <button v-if="isQuestionsTable" class="button quiet" @click="analysed.useOwnRules">
        {{ t('calculators.flowers.useOwn') }}
      </button>
    </section>
  </div>
</template>

<style scoped>
.counts {
  align-items: flex-end;
}
</style>
