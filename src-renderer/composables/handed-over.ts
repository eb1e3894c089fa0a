import { watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import type { z } from 'zod'

/** Takes what a link has put in the query as JSON, once. */
export function useHandedOver<T>(name: string, schema: z.ZodType<T>, take: (value: T) => void): void {
  const route = useRoute()
  const router = useRouter()
  watch(
    () => route.query[name],
    (text) => {
      if (typeof text !== 'string') return
      take(schema.parse(JSON.parse(text)))
      void router.replace({ query: {} })
    },
    { immediate: true },
  )
}
