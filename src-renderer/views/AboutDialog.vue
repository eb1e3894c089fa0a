<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import ModalDialog from '@renderer/components/controls/ModalDialog.vue'
import icon from '@renderer/icon.svg'
import { useShell } from '@renderer/stores/shell'

const CREDITS = {
  Tiles: 'FluffyStuff (CC0)',
  Fonts: 'Inter, by the Inter Project Authors; Noto Serif, by Google and Adobe',
  Icons: 'Lucide',
  'Joker theory': 'Goal reduction and a joker’s strength, from the InjusticeJudge blog',
  Flowers: 'Flowers and Ceilings, as taught on the Winds and Dragons site',
}

const shell = useShell()
const parts = computed(() =>
  Object.entries(shell.about?.parts ?? {})
    .map((part) => part.join(' '))
    .join(', '),
)
</script>

<template>
  <ModalDialog
    v-if="shell.about"
    :model-value="true"
    title="About Machi"
    :width="670"
    @update:model-value="shell.about = undefined"
  >
    <div class="row name">
      <img :src="icon" alt="" width="88" height="88" />
      <div>
        <h3>Machi {{ shell.about.version }}</h3>
        <p>An offline mahjong trainer. Free software under the MIT licence.</p>
        <p class="muted small">{{ parts }}</p>
      </div>
    </div>
    <section class="stack tight">
      <h3 class="eyebrow">Credits</h3>
      <dl>
        <template v-for="(who, what) in CREDITS" :key="what">
          <dt class="muted">{{ what }}</dt>
          <dd>{{ who }}</dd>
        </template>
      </dl>
    </section>
    <details v-if="shell.about.licences">
      <summary>Licences of the libraries and fonts</summary>
      <pre tabindex="0" role="region" aria-label="Licences">{{ shell.about.licences }}</pre>
    </details>
    <div class="row">
      <button class="button" @click="shell.copy(`Machi ${shell.about.version}, ${parts}`)">
        <Copy /> Copy the versions
      </button>
    </div>
  </ModalDialog>
</template>

<style scoped>
.name {
  flex-wrap: nowrap;
}

.name h3 {
  font: 700 23px/1.4 var(--serif);
}

dl {
  display: grid;
  grid-template-columns: 100px 1fr;
  gap: 4px 10px;
  font-size: 14px;
}

summary {
  cursor: pointer;
}

pre {
  max-height: 200px;
  margin: 8px 0 0;
  padding: 10px 12px;
  overflow: auto;
  border-radius: 9px;
  font: 12px/1.5 var(--font);
  white-space: pre-wrap;
  background: var(--page);
}
</style>
