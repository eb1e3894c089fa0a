<script setup lang="ts">
/** A table to look things up in, which is about no hand. */
import CountBar from '@renderer/components/analysis/CountBar.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import JokerRule from '@renderer/components/jokers/JokerRule.vue'
import { yakuNames } from '@renderer/components/scoring/win-names'
import { YAKU } from '@shared/mahjong/riichi/yaku'
import { capital, say, t } from '@shared/text'
import { message } from '@shared/text/message'
import { paymentsName } from '@shared/text/names'
import type { AnsweredFigure } from '../lesson'

defineProps<{ figure: AnsweredFigure<'yaku' | 'limits' | 'strength'> }>()

const WINNERS = ['nonDealer', 'dealer'] as const

function hanRange(from: number, to: number | null): string {
  if (to === null) return t('figures.limits.hanOrMore', { from })
  return to === from ? `${from}` : t('figures.limits.hanRange', { from, to })
}
</script>

<template>
  <table v-if="figure.kind === 'yaku'" class="table">
    <thead>
      <tr>
        <th>{{ t('figures.yaku.name') }}</th>
        <th>{{ t('figures.yaku.closed') }}</th>
        <th>{{ t('figures.yaku.open') }}</th>
        <th>{{ t('figures.yaku.needs') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="id in figure.ids" :key="id">
        <th scope="row" class="fit">
          <dfn>{{ yakuNames(id)[0] }}</dfn>
          <p v-if="new Set(yakuNames(id)).size > 1" class="muted small">
            <dfn>{{ yakuNames(id)[1] }}</dfn>
          </p>
        </th>
        <td>{{ YAKU[id].closed }}</td>
        <td>{{ YAKU[id].open ?? t('figures.yaku.closedOnly') }}</td>
        <td class="small"><SentenceText :of="message(`yaku.${id}.description`)" /></td>
      </tr>
    </tbody>
  </table>

  <table v-else-if="figure.kind === 'limits'" class="table">
    <thead>
      <tr>
        <th>{{ t('figures.limits.limit') }}</th>
        <th>{{ t('figures.limits.han') }}</th>
        <th v-for="winner in WINNERS" :key="winner">{{ t(`figures.limits.${winner}`) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ fromHan, toHan, cell } in figure.answers[0].limits" :key="fromHan">
        <th scope="row">
          <dfn>{{ capital(t(`limits.${cell.dealer.discard!.limit!}`)) }}</dfn>
        </th>
        <td>{{ hanRange(fromHan, toHan) }}</td>
        <td v-for="winner in WINNERS" :key="winner">
          <b>{{ say(paymentsName(cell[winner].discard!.payments)) }}</b>
          <p class="muted small">
            {{ t('figures.limits.selfDraw', { payments: paymentsName(cell[winner].selfDraw!.payments) }) }}
          </p>
        </td>
      </tr>
    </tbody>
  </table>

  <table v-else class="table">
    <thead>
      <tr>
        <th>{{ t('figures.strength.joker') }}</th>
        <th>{{ t('figures.strength.shapes', { total: figure.answers[0]!.shapeTotal }) }}</th>
        <th>{{ t('figures.strength.loose', { total: figure.answers[0]!.looseTotal }) }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ shapes, shapeTotal, loose, looseTotal }, index) in figure.answers" :key="index">
        <th scope="row"><JokerRule :id="figure.ids[index]!" :position="{ hand: '' }" /></th>
        <td class="fit"><CountBar :value="shapes.length" :most="shapeTotal" /></td>
        <td class="fit"><CountBar :value="loose.length" :most="looseTotal" /></td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
dfn {
  font-style: normal;
}
</style>
