<script setup lang="ts">
import WaitsTable from '@renderer/components/analysis/WaitsTable.vue'
import type { PositionRequest } from '@shared/position'
import type { Study } from '@shared/study'
import ExampleHand from './ExampleHand.vue'

defineProps<{ position: PositionRequest; worked: [Study] }>()
</script>

<template>
  <ExampleHand :position />
  <WaitsTable :waits="worked[0].waits" />
</template>
