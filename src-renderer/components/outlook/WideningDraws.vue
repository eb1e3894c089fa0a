<script setup lang="ts">
/** Draws that widen a hand, each over the useful tiles that it would then have. */
import { ref } from 'vue'
import type { Widening } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'
import TileFace from '../tiles/TileFace.vue'

defineProps<{ draws: Widening[]; inFull?: boolean }>()

const FIRST_DRAWS = 4

const showsAll = ref(false)
</script>

<template>
  <span class="draws">
    <span
      v-for="{ kind, to } in inFull || showsAll ? draws : draws.slice(0, FIRST_DRAWS)"
      :key="kind"
      class="draw"
    >
      <TileFace :tile="kind" />
      <span class="muted"
        ><SentenceText :of="message('outlookTable.widensTo', { left: to })"
          ><template #hidden="{ words }"
            ><span class="visually-hidden">{{ words }}</span></template
          ></SentenceText
        ></span
      >
    </span>
    <button
      v-if="!inFull && draws.length > FIRST_DRAWS"
      class="button quiet more"
      :aria-expanded="showsAll"
      :title="showsAll ? t('controls.showFewer') : t('outlookTable.showAll')"
      @click="showsAll = !showsAll"
    >
      {{ showsAll ? t('outlookTable.fewer') : `+${draws.length - FIRST_DRAWS}` }}
    </button>
  </span>
</template>

<style scoped>
.draws {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

.draw {
  position: relative;
  display: grid;
  justify-items: center;
  font-size: var(--count-size, 11px);
  line-height: 1.27;
}

.button.more {
  align-self: flex-start;
  margin-top: 3px;
  padding-inline: 4px;
  font-size: 13px;
}
</style>
