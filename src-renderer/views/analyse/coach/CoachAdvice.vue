<script setup lang="ts">
import { computed } from 'vue'
import OpponentReads from '@renderer/components/coach/OpponentReads.vue'
import OptionList from '@renderer/components/coach/OptionList.vue'
import OptionParts from '@renderer/components/coach/OptionParts.vue'
import TileRisks from '@renderer/components/coach/TileRisks.vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { TableStudy } from '@shared/app/study'
import type { TableText } from '@shared/drills/table'
import type { Option } from '@shared/mahjong/coach'
import { t } from '@shared/text'
import { message, sentences } from '@shared/text/message'
import { comparedOptions, headlineOf, remarksOn } from './advice'

const props = defineProps<{ table: TableText; study: TableStudy; picked?: Option; canPick: boolean }>()

const remarks = computed(() => remarksOn(props.study))
const weighsPlacement = computed(() => !!props.study.placement)
</script>

<template>
  <h2><SentenceText :of="headlineOf(study)" /></h2>
  <p v-if="remarks.length" data-testid="remarks"><SentenceText :of="sentences(...remarks)" /></p>
  <OptionParts :options="comparedOptions(study.options, picked)" :yours="picked" :weighs-placement />
  <OpponentReads :table :dangers="study.dangers" />
  <p class="muted small"><SentenceText :of="message('coachView.risks', { canPick })" /></p>
  <FoldOut :title="t('coach.everyChoice.title')">
    <OptionList :options="study.options" :weighs-placement />
  </FoldOut>
  <FoldOut :title="t('defenceDrill.everyTile')"><TileRisks :table :dangers="study.dangers" /></FoldOut>
</template>

<style scoped>
h2 {
  font-size: 1.25em;
  line-height: 1.3;
}
</style>
