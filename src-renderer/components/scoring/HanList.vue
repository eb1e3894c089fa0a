<script setup lang="ts">
/** Each yaku and dora with its han, and the tiles that make it. */
import { computed } from 'vue'
import type { Score } from '@shared/mahjong/riichi/score'
import { YAKU } from '@shared/mahjong/riichi/yaku'
import { capital, say, t } from '@shared/text'
import { hanName } from '@shared/text/names'
import TileRow from '../tiles/TileRow.vue'
import { yakuDescription, yakuNames } from './win-names'

const props = defineProps<{ score: Score }>()

const rows = computed(() => {
  const { yaku, dora, arrangement, closed } = props.score
  return [
    ...yaku.map(({ id, han, groups }) => ({
      id,
      han: YAKU[id].yakuman ? t('scoreSteps.yakumanMark', { multiple: han }) : han,
      sets: groups.map((group) => arrangement.groups[group]!.slots.map(({ tile }) => tile)),
      note: !closed && han < YAKU[id].closed ? t('scoreSteps.hanIfClosed', { han: YAKU[id].closed }) : '',
    })),
    ...dora.map(({ id, han, tiles }) => ({ id, han, sets: [tiles], note: '' })),
  ].map((row) => ({ ...row, names: yakuNames(row.id) }))
})
</script>

<template>
  <ul class="sources">
    <li v-for="{ id, han, sets, note, names } in rows" :key="id" class="row">
      <b class="han">{{ han }}</b>
      <span :title="yakuDescription(id)">
        {{ names[0] }} <span v-if="names[1] !== names[0]" class="muted small">{{ names[1] }}</span>
      </span>
      <TileRow v-for="(tiles, index) in sets" :key="index" :tiles />
      <span v-if="note" class="muted small">{{ note }}</span>
    </li>
    <li>
      = <b>{{ capital(say(hanName(score))) }}</b>
    </li>
  </ul>
</template>

<style scoped>
.sources {
  --tile-width: 21px;
  display: grid;
  gap: 3px;
  padding: 0;
  list-style: none;
}

.row {
  gap: 2px 10px;
}

.han {
  min-width: 12px;
}
</style>
