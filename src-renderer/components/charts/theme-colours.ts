import { onScopeDispose, ref } from 'vue'

/** A canvas cannot read CSS variables. This works them out, and again when the theme changes. */
export function useThemeColours(): (colour: string) => string {
  const changes = ref(0)
  const changed = (): void => void changes.value++
  const observer = new MutationObserver(changed)
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] })
  const system = matchMedia('(prefers-color-scheme: dark)')
  system.addEventListener('change', changed)
  onScopeDispose(() => {
    observer.disconnect()
    system.removeEventListener('change', changed)
  })

  return (colour) => {
    void changes.value
    const probe = document.body.appendChild(document.createElement('span'))
    probe.style.color = colour
    const { color } = getComputedStyle(probe)
    probe.remove()
    return color
  }
}
