<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
</script>

<template>
  <button class="button primary"><slot>Answer</slot> <CornerDownLeft /></button>
</template>
