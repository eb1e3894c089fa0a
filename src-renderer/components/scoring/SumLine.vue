<script setup lang="ts">
/** Named amounts that add up. The slot holds the result. */
defineProps<{ parts: { name: string; amount: number }[] }>()
</script>

<template>
  <p>
    <template v-for="({ name, amount }, index) in parts" :key="index">
      {{ index ? ' + ' : '' }}{{ amount }} <span class="muted">{{ name.toLowerCase() }}</span>
    </template>
    = <slot />
  </p>
</template>
