<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import CheckList from '@renderer/components/controls/CheckList.vue'
import CountStepper from '@renderer/components/controls/CountStepper.vue'
import JokerFacts from '@renderer/components/jokers/JokerFacts.vue'
import ScoreSteps from '@renderer/components/scoring/ScoreSteps.vue'
import { callText, yakuName } from '@renderer/components/scoring/win-names'
import { useAnalysed } from '@renderer/stores/analysed'
import { useAnswer } from '@renderer/stores/answer'
import { MAX_COUNTERS, scoreFields, WIN_FLAGS, type WinFlag } from '@shared/mahjong/riichi/request'
import { formatTile, type Kind } from '@shared/mahjong/tiles'
import { variantOf } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import TableFields from '../TableFields.vue'
import ScoredCard from './ScoredCard.vue'
import WaitValues from './WaitValues.vue'
import WinEntry from './WinEntry.vue'
import { winApart } from './win-apart'

const analysed = useAnalysed()

const apart = computed(() => winApart(analysed.position))
const result = useAnswer('scoring.riichi', () => {
  const { position, rules } = analysed
  if (!apart.value?.hand.trim()) return undefined
  return { ...scoreFields(position), ownDiscards: position.ownDiscards, ...apart.value, rules }
})

const flagOptions = computed(() => {
  const labels: Record<WinFlag, string> = {
    riichi: yakuName('riichi'),
    'double-riichi': yakuName('double-riichi'),
    ippatsu: yakuName('ippatsu'),
    'last-tile': t('calculators.score.lastTile'),
    'after-kan': yakuName('rinshan'),
    'robbing-kan': yakuName('chankan'),
    'first-turn': t('calculators.score.firstTurn'),
  }
  return WIN_FLAGS.map((value) => ({ value, label: labels[value], title: t(`winFlags.${value}`) }))
})

const openWait = (kind: Kind, tsumo: boolean): void => analysed.change({ win: formatTile(kind), tsumo })
const openEveryWait = (): void => analysed.change({ ...apart.value, win: '' })
</script>

<template>
  <div class="stack">
    <WinEntry
      v-slot="{ jokers, picksJokers }"
      :rules="analysed.rules"
      :win-hint="t('calculators.score.everyWait')"
      takes-jokers
    >
      <TableFields :lists="['dora', 'ura', 'ownDiscards', 'seen']" is-scored>
        <CountStepper
          v-model="analysed.fields.honba"
          :label="t('calculators.win.honba')"
          :most="MAX_COUNTERS"
        />
        <CountStepper
          v-model="analysed.fields.sticks"
          :label="t('calculators.score.sticks')"
          :most="MAX_COUNTERS"
        />
      </TableFields>
      <JokerFacts
        :position="analysed.position"
        :variant="variantOf(analysed.rules)"
        :jokers
        :shows-all="picksJokers"
        @change="analysed.change"
      />
      <CheckList v-model="analysed.fields.flags" :label="t('calculators.win.flags')" :options="flagOptions" />
    </WinEntry>

    <ScoredCard v-if="result" v-slot="{ scored }" :result quad="quad">
      <template v-if="'score' in scored">
        <div class="row spread">
          <h2>{{ callText(scored.score) }}</h2>
          <button class="button quiet" @click="openEveryWait">
            <Undo2 /> {{ t('calculators.score.everyWait') }}
          </button>
        </div>
        <ScoreSteps :win="scored" />
      </template>
      <template v-else-if="scored.waits.length">
        <h2>{{ t('calculators.score.waitValues') }}</h2>
        <WaitValues :waits="scored.waits" :is-furiten="!!scored.furiten?.length" @pick="openWait" />
      </template>
      <p v-else>{{ t('calculators.score.notReady') }}</p>
    </ScoredCard>
  </div>
</template>
