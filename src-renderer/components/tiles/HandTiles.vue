<script setup lang="ts">
/**
 * A hand on one line, its tiles as large as fit, up to `largest` or `--largest-tile`. It knows no rules: it reports
 * what is picked. With a `parting`, its tiles slide into their blocks within `--room-to-part` tile widths.
 */
import { computed } from 'vue'
import {
  northsOf,
  pieceKey,
  piecesOf,
  type Hand,
  type JokerId,
  type Meld,
  type Piece,
} from '@shared/mahjong/hand'
import { outlookKey } from '@shared/mahjong/outlook'
import { kindOf, sortTiles, type Kind, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import BlockName from './BlockName.vue'
import MeldTiles from './MeldTiles.vue'
import TileButton from './TileButton.vue'
import TileFace from './TileFace.vue'
import { blocksOf, type BlockCaption, type Parting } from './blocks'
import type { Label } from './marks'

const props = withDefaults(
  defineProps<{
    hand: Hand
    pickable?: boolean
    /** By piece key, or `0m` for a red five itself. Of several copies, the last is marked. */
    labels?: Record<string, Label>
    /** By piece key: a short figure over each tile, such as its risk. */
    figures?: Record<string, string>
    /** The tile or joker of the hand that has just come. It lies apart, after the rest. */
    drawn?: Tile | JokerId
    /** A piece set apart at the end, such as the winning one. */
    extra?: Piece & { caption: string }
    /** The kind whose copies are gold. */
    wild?: Kind
    parting?: Parting
    largest?: number
    align?: 'center' | 'start'
  }>(),
  { align: 'center' },
)
defineEmits<{ pick: [piece: Piece] }>()

const GAP = 0.3
/** Norths that are set aside lie smaller, since they are no part of the hand. */
const NORTH_WIDTH = 0.7

const places = computed(() => {
  const pieces = piecesOf(props.hand)
  const drawnAt = pieces.findLastIndex(
    (piece) => ('tile' in piece ? piece.tile : piece.joker) === props.drawn,
  )
  if (drawnAt >= 0) pieces.push(...pieces.splice(drawnAt, 1))
  const firstJoker = pieces.findIndex((piece) => 'joker' in piece)
  const keys = pieces.map((piece) => (props.labels?.[outlookKey(piece)] ? outlookKey : pieceKey)(piece))
  const held = pieces.map((piece, index) => {
    const label = keys.lastIndexOf(keys[index]!) === index ? props.labels?.[keys[index]!] : undefined
    return {
      piece: 'tile' in piece && kindOf(piece.tile) === props.wild ? { ...piece, gold: true } : piece,
      ...label,
      raised: !!label,
      apart: index > 0 && (index === firstJoker || (drawnAt >= 0 && index === pieces.length - 1)),
      pickable: props.pickable,
    }
  })
  if (!props.extra) return held
  const { caption, ...piece } = props.extra
  const mark = props.parting && ('drawn' as const)
  return [...held, { piece, caption, mark, raised: false, apart: true, pickable: false }]
})

const gapsUpTo = (place: number): number =>
  places.value.slice(0, place + 1).filter(({ apart }) => apart).length

/** The hand's length in tile widths. */
const span = computed(() => {
  const { melds, norths = 0 } = props.hand
  const sets = melds.reduce((sum, meld) => sum + meld.tiles.length + (meld.concealed ? 0 : 0.4) + GAP, 0)
  return places.value.length + sets + (norths && norths * NORTH_WIDTH + 2 * GAP) + gapsUpTo(Infinity) * GAP
})

const blocks = computed(() => {
  const pieces = places.value.map(({ piece }) => piece)
  return props.parting ? blocksOf(pieces, props.parting, props.extra && pieces.length - 1) : []
})

/** By place: how far the piece slides, and the block that it begins. The line itself does not move. */
const moves = computed(() => {
  const order = blocks.value.flatMap((block) => block.places)
  return places.value.map((_, place) => {
    const index = blocks.value.findIndex((block) => block.places.includes(place))
    const block = blocks.value[index]
    if (!block) return undefined
    return {
      style: { '--places': order.indexOf(place) - place, '--gaps': gapsUpTo(place) * GAP, '--block': index },
      begins: block.places[0] === place ? block : undefined,
    }
  })
})

function captionOf({ tiles }: Meld): BlockCaption | undefined {
  const { groups = [], captions = [] } = props.parting ?? {}
  const key = (set: Tile[]): string => sortTiles(set).map(kindOf).join()
  return captions[
    groups.findIndex(({ meld, slots }) => meld && key(slots.map(({ tile }) => tile)) === key(tiles))
  ]
}
</script>

<template>
  <div class="fit">
    <div
      class="hand"
      :class="{ parted: parting }"
      :style="{
        '--largest-tile': largest && `${largest}px`,
        '--span': span || 1,
        '--all-gaps': gapsUpTo(Infinity) * GAP,
        '--partings': Math.max(1, blocks.length - 1),
        justifyContent: align,
      }"
      role="group"
      :aria-label="t('tileLabels.hand')"
    >
      <span
        v-for="(place, index) in places"
        :key="index"
        class="place"
        :class="{ apart: place.apart, raised: place.raised }"
        :style="moves[index]?.style"
      >
        <TileButton
          v-if="place.pickable"
          :piece="place.piece"
          :mark="place.mark"
          @click="$emit('pick', place.piece)"
        />
        <TileFace v-else v-bind="place.piece" :mark="place.mark" />
        <span v-if="figures && index < hand.tiles.length" class="figure" data-testid="tile-figure">{{
          figures[pieceKey(place.piece)]
        }}</span>
        <span v-if="place.caption" class="caption">{{ place.caption }}</span>
        <BlockName :caption="moves[index]?.begins?.caption" :tiles="moves[index]?.begins?.places.length" />
      </span>
      <span v-for="(meld, index) in hand.melds" :key="index" class="place apart set">
        <MeldTiles :tiles="meld.tiles" :concealed="meld.concealed" :taken="meld.taken" />
        <BlockName :caption="captionOf(meld)" />
      </span>
      <span
        v-if="hand.norths"
        class="place set norths"
        :style="{ '--north-width': NORTH_WIDTH }"
        role="group"
        :aria-label="t('tileLabels.norths', { count: hand.norths })"
        data-testid="norths"
      >
        <TileFace v-for="(tile, index) in northsOf(hand)" :key="index" :tile />
        <span class="caption" aria-hidden="true">{{ t('tileLabels.aside') }}</span>
      </span>
    </div>
  </div>
</template>

<style scoped>
.fit {
  container-type: inline-size;
  width: 100%;
}

.hand {
  --tile-width: min(var(--largest-tile, 64px), 100cqw / (var(--span) + var(--room-to-part, 0)) - 2.5px);
  /* In tile widths: the gap between two blocks, and how much longer the hand gets at each end. */
  --parting: min(0.45, (var(--room-to-part, 0) + var(--all-gaps)) / var(--partings));
  --growth: calc((var(--parting) * var(--partings) - var(--all-gaps)) / 2);
  display: flex;
  align-items: flex-end;
  gap: 2px;
}

.place {
  position: relative;
  display: flex;
}

.parted > .place {
  translate: calc(
    var(--places) * (var(--tile-width) + 2px) +
      (var(--block) * var(--parting) - var(--gaps) - var(--growth)) * var(--tile-width)
  );
  transition: translate 260ms ease-out;
}

.parted > .set {
  translate: calc(var(--growth) * var(--tile-width));
}

.apart {
  margin-left: calc(var(--tile-width) * 0.3);
}

.norths {
  --hand-tile: var(--tile-width);
  gap: 1px;
  margin-left: calc(var(--tile-width) * 0.6);
}

.norths > :not(.caption) {
  --tile-width: calc(var(--hand-tile) * var(--north-width));
}

.raised {
  z-index: 1;
}

.raised > :first-child {
  translate: 0 calc(var(--tile-width) * -0.18);
}

.caption,
.figure {
  position: absolute;
  top: calc(100% + 1px);
  left: 50%;
  translate: -50%;
  /* The captions of neighbouring tiles must not run together. */
  font-size: clamp(9px, var(--tile-width) * 0.34, var(--caption-size, 12px));
  font-weight: 700;
  white-space: nowrap;
}

.figure {
  top: auto;
  bottom: calc(100% + var(--tile-width) * 0.26);
  font-size: clamp(9px, var(--tile-width) * 0.3, 15px);
  font-weight: 500;
  line-height: 1;
  /* Over the smallest tiles, neighbouring figures would run together. */
  letter-spacing: min(0px, var(--tile-width) * 0.08 - 2.5px);
}

/* The blocks' names take the place beneath, and beside the Norths so does the winning tile's caption. */
.parted .caption,
.norths .caption {
  top: auto;
  bottom: calc(100% + var(--tile-width) * 0.24);
}
</style>
