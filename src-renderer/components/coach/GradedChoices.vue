<script setup lang="ts">
/** A fold that lists every choice with its verdict. */
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import type { GradedOption } from '@shared/drills/decisions'
import { t } from '@shared/text'
import OptionList from './OptionList.vue'

defineProps<{ options: GradedOption[]; weighsPlacement: boolean }>()
</script>

<template>
  <FoldOut :title="t('coach.everyChoice.title')">
    <OptionList :options :weighs-placement>
      <template #head
        ><th>{{ t('decisions.verdict') }}</th></template
      >
      <template #cells="{ option }"
        ><td><VerdictLabel :verdict="option.verdict" /></td
      ></template>
    </OptionList>
  </FoldOut>
</template>
