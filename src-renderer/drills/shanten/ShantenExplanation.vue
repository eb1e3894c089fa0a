<script setup lang="ts">
import { computed } from 'vue'
import AcceptedTiles from '@renderer/components/analysis/AcceptedTiles.vue'
import FormDistances from '@renderer/components/analysis/FormDistances.vue'
import FoldOut from '@renderer/components/controls/FoldOut.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import type { QuestionOf } from '@shared/drills'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import type { Outcome } from '../view'

const props = defineProps<{ question: QuestionOf<'shanten'>; outcome: Outcome<'shanten'> }>()
const explained = computed(() => props.outcome.explanation)
const shanten = computed(() => explained.value.prospect.shanten)

const lacks = computed(() =>
  message('shantenDrill.lacks', {
    form: message(`handForms.${explained.value.nearest.form}`),
    count: shanten.value + 1,
    shanten: message('mahjong.shanten', { shanten: shanten.value }),
  }),
)
</script>

<template>
  <p><SentenceText :of="lacks" /></p>
  <p v-if="explained.wantsFifthCopy">{{ t('shantenDrill.fifthCopy') }}</p>
  <FormDistances :forms="explained.forms" />
  <FoldOut
    :title="
      t(shanten ? 'shantenDrill.wouldAdvance' : 'shantenDrill.wouldWin', { left: explained.prospect.left })
    "
  >
    <AcceptedTiles :accepts="explained.prospect.accepts" />
  </FoldOut>
</template>
