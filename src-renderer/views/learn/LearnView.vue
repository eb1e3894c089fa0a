<script setup lang="ts">
import { useRoute, useRouter } from 'vue-router'
import { useShortcuts } from '@renderer/composables/keys'
import { useSession } from '@renderer/stores/session'

const route = useRoute()
const router = useRouter()
const session = useSession()

/** The screen whose explanation led here, if one did. */
const { from } = route.query

function goBack(): Promise<unknown> {
  if (typeof from === 'string') return router.push(from)
  return router.push(session.isUnderWay ? '/session' : '/learn')
}

useShortcuts({ escape: goBack })
</script>

<template>
  <RouterView :key="route.path" />
</template>
