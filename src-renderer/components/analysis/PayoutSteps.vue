<script setup lang="ts">
/** From han and fu, through the formula and the rounding, to who pays. */
import { computed } from 'vue'
import { formatPoints, type Payout } from '@shared/mahjong/points'
import { capital, t } from '@shared/text'
import { message } from '@shared/text/message'
import SentenceText from '../controls/SentenceText.vue'

const props = defineProps<{ payout: Payout; han?: number; fu?: number }>()

const hasHonba = computed(() => props.payout.shares.some((share) => share.honba))

const isShared = computed(() => props.payout.shares.some((share) => share.shared))

const basicPoints = computed(() => {
  const { han = 0, fu = 0 } = props
  const { formula, limit, roundedUp, basic } = props.payout
  if (formula !== null) {
    const id = !limit ? 'formula' : roundedUp ? 'roundedUp' : 'capped'
    return message(`payoutSteps.${id}`, { han, fu, formula, basic })
  }
  const name = t(`limits.${limit!}`)
  return han
    ? message('payoutSteps.limitByHan', { han, limit: name, basic })
    : message('payoutSteps.limit', { limit: capital(name), basic })
})
</script>

<template>
  <div class="stack tight">
    <p class="basic">
      <span class="muted">{{ t('payoutSteps.basicPoints') }}</span>
      <span><SentenceText :of="basicPoints" /></span>
    </p>
    <table class="table">
      <thead>
        <tr>
          <th>{{ t('payoutSteps.who') }}</th>
          <th>{{ t('payoutSteps.share') }}</th>
          <th>{{ t('payoutSteps.rounded') }}</th>
          <th v-if="isShared">{{ t('payoutSteps.shared') }}</th>
          <th v-if="hasHonba">{{ t('payoutSteps.honba') }}</th>
          <th>{{ t('payoutSteps.pays') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="share in payout.shares" :key="share.payer">
          <th scope="row">{{ t(`payoutSteps.payers.${share.payer}`, { count: share.count }) }}</th>
          <td>
            {{ formatPoints(payout.basic) }} × {{ share.multiplier }} =
            {{ formatPoints(payout.basic * share.multiplier) }}
          </td>
          <td>{{ formatPoints(share.rounded) }}</td>
          <td v-if="isShared">+ {{ formatPoints(share.shared!) }}</td>
          <td v-if="hasHonba">+ {{ formatPoints(share.honba) }}</td>
          <td>
            <b>{{ formatPoints(share.pays) }}</b>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.basic {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 4px 14px;
  padding: 10px 14px;
  border-radius: 10px;
  background: var(--raised);
}

.basic :deep(sup) {
  line-height: 0;
}

/* In a narrow panel, each payer heads a line of figures. */
@container panel (max-width: 560px) {
  .table tr {
    display: flex;
    flex-wrap: wrap;
  }

  .table tr > * {
    flex: 1 1 0;
    text-align: right;
  }

  .table tr > :first-child {
    flex-basis: 100%;
    padding-bottom: 0;
    font-weight: 600;
    text-align: left;
  }

  .table thead tr > :first-child {
    position: absolute;
    clip-path: inset(50%);
  }

  .table tr > :nth-child(2) {
    flex-grow: 2.3;
    text-align: left;
  }
}
</style>
