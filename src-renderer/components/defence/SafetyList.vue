<script setup lang="ts">
/** The waits that can still win on one tile, drawn in tiles, and why each other cannot. */
import { ShieldCheck, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import TermText from '@renderer/components/controls/TermText.vue'
import type { TileSafety, WaitKind } from '@shared/mahjong/defence'
import { capital, t } from '@shared/text'
import type { TermId } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'
import TileRow from '../tiles/TileRow.vue'
import { ruledOutTexts, waitsToName } from './safety'

const props = defineProps<{ safety: TileSafety; namesEveryWait?: boolean }>()

const WAIT_TERMS: Record<WaitKind, TermId> = {
  'two-sided': 'twoSided',
  closed: 'closedWait',
  edge: 'edgeWait',
  'double-pair': 'doublePair',
  single: 'singleWait',
  'seven-pairs': 'sevenPairs',
  'thirteen-orphans': 'thirteenOrphans',
}

const waitName = (kind: WaitKind): string => t(`safetyList.waits.${kind}`)

const open = computed(() => {
  const named = props.namesEveryWait ? props.safety.open : waitsToName(props.safety.open)
  return props.safety.waits.filter(({ kind, ruledOut }) => !ruledOut && named.includes(kind))
})
</script>

<template>
  <div class="safety small">
    <p v-if="open.length" class="waits">
      <TriangleAlert class="open" role="img" :aria-label="t('safetyList.canLoseTo')" />
      <span v-for="({ kind, held }, index) in open" :key="index" class="wait">
        <TileRow v-if="held.length" :tiles="held" />
        <TermText :id="WAIT_TERMS[kind]">{{ capital(waitName(kind)) }}</TermText>
      </span>
    </p>
    <p
      v-for="(text, index) in ruledOutTexts(safety)"
      :key="index"
      class="reason"
      :class="{ muted: open.length }"
    >
      <ShieldCheck class="closed" /> <span><SentenceText :of="text" /></span>
    </p>
  </div>
</template>

<style scoped>
.safety {
  --tile-width: max(20px, 1.55em);
  display: grid;
  gap: 3px;
}

.waits,
.wait,
.reason {
  display: flex;
  align-items: center;
  gap: 4px 6px;
}

.waits {
  flex-wrap: wrap;
}

.wait {
  margin-right: 10px;
  white-space: nowrap;
}

.open {
  color: var(--mistake);
}

.closed {
  color: var(--best);
}
</style>
