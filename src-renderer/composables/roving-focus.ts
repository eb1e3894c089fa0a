import { onMounted, onUpdated, type Ref } from 'vue'
import { useKeys } from './keys'

function nearestInNextRow(buttons: HTMLElement[], from: HTMLElement, step: number): HTMLElement | undefined {
  const origin = from.getBoundingClientRect()
  const distances = buttons.map((button) => {
    const { left, top } = button.getBoundingClientRect()
    const down = (top - origin.top) * step
    return down > origin.height / 2 ? down * 100 + Math.abs(left - origin.left) : Infinity
  })
  const least = Math.min(...distances)
  return least === Infinity ? undefined : buttons[distances.indexOf(least)]
}

/**
 * Makes the buttons in `container` one stop for Tab, with the arrows moving among them.
 * While `fromAnywhere` holds, an arrow also brings the focus in.
 */
export function useRovingFocus(
  container: Readonly<Ref<HTMLElement | null>>,
  fromAnywhere: () => boolean,
): void {
  const buttons = (): HTMLElement[] => [
    ...(container.value?.querySelectorAll<HTMLElement>('button:enabled') ?? []),
  ]

  function keepOneTabStop(): void {
    const all = buttons()
    const stop = all.find((button) => button === document.activeElement) ?? all[0]
    for (const button of all) button.tabIndex = button === stop ? 0 : -1
  }

  useKeys((key) => {
    const all = buttons()
    const index = all.findIndex((button) => button === document.activeElement)
    if (!key.startsWith('arrow') || (index < 0 && !fromAnywhere())) return false
    const step = key === 'arrowright' || key === 'arrowdown' ? 1 : -1
    let target
    if (index < 0) target = all.at(step > 0 ? 0 : -1)
    else if (key === 'arrowleft' || key === 'arrowright') target = all.at((index + step) % all.length)
    else target = nearestInNextRow(all, all[index]!, step)
    target?.focus()
    return target !== undefined
  }, container)

  onMounted(() => {
    container.value?.setAttribute('data-roving', '')
    container.value?.addEventListener('focusin', keepOneTabStop)
    keepOneTabStop()
  })
  onUpdated(keepOneTabStop)
}
