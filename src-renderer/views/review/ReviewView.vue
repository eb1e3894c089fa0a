<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { useNotebook } from '@renderer/stores/notebook'
import { useReview } from '@renderer/stores/review'
import { useSession } from '@renderer/stores/session'
import AttemptItem from '../session/AttemptItem.vue'

const review = useReview()
const notebook = useNotebook()
const session = useSession()

void notebook.load()
</script>

<template>
  <div class="stack">
    <header class="row spread">
      <h1>Review</h1>
      <button v-if="review.queue?.due" class="button primary" @click="session.start({ source: 'review' })">
        <RotateCcw /> Review {{ review.queue.due }} due
      </button>
    </header>
    <ul class="stack tight">
      <AttemptItem
        v-for="item in notebook.page?.items"
        :key="item.id"
        :attempt="{ ...item.question, ...item.first }"
        :explained="notebook.opened?.id === item.id ? notebook.opened : undefined"
        @toggle="notebook.toggle(item.id)"
      >
        <template #actions>
          <button class="button" @click="session.start({ source: 'notebook', itemIds: [item.id] })">
            <RotateCcw /> Retry
          </button>
        </template>
      </AttemptItem>
    </ul>
  </div>
</template>
