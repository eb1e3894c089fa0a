<script setup lang="ts">
import type { Standings } from '@shared/app/progress'
import { LEVELS } from '@shared/drills/spec'
import { t } from '@shared/text'

defineProps<{ drills: Standings['drills'] }>()
</script>

<template>
  <section class="card stack tight" data-testid="drill-ratings">
    <h2>{{ t('progress.drills.title') }}</h2>
    <table class="table">
      <tbody>
        <tr v-for="{ kind, level, rating } in drills" :key="kind">
          <th scope="row">
            <b>{{ t(`drills.${kind}.title`) }}</b>
          </th>
          <td class="levels">
            <div><span v-for="each in LEVELS" :key="each" :class="{ reached: each <= level }" /></div>
          </td>
          <td class="fit">{{ t('progress.drills.level', { level }) }}</td>
          <td class="fit muted">{{ t('progress.drills.rating', { rating: Math.round(rating) }) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.levels {
  width: 28%;
}

.levels div {
  display: flex;
  gap: 3px;
}

.levels span {
  flex: 1;
  height: 10px;
  border-radius: 5px;
  background: var(--raised);
}

.levels .reached {
  background: var(--accent);
}
</style>
