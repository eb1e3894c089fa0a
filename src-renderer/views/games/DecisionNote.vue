<script setup lang="ts">
/** The verdict on one of the player's own discards, and under threat the safety of `tile`. */
import { ListPlus, Search } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import SafetyList from '@renderer/components/defence/SafetyList.vue'
import ChoiceRows from '@renderer/components/games/ChoiceRows.vue'
import { answeredMistake, lossText } from '@renderer/components/games/review'
import VerdictLabel from '@renderer/components/session/VerdictLabel.vue'
import TileRow from '@renderer/components/tiles/TileRow.vue'
import { useShortcuts } from '@renderer/composables/keys'
import { coachLink } from '@renderer/drills/analyse-link'
import { useGame } from '@renderer/stores/game'
import { useReview } from '@renderer/stores/review'
import type { Step } from '@shared/app/games'
import type { GameOrigin } from '@shared/drills/question'
import { kindOf, type Tile } from '@shared/mahjong/tiles'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import { seatName } from '@shared/text/names'

const props = defineProps<{
  decision: NonNullable<Step['decision']>
  tile: Tile
  names: string[]
  origin: GameOrigin
}>()

const router = useRouter()
const store = useGame()
const queue = useReview()

const verdict = computed(() => {
  if (props.decision.forced) return t('gameReview.decision.forced')
  if (!store.review) return t('gameReview.decision.notJudged')
  return t(store.excuse ? `gameReview.excuses.${store.excuse}` : 'gameReview.decision.sound')
})

const threats = computed(() =>
  props.decision.threats.map(({ seat, safety }) => ({
    seat,
    safe: safety.filter(({ open }) => !open.length).map(({ tile }) => tile),
    chosen: safety.find(({ tile }) => tile === kindOf(props.tile))!,
  })),
)

const canBeAsked = computed(() => !!store.review && store.mistake?.drillable !== false)

/** The drill counts speed alone, so it must not pass for a verdict on a sound discard. */
const hasOtherAims = computed(() => !store.mistake && (!!store.excuse || threats.value.length > 0))

function send(): void {
  const origin = { ...props.origin, ...(hasOtherAims.value && { speedOnly: true }) }
  const plain = { kind: 'discard', body: props.decision.position, origin } as const
  if (canBeAsked.value) void queue.add(store.mistake ? answeredMistake(store.game!, store.mistake) : plain)
}

const analyseLink = computed(() => coachLink(props.decision.table, props.decision.study))

useShortcuts({ r: send, a: () => router.push(analyseLink.value) })
</script>

<template>
  <template v-if="store.mistake">
    <h3><VerdictLabel verdict="mistake" /> {{ lossText(store.mistake) }}</h3>
    <ChoiceRows :mistake="store.mistake" />
    <p v-if="!store.mistake.drillable" class="muted small">{{ t('gameReview.mistake.notDrilled') }}</p>
  </template>
  <p v-else class="muted">{{ verdict }}</p>
  <div v-for="{ seat, safe, chosen } in threats" :key="seat" class="stack tight threat" data-testid="threat">
    <h3>
      <SentenceText
        :of="
          message('gameReview.decision.against', {
            tile: { tile: chosen.tile },
            player: seatName(names, seat),
          })
        "
      />
    </h3>
    <SafetyList :safety="chosen" />
    <p class="small muted">
      <SentenceText v-if="safe.length" :of="message('gameReview.decision.safe')">
        <template #tiles><TileRow :tiles="safe" /></template>
      </SentenceText>
      <template v-else>{{ t('gameReview.decision.noneSafe') }}</template>
    </p>
  </div>
  <p v-if="threats.length" class="small muted">{{ t('gameReview.decision.pickAnother') }}</p>
  <div class="row actions">
    <button v-if="canBeAsked" class="button quiet" @click="send">
      <ListPlus /> {{ t(hasOtherAims ? 'gameReview.decision.reviewForSpeed' : 'gameReview.sendToReview') }}
    </button>
    <RouterLink class="button quiet" :to="analyseLink"
      ><Search /> {{ t('gameReview.decision.analyse') }}</RouterLink
    >
  </div>
</template>

<style scoped>
.threat {
  --tile-width: 22px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}

.actions {
  gap: 2px;
  margin-inline: -8px;
}
</style>
