/** Each of these is sent to the page as text, so it may use nothing from outside itself. */

/** Settles once an element that matches has been drawn. */
export async function drawn(selector: string): Promise<void> {
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(check)
    function check() {
      if (!document.querySelector(selector)) return
      observer.disconnect()
      resolve()
    }
    observer.observe(document, { childList: true, subtree: true, attributes: true })
    check()
  })
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
}

/** Answers with the first tile. Gives the milliseconds until the verdict is drawn, and moves on. */
export async function answer(until: typeof drawn): Promise<number> {
  const feedback = '[data-testid=feedback]'
  const tile = `body:not(:has(${feedback})) [data-testid=question] button[data-tile]`
  await until(tile)
  const start = performance.now()
  document.querySelector<HTMLElement>(tile)!.click()
  await until(feedback)
  const time = performance.now() - start
  document.querySelector<HTMLElement>('[data-testid=question] .foot button.primary')!.click()
  return time
}
