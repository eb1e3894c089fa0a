import { ref, watch, type Ref } from 'vue'

const PATIENCE_MS = 300

/** True once `isWaiting` has held for a moment, so that a quick job shows no flicker. */
export function useLate(isWaiting: () => boolean): Ref<boolean> {
  const isLate = ref(false)
  watch(
    isWaiting,
    (waiting, _before, onCleanup) => {
      isLate.value = false
      if (!waiting) return
      const timer = setTimeout(() => (isLate.value = true), PATIENCE_MS)
      onCleanup(() => clearTimeout(timer))
    },
    { immediate: true },
  )
  return isLate
}
