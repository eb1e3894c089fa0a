<script setup lang="ts">
/** What the outlook's figures assume. */
import { plural, term } from '@renderer/composables/words'

defineProps<{ draws: number; exchanges: 0 | 1 }>()
</script>

<template>
  <details class="small muted">
    <summary>
      The model: you alone, {{ plural(draws, 'draw') }}, winning by {{ term('selfDraw') }}, with no calls.
      Real chances differ.
    </summary>
    <ul>
      <li>Draws come from the unseen tiles, without replacement. Nobody else wins, deals in or threatens.</li>
      <li>
        A closed {{ term('ready') }} hand declares riichi, which fixes its wait. An open hand needs a yaku.
      </li>
      <li>Dora and red fives count. Ura dora, ippatsu, the last tile, honba and sticks do not.</li>
      <li>
        Each figure is for the best play toward that figure, so one line of play may not reach all three.
      </li>
      <li v-if="exchanges">
        You take every draw that advances the hand, and may once improve a shape or step back. Draws thrown
        away before that exchange are taken to be none that you want after it, so the figures can be up to
        about one part in a hundred too high, and more with few unseen tiles.
      </li>
      <li v-else>
        You take every draw that advances the hand, and no other. For such play the figures are exact.
      </li>
    </ul>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  cursor: pointer;
}

ul {
  max-width: 90ch;
  padding: 4px 0 0 32px;
}
</style>
