<script setup lang="ts">
/** Changes one problem of the player's own set. */
import { Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useNotices } from '@renderer/stores/notices'
import { useSets } from '@renderer/stores/sets'
import { TYPED_ANSWERS, type ListedProblem, type SetSummary } from '@shared/app/sets'
import type { Result } from '@shared/result'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import CommentField from './CommentField.vue'
import FormDialog from './FormDialog.vue'
import ProblemTiles from './ProblemTiles.vue'
import { answerIn } from './problem-parts'

const props = defineProps<{ set: SetSummary; problem: ListedProblem }>()

const notices = useNotices()
const sets = useSets()
const { answer: old, comment: oldComment = '' } = props.problem.authored ?? {}
const form = TYPED_ANSWERS[props.problem.kind]
const oldText = form && old ? Object.values(old).flat().join(' ') : ''
const answer = ref(oldText)
const keepsAnswer = ref(true)
const comment = ref(oldComment)
const number = ref(props.problem.number)

function send(): Promise<Result<null>> {
  const isChanged = answer.value !== oldText || !keepsAnswer.value
  return sets.edit({
    id: props.set.id,
    problemId: props.problem.id,
    number: number.value,
    comment: comment.value,
    ...(isChanged && { answer: answer.value }),
  })
}

async function remove(): Promise<void> {
  notices.orWarn(await sets.removeProblem(props.set.id, props.problem.id))
}
</script>

<template>
  <FormDialog
    :title="t('setEditor.problem.edit', { number: problem.number })"
    :action="t('sets.words.save')"
    :width="600"
    :send
  >
    <ProblemTiles :kind="problem.kind" :body="problem.body" :largest="36" />
    <div class="row">
      <label class="field">
        <span>{{ t('setEditor.problem.number') }}</span>
        <input v-model="number" class="input" type="number" min="1" :max="set.counts.all" required />
      </label>
      <label v-if="form" class="field">
        <span>{{ t('setEditor.problem.answer') }}</span>
        <input
          v-model="answer"
          class="input"
          maxlength="200"
          :placeholder="t(`setEditor.problem.examples.${form}`)"
        />
      </label>
    </div>
    <p v-if="form" class="muted small">{{ t('setEditor.problem.answerHint') }}</p>
    <label v-else-if="old">
      <input v-model="keepsAnswer" type="checkbox" />
      <SentenceText :of="message('setEditor.problem.keepsAnswer', { answer: answerIn(problem.kind, old) })" />
    </label>
    <CommentField v-model="comment" />
    <template #buttons>
      <button type="button" class="button quiet" @click="remove">
        <Trash2 /> {{ t('setEditor.problem.remove') }}
      </button>
    </template>
  </FormDialog>
</template>

<style scoped>
[type='checkbox'] {
  margin-right: 8px;
}
</style>
