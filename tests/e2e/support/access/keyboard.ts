import type { Page } from '@playwright/test'

/** Runs in the page. It notes each stop of the Tab key, until `finish` gives the faults. */
function watchTabs() {
  const scope = document.querySelector('[role=dialog]') ?? document.body
  const controls = [
    ...scope.querySelectorAll<HTMLElement>(
      'a[href], button, input, select, textarea, summary, [tabindex="0"]',
    ),
  ].filter(
    (each) =>
      each.checkVisibility({ visibilityProperty: true }) && !each.matches(':disabled, [role=radiogroup]'),
  )
  const name = (element) =>
    `<${element.localName}> ${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}`
  const before = document.activeElement as HTMLElement
  const reached = new Set<Element>()
  const faults = new Set<string>()

  function hasRing(element: Element): boolean {
    const styles = [getComputedStyle(element), getComputedStyle(element, '::after')]
    if (element.firstElementChild) styles.push(getComputedStyle(element.firstElementChild))
    return styles.some(
      ({ outlineStyle, outlineWidth, outlineColor }) =>
        outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2 && outlineColor !== 'rgba(0, 0, 0, 0)',
    )
  }

  function note(): void {
    const element = document.activeElement!
    if (element === document.body) return
    reached.add(element)
    const { top, bottom, left, right } = element.getBoundingClientRect()
    if (!scope.contains(element)) faults.add(`Tab leaves the dialog for ${name(element)}`)
    if (!hasRing(element)) faults.add(`shows no focus: ${name(element)}`)
    if (bottom <= 0 || right <= 0 || top >= innerHeight || left >= innerWidth)
      faults.add(`is focused out of view: ${name(element)}`)
  }
  // Tab from the last control goes by way of the window, and the focus comes back after the key is up.
  const arrive = () => reached.add(document.activeElement!)
  window.addEventListener('focusin', arrive)
  window.addEventListener('keyup', note, true)

  /** The arrows move within these groups, so that Tab need stop only once in each. */
  const isInReachedGroup = (control: Element) => {
    const group = control.closest('[role=radiogroup], [data-roving]')
    return !!group && [...reached].some((each) => group.contains(each))
  }
  const missed = () =>
    controls.filter((each) => each.isConnected && !reached.has(each) && !isInReachedGroup(each))

  return {
    stops: controls.filter(({ tabIndex }) => tabIndex >= 0).length,
    missed,
    finish() {
      window.removeEventListener('keyup', note, true)
      window.removeEventListener('focusin', arrive)
      before.focus()
      return [...faults, ...missed().map((each) => `Tab never reaches ${name(each)}`)]
    },
  }
}

/** Presses Tab all the way round the page or the open dialog. A trap shows as controls that are never reached. */
export async function keyboardFaults(page: Page): Promise<string[]> {
  const walk = await page.evaluateHandle(watchTabs)
  // A second lap allows for stops that are no controls, such as the window itself.
  for (let lap = 0; lap < 2; lap++) {
    const presses = await walk.evaluate(({ stops, missed }) => (missed().length ? stops + 1 : 0))
    for (let press = 0; press < presses; press++) await page.keyboard.press('Tab')
  }
  return walk.evaluate(({ finish }) => finish())
}
