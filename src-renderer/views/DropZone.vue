<script setup lang="ts">
/** Takes files that are dropped anywhere on the window. */
import { FileDown } from '@lucide/vue'
import { ref } from 'vue'
import { useGames } from '@renderer/stores/games'
import { useSets } from '@renderer/stores/sets'
import { t } from '@shared/text'

const games = useGames()
const sets = useSets()
/** Entering an element comes before leaving the one around it. */
const depth = ref(0)

function onFiles(
  type: 'dragenter' | 'dragleave' | 'dragover' | 'drop',
  handle?: (files: FileList) => void,
): void {
  window.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    handle?.(event.dataTransfer.files)
  })
}

onFiles('dragenter', () => depth.value++)
onFiles('dragleave', () => (depth.value = Math.max(0, depth.value - 1)))
onFiles('dragover')
onFiles('drop', (files) => {
  depth.value = 0
  void games.importDropped([...files]).then(() => sets.open('dropped'))
})
</script>

<template>
  <div v-if="depth" class="zone">
    <h2><FileDown /> {{ t('gameImport.drop') }}</h2>
  </div>
</template>

<style scoped>
.zone {
  position: fixed;
  inset: 10px;
  z-index: 50;
  display: grid;
  place-items: center;
  border: 3px dashed var(--accent);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--page) 90%, transparent);
  pointer-events: none;
}
</style>
