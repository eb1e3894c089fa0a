<script setup lang="ts">
/** A row for each way to peel a hand: the groups taken off, the named pattern that is left, and what that wins on. */
import TermText from '@renderer/components/controls/TermText.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import type { Peeling } from '@shared/drills/hands'
import { t } from '@shared/text'

defineProps<{ peelings: Peeling[] }>()

const isNamedAt = ({ groups }: Peeling, at: number): boolean =>
  at === groups.findIndex(({ role }) => role === 'waiting')
</script>

<template>
  <ol class="peelings" data-testid="peelings">
    <li v-for="(peeling, index) in peelings" :key="index">
      <div class="groups">
        <span v-for="({ tiles, role }, at) in peeling.groups" :key="at" class="group" :class="role">
          <TileRow :tiles :mark="role === 'waiting' ? 'lit' : undefined" />
          <span v-if="isNamedAt(peeling, at)" class="name"><TermText :id="peeling.pattern" /></span>
        </span>
      </div>
      <span class="muted wins">{{ t('waitsDrill.winsOn') }}</span>
      <TileRow :tiles="peeling.waits" />
    </li>
  </ol>
</template>

<style scoped>
.peelings {
  display: grid;
  grid-template-columns: repeat(3, auto);
  justify-content: center;
  gap: 0 0.7em;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
  padding-bottom: 1.8em;
}

.groups {
  display: flex;
  justify-content: space-between;
  gap: calc(var(--tile-width) * 0.35);
}

.group {
  position: relative;
  display: flex;
  justify-content: center;
}

li :deep(.tile-row) {
  flex-wrap: nowrap;
}

.aside {
  opacity: 0.6;
}

.name,
.wins {
  font-size: 0.85em;
  white-space: nowrap;
}

.name {
  position: absolute;
  top: calc(100% + 0.2em);
}
</style>
