<script setup lang="ts">
/** Useful tiles, each with its copies left. */
import { useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import type { Accepted } from '@shared/mahjong/analysis'
import type { Kind } from '@shared/mahjong/tiles'
import { message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'
import TileButton from '../tiles/TileButton.vue'
import TileFace from '../tiles/TileFace.vue'

defineProps<{ accepts: Accepted[]; ringed?: Kind[]; pickable?: boolean }>()
defineEmits<{ pick: [kind: Kind] }>()

useRovingFocus(useTemplateRef('root'), () => false)
</script>

<template>
  <span ref="root" class="accepted">
    <span v-for="{ kind, left } in accepts" :key="kind" class="one" :class="{ gone: !left }">
      <TileButton v-if="pickable && left" :piece="{ tile: kind }" @click="$emit('pick', kind)" />
      <TileFace v-else :tile="kind" :mark="left ? (ringed?.includes(kind) ? 'lit' : undefined) : 'missing'" />
      <span class="left muted"
        ><SentenceText :of="message('discardTable.copiesLeft', { left })"
          ><template #hidden="{ words }"
            ><span class="visually-hidden">{{ words }}</span></template
          ></SentenceText
        ></span
      >
    </span>
  </span>
</template>

<style scoped>
.accepted {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  padding-top: 2px;
}

.one {
  position: relative;
  display: grid;
  justify-items: center;
}

.left {
  /* It lies over the glow of a lit tile, and clear of its edge. */
  position: relative;
  z-index: 1;
  padding-top: 2px;
  font-size: max(11px, var(--tile-width) * 0.3);
  line-height: 1.4;
  margin-bottom: -3px;
}
</style>
