<script setup lang="ts">
/** A hand and its winning tile, typed or clicked together. The slot holds the rest of the situation. */
import { Eraser, LayoutGrid, Sparkles } from '@lucide/vue'
import { computed, ref } from 'vue'
import HandBuilder from '@renderer/components/analysis/HandBuilder.vue'
import SegmentedControl from '@renderer/components/controls/SegmentedControl.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { optionsOf } from '@renderer/components/controls/options'
import JokerPicker from '@renderer/components/jokers/JokerPicker.vue'
import { winName } from '@renderer/components/scoring/win-names'
import HandTiles from '@renderer/components/tiles/HandTiles.vue'
import { typedHand, useAnalysed } from '@renderer/stores/analysed'
import { FULL_HAND, handSize, piecesOf, type Hand, type JokerId, type Piece } from '@shared/mahjong/hand'
import type { Rules } from '@shared/mahjong/rules'
import { sortTiles } from '@shared/mahjong/tiles'
import { formatHand } from '@shared/notation'
import { capital, t } from '@shared/text'
import { message } from '@shared/text/message'
import HandField from '../HandField.vue'
import { winApart } from './win-apart'

defineProps<{ rules: Pick<Rules, 'redFives' | 'variant'>; winHint: string; takesJokers?: boolean }>()

const analysed = useAnalysed()
const handText = computed(() => analysed.position.hand)
const winText = computed(() => analysed.position.win)

const handOf = (pieces: Piece[], { melds = [], norths }: Partial<Hand> = {}): Hand => ({
  tiles: sortTiles(pieces.flatMap((piece) => ('tile' in piece ? [piece.tile] : []))),
  jokers: pieces.flatMap((piece) => ('joker' in piece ? [piece.joker] : [])),
  melds,
  norths,
})

const isBuilding = ref(!handText.value)
const picksJokers = ref(false)
const apart = computed(() => winApart({ hand: handText.value, win: winText.value }))
const hand = computed(() => typedHand(apart.value?.hand ?? handText.value))
const winPiece = computed(() => piecesOf(typedHand(apart.value?.win ?? '') ?? handOf([]))[0])
const isFull = (each: Hand): boolean => handSize(each) === FULL_HAND
const needsWin = computed(() => !apart.value)
const note = computed(() => {
  if (winPiece.value && apart.value?.hand !== handText.value)
    return message('calculators.win.setApart', { tile: winPiece.value })
  if (!needsWin.value) return undefined
  const typed = winText.value.trim()
  return typed ? message('calculators.win.notHeld', { typed }) : message('calculators.win.whichWon')
})
const whole = computed(
  () =>
    hand.value && handOf([...piecesOf(hand.value), ...(winPiece.value ? [winPiece.value] : [])], hand.value),
)
const ways = computed(() => optionsOf([false, true], (tsumo) => capital(winName(tsumo))))

const textOf = (piece: Piece): string => formatHand(handOf([piece]))

function without(from: Hand, piece: Piece): Hand {
  const pieces = piecesOf(from)
  return handOf(pieces.toSpliced(pieces.map(textOf).indexOf(textOf(piece)), 1), from)
}

function pick(piece: Piece): void {
  const winning = needsWin.value ? piece : winPiece.value
  analysed.change({ hand: formatHand(without(hand.value!, piece)), ...(winning && { win: textOf(winning) }) })
}

/** The builder sees the winning tile as part of the hand. With none yet, the fourteenth tile becomes it. */
function build({ hand: built }: { hand?: Hand }): void {
  if (!built) return
  const added = piecesOf(piecesOf(whole.value!).reduce(without, built))[0]
  const winning = winPiece.value ?? (isFull(built) ? added : undefined)
  analysed.change(
    winning
      ? { hand: formatHand(without(built, winning)), win: textOf(winning) }
      : { hand: formatHand(built) },
  )
  if (isFull(built)) isBuilding.value = false
}

const addJoker = (id: JokerId): void =>
  build({ hand: { ...whole.value!, jokers: [...whole.value!.jokers, id] } })

function clear(): void {
  analysed.clear()
  isBuilding.value = true
}
</script>

<template>
  <section class="card stack" :aria-label="t('calculators.win.title')">
    <div class="row inputs">
      <HandField :placeholder="t('calculators.win.example')" @input="isBuilding = false" />
      <label class="field win">
        <span>{{ t('calculators.win.tile') }}</span>
        <input
          v-model="analysed.fields.win"
          class="input"
          :placeholder="winHint"
          :aria-invalid="!typedHand(winText)"
        />
      </label>
      <div class="field">
        <span>{{ t('calculators.win.by') }}</span>
        <SegmentedControl v-model="analysed.fields.tsumo" :label="t('calculators.win.by')" :options="ways" />
      </div>
      <button class="button" :aria-expanded="isBuilding" @click="isBuilding = !isBuilding">
        <LayoutGrid /> {{ t(isBuilding ? 'analyse.input.hideTiles' : 'analyse.input.pickTiles') }}
      </button>
      <button
        v-if="takesJokers"
        class="button"
        :aria-expanded="picksJokers"
        @click="picksJokers = !picksJokers"
      >
        <Sparkles /> {{ t(picksJokers ? 'analyse.input.hideJokers' : 'analyse.input.pickJokers') }}
      </button>
    </div>
    <HandBuilder v-if="isBuilding && whole" :hand="whole" :rules @edit="build" />
    <JokerPicker
      v-if="picksJokers && whole"
      class="picker"
      :hand="whole"
      :rules
      :verb="t('analyse.input.addJoker')"
      @pick="addJoker"
    />
    <div v-if="hand && handText.trim()" class="felt stack tight tiles" data-testid="entered-hand">
      <div class="row spread">
        <p class="small" :class="{ muted: !note }" role="status">
          <SentenceText :of="note ?? message('analyse.input.clickToRemove')" />
        </p>
        <button class="button quiet" @click="clear"><Eraser /> {{ t('analyse.input.clear') }}</button>
      </div>
      <HandTiles
        :hand
        :extra="
          winPiece && { ...winPiece, caption: t('winNames.caption', { tsumo: analysed.position.tsumo }) }
        "
        :largest="44"
        pickable
        @pick="pick"
      />
    </div>
    <slot :jokers="whole?.jokers ?? []" :picks-jokers />
  </section>
</template>

<style scoped>
.inputs {
  align-items: flex-end;
}

.picker {
  --picker-tile: 34px;
}

.win {
  width: 110px;
}

.tiles {
  padding: 6px 14px 22px;
}
</style>
