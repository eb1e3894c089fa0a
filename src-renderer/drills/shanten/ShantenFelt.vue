<script setup lang="ts">
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { namedBlocks } from '@renderer/components/tiles/blocks'
import { handIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import type { Outcome } from '../view'

defineProps<{ question: QuestionOf<'shanten'>; outcome?: Outcome<'shanten'> }>()
</script>

<template>
  <FeltLayout>
    <HandTiles :hand="handIn(question.hand)" :parting="outcome && namedBlocks(outcome.explanation.nearest)" />
    <template #below>
      <template v-if="outcome">
        <p class="muted">{{ t('shantenDrill.nearest') }}</p>
        <GroupedHand :arrangement="{ ...outcome.explanation.nearest, loose: [] }" fit />
      </template>
    </template>
  </FeltLayout>
</template>
