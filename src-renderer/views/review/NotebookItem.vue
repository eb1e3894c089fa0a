<script setup lang="ts">
import { Flag, NotebookPen, Pause, Play, RotateCcw, Star, Trash2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { dateText } from '@renderer/composables/display'
import { useNotebook } from '@renderer/stores/notebook'
import { useReview } from '@renderer/stores/review'
import { captionOf, type ReviewItem } from '@shared/app/review'
import { say, t } from '@shared/text'
import AttemptItem from '../session/AttemptItem.vue'
import NoteField from './NoteField.vue'

const props = defineProps<{ item: ReviewItem }>()

const notebook = useNotebook()
const review = useReview()

const statusText = computed(() => {
  const { status, dueDay } = props.item
  if (status !== 'learning') return t(`notebook.statuses.${status}`)
  return t('notebook.item.due', { days: Math.max(0, dueDay - (review.queue?.today ?? dueDay)) })
})
const origin = computed(() => {
  const { reason, enteredDay, first } = props.item
  const caption = captionOf(props.item)
  return [
    t(`notebook.item.entered.${reason}`, { date: dateText(enteredDay) }),
    caption && say(caption),
    !first && t('notebook.item.unanswered'),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <AttemptItem
    :attempt="{ ...item.question, ...item.first }"
    :explained="notebook.opened?.id === item.id ? notebook.opened.explained : undefined"
    :note="item.note"
    :data-status="item.status"
    @toggle="notebook.toggle(item.id)"
  >
    <template #aside>
      <span class="muted">
        <Flag v-if="item.status === 'flagged'" class="flag" />
        {{ statusText }}
        <Star v-if="item.starred" class="star" role="img" :aria-label="t('notebook.statuses.starred')" />
        <NotebookPen v-if="item.note" role="img" :aria-label="t('notebook.item.hasNote')" />
      </span>
    </template>
    <template #actions>
      <button class="button" @click="notebook.retry([item.id])">
        <RotateCcw /> {{ t('notebook.item.retry') }}
      </button>
    </template>
    <template #details>
      <div class="card stack tight">
        <div class="row spread">
          <p class="muted small">{{ origin }}</p>
          <div class="row tools">
            <button v-if="item.easier" class="button quiet" @click="review.startEasier(item.easier)">
              <Flag /> {{ t('notebook.item.easier') }}
            </button>
            <button
              v-if="item.status !== 'removed'"
              class="button quiet"
              @click="notebook.change(item.id, item.status === 'suspended' ? 'resume' : 'suspend')"
            >
              <template v-if="item.status === 'suspended'"><Play /> {{ t('notebook.item.resume') }}</template>
              <template v-else><Pause /> {{ t('notebook.item.suspend') }}</template>
            </button>
            <button
              class="button quiet"
              @click="notebook.change(item.id, item.status === 'removed' ? 'restore' : 'remove')"
            >
              <template v-if="item.status === 'removed'"><Undo2 /> {{ t('notebook.item.restore') }}</template>
              <template v-else><Trash2 /> {{ t('controls.remove') }}</template>
            </button>
          </div>
        </div>
        <NoteField :note="item.note" @save="notebook.saveNote(item.id, $event)" />
      </div>
    </template>
  </AttemptItem>
</template>

<style scoped>
.flag {
  color: var(--mistake);
}

.star {
  color: var(--close);
  fill: currentColor;
}

.tools {
  gap: 2px;
}
</style>
