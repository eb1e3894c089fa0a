<script setup lang="ts">
/**
 * The hand, and under it the tiles picked so far. After the answer they give way to the waits and the ways to peel the
 * hand. A hand that cannot be peeled, such as one with a joker, is shown finished.
 */
import { computed, ref, useTemplateRef } from 'vue'
import StandInNotes from '@renderer/components/jokers/StandInNotes.vue'
import FeltLayout from '@renderer/components/table/FeltLayout.vue'
import SeenPonds from '@renderer/components/table/SeenPonds.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import TileButton from '@renderer/components/tiles/TileButton.vue'
import TileFace from '@renderer/components/tiles/TileFace.vue'
import { useDraft } from '@renderer/composables/draft'
import { useRovingFocus } from '@renderer/composables/focus'
import { handIn, tilesIn, wildIn } from '@renderer/composables/notation'
import type { QuestionOf } from '@shared/drills'
import { sortTiles, type Kind } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import type { Outcome } from '../view'
import PeelingRows from './PeelingRows.vue'

const props = defineProps<{ question: QuestionOf<'waits'>; outcome?: Outcome<'waits'> }>()

const picked = useDraft<Kind[]>('waits', [])
const clicked = ref<Kind>()
const waits = computed(() => props.outcome?.explanation.waits ?? [])
const peelings = computed(() => props.outcome?.explanation.peeled?.peelings ?? [])

/** The wait whose finished hand is on view: at first, one that the player missed. */
const shown = computed(() =>
  peelings.value.length
    ? undefined
    : (waits.value.find(({ kind }) => kind === clicked.value) ??
      waits.value.find(({ found }) => !found) ??
      waits.value[0]),
)

useRovingFocus(useTemplateRef('row'), () => !!props.outcome)
</script>

<template>
  <FeltLayout :has-ponds="!!question.seen" class="waits-felt">
    <template #above
      ><SeenPonds v-if="question.seen" :rules="question.rules" :seen="tilesIn(question.seen)"
    /></template>
    <HandTiles :hand="handIn(question.hand)" :wild="wildIn(question)" />
    <template #below>
      <p v-if="outcome || picked.length" class="muted">
        {{
          outcome
            ? t('waitsDrill.theseWin', { count: waits.length, clickable: !!shown })
            : t('waitsDrill.yourPicks')
        }}
      </p>
      <div ref="row" class="waits" :style="{ '--count': outcome ? waits.length : picked.length }">
        <span v-for="{ kind, found, left } in waits" :key="kind" class="wait" :data-found="found">
          <TileFace v-if="!shown" :tile="kind" :mark="found ? undefined : 'lit'" />
          <TileButton
            v-else
            :piece="{ tile: kind }"
            :mark="found ? undefined : 'lit'"
            :aria-pressed="kind === shown.kind"
            @click="clicked = kind"
          />
          <span class="left">{{ t(found ? 'waitsDrill.left' : 'waitsDrill.missed', { left }) }}</span>
        </span>
        <TileFace v-for="kind in outcome ? [] : sortTiles(picked)" :key="kind" :tile="kind" />
      </div>
      <template v-if="peelings.length">
        <p class="muted">{{ t('waitsDrill.peelings', { count: peelings.length }) }}</p>
        <PeelingRows :peelings class="rows" :style="{ '--rows': peelings.length }" />
      </template>
      <GroupedHand v-if="shown" :arrangement="shown.finished" fit data-testid="finished-hand" />
      <StandInNotes v-if="shown" :stand-ins="shown.standIns" />
    </template>
  </FeltLayout>
</template>

<style scoped>
.waits-felt:not(.ponds) {
  grid-template-rows: minmax(0, 1fr) auto minmax(0, 4fr);
}

.waits-felt.ponds {
  grid-template-rows: minmax(0, 1fr) auto minmax(0, 1.1fr);
}

.waits {
  --tile-width: clamp(18px, 92cqw / var(--count) - 6px, var(--felt-tile));
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 6px;
}

.rows {
  --tile-width: clamp(17px, min(3.9cqw, 19cqh / var(--rows) - 6px), var(--felt-tile));
}

.wait {
  display: grid;
  justify-items: center;
  padding-bottom: 2px;
  border-bottom: 3px solid transparent;
}

.wait:has([aria-pressed='true']) {
  border-color: var(--text);
}

.left {
  margin-top: 3px;
  font-size: clamp(8px, var(--tile-width) * 0.31, 0.85em);
  white-space: nowrap;
}
</style>
