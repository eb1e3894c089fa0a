<script setup lang="ts">
/** Puts the problem that another screen has offered into one of the player's sets. */
import { computed, ref } from 'vue'
import SelectField from '@renderer/components/controls/SelectField.vue'
import SentenceText from '@renderer/components/controls/SentenceText.vue'
import { useSets } from '@renderer/stores/sets'
import { MAX_TITLE_LENGTH } from '@shared/app/sets'
import type { Result } from '@shared/result'
import { t } from '@shared/text'
import { message } from '@shared/text/message'
import CommentField from './CommentField.vue'
import FormDialog from './FormDialog.vue'
import ProblemTiles from './ProblemTiles.vue'
import { answerIn } from './problem-parts'

const sets = useSets()
const { problem, ownAnswer } = sets.offered!
const own = computed(() => sets.list?.filter(({ origin }) => origin === 'own') ?? [])
const options = computed(() => [
  ...own.value.map(({ id, title }) => ({ value: id, label: title })),
  { value: '', label: t('setEditor.addTo.newSet') },
])
const id = ref((own.value.find((set) => set.id === sets.lastAddedTo) ?? own.value[0])?.id ?? '')
const title = ref('')
const comment = ref(problem.comment ?? '')
const usesAnswer = ref(false)

async function send(): Promise<Result<unknown>> {
  if (!id.value) {
    const created = await sets.create({ title: title.value, description: '' })
    if (!created.ok) return created
    await sets.load()
    id.value = created.value
  }
  return sets.add(id.value, [
    {
      ...problem,
      comment: comment.value.trim() || undefined,
      ...(usesAnswer.value && { answer: { ...ownAnswer } }),
    },
  ])
}
</script>

<template>
  <FormDialog
    :title="t('setEditor.addTo.title')"
    :action="t('setEditor.addTo.add')"
    :width="600"
    :disabled="!id && !title.trim()"
    :send
    @close="sets.offered = undefined"
  >
    <ProblemTiles
      :kind="problem.kind"
      :body="problem.question"
      :authored="{ answer: usesAnswer ? undefined : problem.answer }"
      :largest="36"
    />
    <SelectField v-if="own.length" v-model="id" :label="t('setEditor.addTo.set')" :options />
    <label v-if="!id" class="field">
      <span>{{ t('setEditor.addTo.newTitle') }}</span>
      <input v-model="title" class="input" :maxlength="MAX_TITLE_LENGTH" />
    </label>
    <CommentField v-model="comment" />
    <label v-if="ownAnswer">
      <input v-model="usesAnswer" type="checkbox" />
      <SentenceText
        :of="message('setEditor.addTo.useAnswer', { answer: answerIn(problem.kind, ownAnswer) })"
      />
    </label>
  </FormDialog>
</template>

<style scoped>
[type='checkbox'] {
  margin-right: 8px;
}
</style>
