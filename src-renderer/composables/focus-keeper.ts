import { onBeforeUnmount, onMounted } from 'vue'

const PLACES = 'li, ul, ol, form, section, [role=dialog], main'

function placesAround(element: Element | null): HTMLElement[] {
  const place = element?.parentElement?.closest<HTMLElement>(PLACES)
  return place ? [place, ...placesAround(place)] : []
}

/**
 * When the focused control leaves the page, the focus goes to the nearest part of the page that held it.
 * It would otherwise fall to the body, where a screen reader starts again from the top.
 */
export function useFocusKeeper(): void {
  let focused: Element | undefined
  let places: HTMLElement[] = []

  function remember({ target }: FocusEvent): void {
    if (!(target instanceof Element)) return
    focused = target
    places = placesAround(target)
  }

  function rescue(): void {
    if (document.activeElement !== document.body) return
    const place = places.find(({ isConnected }) => isConnected) ?? document.querySelector('main')!
    if (!place.hasAttribute('tabindex')) place.tabIndex = -1
    place.focus({ preventScroll: true })
  }

  // The wait lets a closing dialog hand the focus back first.
  const observer = new MutationObserver(() => focused?.isConnected === false && setTimeout(rescue))

  onMounted(() => {
    document.addEventListener('focusin', remember)
    observer.observe(document.body, { childList: true, subtree: true })
  })
  onBeforeUnmount(() => {
    document.removeEventListener('focusin', remember)
    observer.disconnect()
  })
}
