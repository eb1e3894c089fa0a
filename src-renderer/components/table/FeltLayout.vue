<script setup lang="ts">
/**
 * What lies on the felt: the hand, with the table above it and the explanation below. The hand keeps its place when
 * `below` fills. `hasPonds` gives the table most of the height, and all of it where there is no `below`.
 */
defineProps<{ hasPonds?: boolean }>()
defineSlots<{ above?(): unknown; default(): unknown; below?(): unknown }>()
</script>

<template>
  <div class="layout" :class="{ ponds: hasPonds, 'hand-last': !$slots.below }">
    <div class="above"><slot name="above" /></div>
    <div class="hand"><slot /></div>
    <div v-if="$slots.below" class="below"><slot name="below" /></div>
  </div>
</template>

<style scoped>
.layout {
  --felt-tile: clamp(18px, min(4.7cqw, 5.2cqh), 68px);
  --tile-width: var(--felt-tile);
  display: grid;
  grid-template: minmax(0, 1fr) auto minmax(0, 1.3fr) / minmax(0, 1fr);
  height: 100%;
  padding: 2cqh 2cqw;
  font-size: clamp(12px, min(1.8cqw, 2.2cqh), 21px);
}

.ponds {
  grid-template-rows: minmax(0, 1.45fr) auto minmax(0, 1fr);
}

.ponds .below {
  --felt-tile: clamp(18px, min(4cqw, 4.1cqh), 56px);
  --tile-width: var(--felt-tile);
  gap: 0.4em;
}

.hand-last {
  grid-template-rows: minmax(0, 1fr) auto;
  padding-bottom: 0;
}

.above,
.below {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.8em;
  text-align: center;
}

.above {
  justify-content: flex-end;
}

.layout:not(.ponds) .above {
  padding-bottom: 0.8em;
}

/* The padding is for raised tiles, and for the words over and under them. */
.hand {
  --largest-tile: 10.5cqh;
  --room-to-part: 1.5;
  --caption-size: 0.85em;
  padding-block: 2.2em;
}

.hand-last .hand {
  --largest-tile: 8cqh;
  --room-to-part: 0;
  padding-block: 2.1em 1.9em;
}

.below {
  justify-content: safe center;
}

.below > :deep(*) {
  flex: none;
  max-width: 100%;
  animation: arrive 220ms ease-out;
}
</style>
