<script setup lang="ts" generic="Scored extends WinDoubts">
/** A calculator's answer, which the slot draws, or why there is none. `quad` is the game's word for one. */
import FailureNotice from '@renderer/components/controls/FailureNotice.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { WinDoubts } from '@shared/app/study'
import type { Result } from '@shared/result'
import { say } from '@shared/text'
import { message } from '@shared/text/message'
import FuritenNote from '../FuritenNote.vue'
import WarningNote from '../WarningNote.vue'

defineProps<{ result: Result<Scored>; quad: 'quad' | 'kong' }>()
defineSlots<{ default(props: { scored: Scored }): unknown }>()
</script>

<template>
  <section v-if="result.ok" class="card stack" data-testid="scored">
    <WarningNote v-if="result.value.unrobbable?.length">
      <SentenceText
        :of="
          message(`calculators.unrobbable.${quad}`, {
            tiles: { or: result.value.unrobbable.map((tile) => ({ tile })) },
          })
        "
      />
    </WarningNote>
    <FuritenNote :waits="result.value.furiten" />
    <slot :scored="result.value" />
  </section>
  <!-- A hand that is still being entered is no fault, so its message is quiet. -->
  <p v-else-if="result.error.code === 'bad-size'" class="card muted" role="status">{{ say(result.error) }}</p>
  <FailureNotice v-else :message="say(result.error)" />
</template>
