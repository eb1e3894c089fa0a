import { onMounted, watch, type Ref } from 'vue'

/**
 * Leads the focus and the scroll through a session: to the top of each new question, and then to its verdict.
 * The getters give the id of what is shown.
 */
export function useSessionFocus(
  root: Readonly<Ref<HTMLElement | null>>,
  question: () => string | undefined,
  verdict: () => string | undefined,
): void {
  function lead(): void {
    const part = root.value?.querySelector<HTMLElement>(
      verdict() ? '[data-part=verdict]' : '[data-part=question]',
    )
    if (!part) return
    // A question that is answered by typing has put the focus in its field.
    const isInField = !verdict() && root.value!.querySelector('input:focus')
    if (!isInField) part.focus({ preventScroll: true })
    if (verdict()) part.querySelector('h2')!.scrollIntoView({ block: 'nearest' })
    else part.closest('main')!.scrollTo(0, 0)
  }

  onMounted(lead)
  watch([question, verdict], lead, { flush: 'post' })
}
