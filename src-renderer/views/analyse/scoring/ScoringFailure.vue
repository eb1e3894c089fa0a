<script setup lang="ts">
/** A hand that is still being entered is no fault, so its message is quiet. */
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import type { Failure } from '@shared/result'

defineProps<{ failure: Failure }>()
</script>

<template>
  <p v-if="failure.code === 'bad-size'" class="card muted" role="status">{{ failure.message }}</p>
  <FailureNotice v-else :message="failure.message" />
</template>
