<script setup lang="ts">
/** One button for each joker, by family, and a field for a set of the player's own. */
import { computed, ref, useTemplateRef } from 'vue'
import { useRovingFocus } from '@renderer/composables/focus'
import { MAX_ID_LENGTH } from '@shared/app/joker-choice'
import { handSize, type Hand, type JokerId } from '@shared/mahjong/hand'
import {
  checkJokerLimits,
  findJoker,
  JOKER_FAMILIES,
  jokerById,
  JOKERS,
  type Joker,
  type JokerFamily,
} from '@shared/mahjong/jokers'
import { completeSize, variantOf, type InVariant } from '@shared/mahjong/variant'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { jokerName, jokerRule } from '@shared/text/names'
import SentenceText from '../controls/SentenceText.vue'
import TileButton from '../tiles/TileButton.vue'

const props = defineProps<{
  /** Makes each button a toggle. */
  picked?: readonly JokerId[]
  /** Only the jokers that this hand has room for can be picked. */
  hand?: Hand
  rules?: InVariant
  /** What the button beside the field does. */
  verb: string
}>()
const emit = defineEmits<{ pick: [id: JokerId] }>()
defineSlots<{ family?(props: { ids: JokerId[]; label: string }): unknown }>()

const pointedAt = ref<JokerId>()
const typed = ref('')
const problem = ref('')

const shown = computed(() =>
  [...new Set([...JOKERS.map(({ id }) => id), ...(props.picked ?? [])])].map(jokerById),
)
const membersOf = (family: JokerFamily): Joker[] => shown.value.filter((joker) => joker.family === family)

function isDisabled(id: JokerId): boolean {
  const { hand, rules = {} } = props
  return (
    !!hand && (handSize(hand) >= completeSize(variantOf(rules)) || !!checkJokerLimits([...hand.jokers, id]))
  )
}

function pickTyped(): void {
  const joker = findJoker(typed.value.normalize('NFKC').replace(/[\s,{}]/g, ''))
  if (!joker) problem.value = t('jokerPicker.unreadable')
  else if (isDisabled(joker.id)) problem.value = t('jokerPicker.noRoom')
  else {
    typed.value = problem.value = ''
    if (!props.picked?.includes(joker.id)) emit('pick', joker.id)
  }
}

useRovingFocus(useTemplateRef('root'), () => false)
</script>

<template>
  <div class="stack tight picker" data-testid="joker-picker">
    <div ref="root" class="families">
      <div
        v-for="family in JOKER_FAMILIES"
        :key="family"
        class="family"
        role="group"
        :aria-label="t('jokerPicker.family', { family: message(`jokerFamilies.${family}.name`) })"
      >
        <p class="small">
          <slot
            name="family"
            :ids="membersOf(family).map(({ id }) => id)"
            :label="t(`jokerFamilies.${family}.name`)"
          >
            <b>{{ t(`jokerFamilies.${family}.name`) }}</b>
          </slot>
          <span class="muted about">{{ t(`jokerFamilies.${family}.about`) }}</span>
        </p>
        <div class="tiles">
          <TileButton
            v-for="joker in membersOf(family)"
            :key="joker.id"
            :piece="{ joker: joker.id }"
            :mark="picked?.includes(joker.id) ? 'picked' : undefined"
            :aria-pressed="picked?.includes(joker.id)"
            :disabled="isDisabled(joker.id)"
            @click="emit('pick', joker.id)"
            @focus="pointedAt = joker.id"
            @pointerenter="pointedAt = joker.id"
          />
        </div>
      </div>
    </div>
    <p class="hint small">
      <SentenceText
        v-if="pointedAt"
        :of="message('jokerPicker.rule', { name: jokerName(pointedAt), rule: jokerRule(pointedAt) })"
      />
      <span v-else class="muted">{{ t('jokerPicker.point') }}</span>
    </p>
    <form class="row" @submit.prevent="pickTyped">
      <label class="row small">
        <span class="muted">{{ t('jokerPicker.ownSet') }}</span>
        <input
          v-model="typed"
          class="input"
          size="14"
          :maxlength="MAX_ID_LENGTH"
          :placeholder="t('jokerPicker.placeholder')"
          :aria-invalid="!!problem"
          @input="problem = ''"
        />
      </label>
      <button class="button">{{ verb }}</button>
      <span class="small" role="status">{{ problem }}</span>
    </form>
  </div>
</template>

<style scoped>
.picker {
  container-type: inline-size;
}

.families {
  --tile-width: var(--picker-tile, 40px);
  display: grid;
  gap: 10px;
}

.tiles {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 7px;
  margin-top: 6px;
}

.about {
  margin-left: 8px;
}

.hint {
  min-height: 3em;
}

@container (min-width: 600px) {
  .family {
    display: grid;
    grid-template-columns: 112px minmax(0, 1fr);
    gap: 10px;
  }

  .about {
    display: block;
    margin: 0;
    line-height: 1.25;
  }

  .tiles {
    margin: 0;
  }

  .hint {
    min-height: 1.5em;
  }
}
</style>
