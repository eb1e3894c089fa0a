<script setup lang="ts">
/** Lets a table scroll sideways where it does not fit, and is then a stop for Tab, so that the arrows scroll it. */
import { onBeforeUnmount, onMounted, ref, useTemplateRef } from 'vue'

defineProps<{ label: string }>()

const root = useTemplateRef('root')
const overflows = ref(false)
const observer = new ResizeObserver(
  () => (overflows.value = root.value!.scrollWidth > root.value!.clientWidth),
)

onMounted(() => [root.value!, ...root.value!.children].forEach((element) => observer.observe(element)))
onBeforeUnmount(() => observer.disconnect())
</script>

<template>
  <div
    ref="root"
    class="scroll"
    v-bind="overflows ? { role: 'region', tabindex: 0, 'aria-label': label } : {}"
    @keydown.self.left.stop
    @keydown.self.right.stop
  >
    <slot />
  </div>
</template>

<style scoped>
.scroll {
  position: relative;
  overflow-x: auto;
  scrollbar-width: thin;
}
</style>
