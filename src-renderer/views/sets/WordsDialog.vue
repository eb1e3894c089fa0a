<script setup lang="ts">
/** The title and description of a set. Without one, it makes a new set. */
import { ref } from 'vue'
import { useSets } from '@renderer/stores/sets'
import { MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH, type SetSummary } from '@shared/app/sets'
import type { Result } from '@shared/result'
import { t } from '@shared/text'
import FormDialog from './FormDialog.vue'

const props = defineProps<{ set?: SetSummary }>()

const sets = useSets()
const title = ref(props.set?.title ?? '')
const description = ref(props.set?.description ?? '')

async function send(): Promise<Result<unknown>> {
  const words = { title: title.value, description: description.value.trim() }
  if (props.set) return sets.describe(props.set.id, words)
  const created = await sets.create(words)
  if (created.ok) await sets.goTo(created.value)
  return created
}
</script>

<template>
  <FormDialog
    :title="t(set ? 'sets.words.edit' : 'sets.create')"
    :action="t(set ? 'sets.words.save' : 'sets.words.create')"
    :disabled="!title.trim()"
    :send
  >
    <label class="field">
      <span>{{ t('sets.words.title') }}</span>
      <input v-model="title" class="input" :maxlength="MAX_TITLE_LENGTH" />
    </label>
    <label class="field">
      <span>{{ t('sets.words.description') }}</span>
      <textarea v-model="description" class="input" rows="3" :maxlength="MAX_DESCRIPTION_LENGTH" />
    </label>
  </FormDialog>
</template>
