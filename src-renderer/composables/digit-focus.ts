import type { Ref } from 'vue'
import { useKeys } from './keys'

/** A digit moves the focus to the element in `container` that has it as `data-value`. */
export function useDigitFocus(container: Readonly<Ref<HTMLElement | null>>, enabled: () => boolean): void {
  useKeys((key) => {
    if (!enabled() || !/^\d$/.test(key)) return false
    const button = container.value!.querySelector<HTMLElement>(`[data-value="${key}"]`)
    // A digit that is no choice must not leave an earlier one to be sent.
    ;(button ?? container.value!).focus({ focusVisible: true })
    return true
  })
}
