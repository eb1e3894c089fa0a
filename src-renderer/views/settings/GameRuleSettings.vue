<script setup lang="ts">
/** The preset's rules of the game, which a club can change. */
import { computed } from 'vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SettingRow from '@renderer/components/controls/SettingRow.vue'
import ToggleSwitch from '@renderer/components/controls/ToggleSwitch.vue'
import { optionsOf, type Option } from '@renderer/components/controls/options'
import { useSettings } from '@renderer/stores/settings'
import { gameRulesOf, TABLE_SCORES, tableScoreSchema, type Settings } from '@shared/app/settings'
import { GAME_RULES, LIABLE_YAKU } from '@shared/mahjong/game'
import { formatPoints } from '@shared/mahjong/points'
import { parseSum, parseUma } from '@shared/notation/sums'
import { fail, type Result } from '@shared/result'
import { t } from '@shared/text'
import TypedSetting from './TypedSetting.vue'

const SWITCHES = [
  'sharesTies',
  'endsBelowZero',
  'abortiveDraws',
  'threeWinnersAbort',
  'nagashiMangan',
  'riichiNeedsStick',
  'orphansRobConcealedQuad',
] as const

const settings = useSettings()
const game = computed(() => gameRulesOf(settings.values))
const preset = computed(() => t(`presets.${settings.preset}`))
const isChanged = computed(() => JSON.stringify(game.value) !== JSON.stringify(GAME_RULES[settings.preset]))

const set = (rules: Settings['gameRules']): Promise<void> =>
  settings.change({ gameRules: { ...settings.values.gameRules, ...rules } })

const choiceOf = <Rule extends keyof Settings['gameRules']>(
  rule: Rule,
  options: Option<string | number>[],
) => ({ rule, options })

const choices = computed(() => [
  choiceOf(
    'liabilityCovers',
    optionsOf(['hand', 'yakuman'], (part) => t(`gameSettings.liabilityCovers.${part}`)),
  ),
  choiceOf(
    'liabilityHonba',
    optionsOf(['liable', 'discarder'], (payer) => t(`gameSettings.liabilityHonba.${payer}`)),
  ),
  choiceOf(
    'winds',
    optionsOf([1, 2], (winds) => t(`gameSettings.winds.${winds}`)),
  ),
  choiceOf(
    'leftoverSticks',
    optionsOf(['first-place', 'nobody'], (to) => t(`gameSettings.leftoverSticks.${to}`)),
  ),
  choiceOf(
    'twoWinners',
    optionsOf(['both', 'each', 'nearer'], (paid) => t(`gameSettings.twoWinners.${paid}`)),
  ),
  choiceOf(
    'openQuadIndicator',
    optionsOf(['at-once', 'late'], (when) => t(`gameSettings.openQuadIndicator.${when}`)),
  ),
  choiceOf('riichiNeedsTiles', optionsOf([0, 1, 4], String)),
])

function readScore(text: string): Result<number> {
  const score = parseSum(text, true)
  return score.ok && tableScoreSchema.safeParse(score.value).success
    ? score
    : fail('bad-request', 'gameSettings.badScore', TABLE_SCORES)
}

function readCountedFrom(text: string): Result<number> {
  const score = readScore(text)
  return score.ok && score.value < game.value.startingScore
    ? fail('bad-request', 'gameSettings.belowStart')
    : score
}
</script>

<template>
  <section class="card" data-testid="game-rules">
    <h2>{{ t('gameSettings.title') }}</h2>
    <p class="muted small about">{{ t('gameSettings.hint', { preset }) }}</p>
    <SettingRow v-if="isChanged" :label="t('gameSettings.changed', { preset })">
      <button class="button" @click="settings.change({ gameRules: {} })">
        {{ t('gameSettings.reset') }}
      </button>
    </SettingRow>
    <TypedSetting
      v-for="(read, rule) in { startingScore: readScore, countedFrom: readCountedFrom }"
      :key="rule"
      :label="t(`gameSettings.${rule}.label`)"
      :hint="t(`gameSettings.${rule}.hint`)"
      :shown="formatPoints(game[rule])"
      :read
      @save="set({ [rule]: $event })"
    />
    <TypedSetting
      class="uma"
      :label="t('gameSettings.uma.label')"
      :hint="t('gameSettings.uma.hint', { seats: game.uma.length })"
      :shown="game.uma.map((points) => points / 1000).join(', ')"
      :read="(text) => parseUma(text, game.uma.length)"
      @save="set({ uma: $event })"
    />
    <SettingRow
      v-slot="{ label }"
      :label="t('gameSettings.hasGoal.label')"
      :hint="t('gameSettings.hasGoal.hint')"
    >
      <ToggleSwitch
        :label
        :model-value="game.goal !== null"
        @update:model-value="
          set({ goal: $event ? (GAME_RULES[settings.preset].goal ?? game.countedFrom) : null })
        "
      />
    </SettingRow>
    <TypedSetting
      v-if="game.goal !== null"
      :label="t('gameSettings.goal.label')"
      :hint="t('gameSettings.goal.hint')"
      :shown="formatPoints(game.goal)"
      :read="readScore"
      @save="set({ goal: $event })"
    />
    <SettingRow v-slot="{ label }" :label="t('gameSettings.liableFor.label')">
      <SegmentedControl
        :label
        :options="optionsOf([0, 2, 3], (count) => t(`gameSettings.liableFor.${count}`))"
        :model-value="game.liableFor.length"
        @update:model-value="set({ liableFor: LIABLE_YAKU.slice(0, $event) })"
      />
    </SettingRow>
    <SettingRow
      v-for="{ rule, options } in choices"
      :key="rule"
      v-slot="{ label }"
      :label="t(`gameSettings.${rule}.label`)"
    >
      <SegmentedControl
        :label
        :options
        :model-value="game[rule]"
        @update:model-value="set({ [rule]: $event })"
      />
    </SettingRow>
    <SettingRow
      v-for="rule in SWITCHES"
      :key="rule"
      v-slot="{ label }"
      :label="t(`gameSettings.${rule}.label`)"
      :hint="t(`gameSettings.${rule}.hint`)"
    >
      <ToggleSwitch :label :model-value="game[rule]" @update:model-value="set({ [rule]: $event })" />
    </SettingRow>
  </section>
</template>

<style scoped>
.about {
  margin-bottom: 10px;
}

.uma :deep(.input) {
  width: 11em;
}
</style>
