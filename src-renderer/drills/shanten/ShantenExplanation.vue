<script setup lang="ts">
import { computed } from 'vue'
import AcceptedTiles from '@renderer/components/analysis/AcceptedTiles.vue'
import FormDistances from '@renderer/components/analysis/FormDistances.vue'
import GroupedHand from '@renderer/components/tiles/GroupedHand.vue'
import { plural, shantenText, term } from '@renderer/composables/words'
import type { QuestionOf } from '@shared/drills'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'shanten'>; outcome: Outcome<'shanten'> }>()
const explained = computed(() => props.outcome.explanation)
const shanten = computed(() => explained.value.prospect.shanten)
</script>

<template>
  <div class="stack">
    <p>
      As {{ term(explained.nearest.form) }} it lacks {{ plural(shanten + 1, 'tile') }}, shown faint. The last
      one wins, so the hand is {{ shantenText(shanten) }}.
      <template v-if="explained.wantsFifthCopy">
        It looks a step nearer, but that would take a fifth copy of a tile, and only four exist.
      </template>
    </p>
    <GroupedHand class="nearest" :arrangement="explained.nearest" />
    <FormDistances :forms="explained.forms" />
    <div class="stack tight">
      <p class="muted small">
        {{ plural(explained.prospect.left, 'tile') }} would {{ shanten ? 'bring it a step nearer' : 'win' }}
      </p>
      <AcceptedTiles :accepts="explained.prospect.accepts" />
    </div>
  </div>
</template>

<style scoped>
.nearest {
  --tile-width: 38px;
}
</style>
