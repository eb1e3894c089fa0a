<script setup lang="ts">
/** The sort of decision that a key moment was, in the colour of its verdict. */
import type { KeyMoment } from '@shared/app/games'
import { say } from '@shared/text'
import { momentTag } from '@shared/text/game-story'
import VerdictLabel from '../session/VerdictLabel.vue'

defineProps<{ moment: KeyMoment }>()
</script>

<template>
  <VerdictLabel :verdict="moment.shortfall?.verdict ?? 'best'" :text="say(momentTag(moment))" pill />
</template>
