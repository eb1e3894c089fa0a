<script setup lang="ts">
/** Why a discard counts as right though another is wider. */
import { computed } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import ChoiceBars from '@renderer/components/session/ChoiceBars.vue'
import { SOUND_DRAWS, type SoundDiscard } from '@shared/drills/discards'
import { formatChance, formatExpected } from '@shared/mahjong/outlook'
import { t } from '@shared/text'
import { message, sentences, type Message } from '@shared/text/message'
import { named } from '../outlook/trade'
import { inSentence } from './reason'

defineOptions({ inheritAttrs: false })
const props = defineProps<{ sound: SoundDiscard }>()

function merit({ widest, gains, lead }: SoundDiscard): Message {
  if (widest.noWin) return message(`soundDiscard.noWin.${widest.noWin}`)
  return gains.length
    ? message('soundDiscard.gains', { gains: named(gains) })
    : message(`soundDiscard.leads.${lead}`)
}

const reason = computed(() => {
  const { own, widest } = props.sound
  const piece = inSentence(widest.piece)
  const count =
    own.shanten > widest.shanten
      ? message('soundDiscard.nearer', { piece })
      : message('soundDiscard.wider', { piece, more: widest.left - own.left })
  return sentences(count, merit(props.sound))
})

const bars = computed(() => {
  const { own, widest, lead } = props.sound
  const format = lead === 'win' ? formatChance : formatExpected
  return [own, widest].map((row) => ({
    piece: row.piece,
    best: false,
    yours: row === own,
    value: row[lead]!,
    figure: format(row[lead]!),
  }))
})
</script>

<template>
  <p data-testid="sound"><SentenceText :of="reason" /></p>
  <ChoiceBars :label="t(`soundDiscard.bars.${sound.lead}`)" :bars />
  <p class="muted small"><SentenceText :of="message('soundDiscard.model', { draws: SOUND_DRAWS })" /></p>
</template>
