<script setup lang="ts">
/** What went wrong in an answer of several parts, each under the part's name. */
import { X } from '@lucide/vue'

defineProps<{ faults: { name: string; text: string }[] }>()
</script>

<template>
  <ul v-if="faults.length" class="stack tight faults">
    <li v-for="{ name, text } in faults" :key="name" :data-fault="name">
      <X />
      <p>
        <b>{{ name }}</b> {{ text }}
      </p>
    </li>
  </ul>
</template>

<style scoped>
.faults {
  padding: 0;
}

li {
  display: flex;
  gap: 6px;
}

.lucide {
  margin-top: 0.2em;
}

.lucide,
b {
  color: var(--mistake);
}

b {
  margin-right: 0.3em;
}
</style>
