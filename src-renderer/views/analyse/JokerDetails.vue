<script setup lang="ts">
/** One joker in the gallery. */
import { RefreshCw, Search } from '@lucide/vue'
import { computed } from 'vue'
import CountBar from '@renderer/components/analysis/CountBar.vue'
import SeenTiles from '@renderer/components/analysis/SeenTiles.vue'
import WaitsTable from '@renderer/components/analysis/WaitsTable.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import StandInNotes from '@renderer/components/jokers/StandInNotes.vue'
import { tableFact } from '@renderer/components/jokers/rule-facts'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { handIn, tilesIn } from '@renderer/composables/notation'
import { studyLink } from '@renderer/drills/analyse-link'
import type { JokerProfile } from '@shared/drills/jokers'
import { jokerKey, type JokerId } from '@shared/mahjong/hand'
import { jokerById } from '@shared/mahjong/jokers'
import { say, t } from '@shared/text'
import { jokerRule } from '@shared/text/names'

const props = defineProps<{ id: JokerId; profile: JokerProfile }>()
defineEmits<{ another: [] }>()

const joker = computed(() => jokerById(props.id))
const fact = computed(() => tableFact(joker.value, props.profile.example))
const tilesHeading = computed(() => {
  if (fact.value ?? props.profile.example.seen) return t('analyse.gallery.tilesAtTable')
  return t(props.profile.strength ? 'analyse.gallery.tiles' : 'analyse.gallery.tilesByRule')
})
/** Pair by pair, which gives "a or b or c": a comma could be taken for part of a spelling. */
const spellingsText = computed(() => {
  const spellings = [props.id, ...joker.value.glyphs]
    .map(jokerKey)
    .reduce((before, next) => say({ or: [before, next] }))
  return t('analyse.gallery.typeIt', { spellings })
})
const strengths = computed(() => {
  const { strength } = props.profile
  if (!strength) return []
  return [
    { name: t('analyse.gallery.shapes'), value: strength.shapes.length, most: strength.shapeTotal },
    { name: t('analyse.gallery.loose'), value: strength.loose.length, most: strength.looseTotal },
  ]
})
</script>

<template>
  <section class="card stack" data-testid="joker-details" :aria-label="t('analyse.gallery.chosen')">
    <header>
      <TileFace class="portrait" :joker="id" />
      <div class="words">
        <h2>
          {{ say({ joker: id }) }}
          <span class="chip muted">{{ t(`jokerFamilies.${joker.family}.name`) }}</span>
        </h2>
        <p>
          <SentenceText :of="jokerRule(id)" /> <b v-if="fact" class="chip">{{ fact }}</b>
        </p>
        <p class="muted small">{{ spellingsText }}</p>
      </div>
    </header>

    <div class="stack tight">
      <h3 class="eyebrow">{{ tilesHeading }}</h3>
      <TileRow class="tiles" :tiles="profile.tiles" data-testid="joker-tiles" />
    </div>

    <dl v-if="strengths.length" class="row strengths">
      <div v-for="{ name, value, most } in strengths" :key="name">
        <dt class="muted small">{{ name }}</dt>
        <dd>
          <CountBar :value :most>{{ t('analyse.gallery.share', { value, most }) }}</CountBar>
        </dd>
      </div>
    </dl>

    <div class="row spread">
      <h3 class="eyebrow">{{ t('analyse.gallery.example') }}</h3>
      <div>
        <button class="button quiet" @click="$emit('another')">
          <RefreshCw /> {{ t('analyse.gallery.another') }}
        </button>
        <RouterLink class="button quiet" :to="studyLink(profile.example)"
          ><Search /> {{ t('controls.openInAnalyse') }}</RouterLink
        >
      </div>
    </div>
    <div class="felt stack example">
      <HandTiles :hand="handIn(profile.example.hand)" :largest="44" />
      <SeenTiles :tiles="tilesIn(profile.example.seen)" />
    </div>
    <WaitsTable class="tiles" :waits="profile.waits">
      <template #under="{ wait }"><StandInNotes :stand-ins="wait.standIns" /></template>
    </WaitsTable>
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  gap: 16px;
  scroll-margin: 40px;
}

.portrait {
  --tile-width: 76px;
}

.words {
  min-width: 0;
  overflow-wrap: anywhere;
}

h2 .chip {
  font-weight: 500;
  vertical-align: 2px;
}

.tiles {
  --tile-width: 24px;
}

.strengths {
  gap: 8px 32px;
}

.example {
  --tile-width: 24px;
  margin-top: -8px;
  padding: 14px 10px;
}
</style>
