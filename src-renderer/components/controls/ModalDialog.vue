<script setup lang="ts">
import { X } from '@lucide/vue'
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'

withDefaults(defineProps<{ title: string; width?: number; insistent?: boolean }>(), { width: 520 })
/** An insistent dialog is left only through its own buttons. */
const open = defineModel<boolean>({ required: true })
</script>

<template>
  <DialogRoot :open @update:open="insistent || (open = $event)">
    <DialogPortal>
      <DialogOverlay as-child>
        <div class="overlay">
          <DialogContent as-child :aria-describedby="undefined">
            <div class="card stack dialog" :style="{ width: `${width}px` }">
              <div class="row spread">
                <DialogTitle>{{ title }}</DialogTitle>
                <DialogClose v-if="!insistent" class="button quiet" aria-label="Close"><X /></DialogClose>
              </div>
              <slot />
            </div>
          </DialogContent>
        </div>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.overlay {
  position: fixed;
  inset: 0;
  z-index: 10;
  display: flex;
  padding: 16px;
  overflow: auto;
  background: rgb(0 0 0 / 55%);
}

.dialog {
  max-width: 100%;
  margin: auto;
  box-shadow: 0 12px 40px rgb(0 0 0 / 40%);
}
</style>
