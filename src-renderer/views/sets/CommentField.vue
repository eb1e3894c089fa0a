<script setup lang="ts">
import { MAX_COMMENT_LENGTH } from '@shared/drills/question'
import { t } from '@shared/text'

const comment = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ t('setEditor.comment') }}</span>
    <textarea v-model="comment" class="input" rows="3" :maxlength="MAX_COMMENT_LENGTH" />
  </label>
</template>
