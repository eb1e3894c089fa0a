<script setup lang="ts">
/** Where a session has left the rating of each of its drills. */
import RatingChange from '@renderer/components/session/RatingChange.vue'
import type { RatingMove } from '@shared/app/reward'
import { t } from '@shared/text'

defineProps<{ moves: RatingMove[] }>()
</script>

<template>
  <section class="card stack tight" data-testid="ratings">
    <h2 class="eyebrow">{{ t('summary.ratings', { count: moves.length }) }}</h2>
    <ul>
      <li v-for="{ kind, from, to } in moves" :key="kind">
        <span class="drill">{{ t(`drills.${kind}.title`) }}</span>
        <span class="figure">
          <b>{{ t('summary.rating', { rating: Math.round(to.rating) }) }}</b> <RatingChange :from :to />
        </span>
        <span class="chip" :class="to.level > from.level ? 'new' : 'muted'">
          {{ t(to.level > from.level ? 'summary.newLevel' : 'summary.level', { level: to.level }) }}
        </span>
      </li>
    </ul>
    <p v-if="moves.some(({ from }) => from.isNew)" class="muted small">{{ t('summary.newRating') }}</p>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
  gap: 14px 20px;
  padding: 0;
}

li {
  display: grid;
  justify-items: start;
  gap: 1px;
}

.drill {
  font-weight: 600;
}

b {
  margin-right: 4px;
  font-size: 26px;
  line-height: 1.2;
}

.new {
  font-weight: 650;
  color: var(--on-accent);
  background: var(--accent);
}
</style>
