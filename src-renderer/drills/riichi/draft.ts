import { useDraft } from '@renderer/composables/draft'
import type { AnswerOf } from '@shared/drills'

interface Halves {
  plan?: 'riichi' | 'quiet'
  tile?: string
}

/** An answer is a plan and a tile, which the panel and the felt take in either order. The second one sends it. */
export function useHalves(send: (answer: AnswerOf<'riichi'>) => void) {
  const halves = useDraft<Halves>('halves', {})
  function choose(half: Halves): void {
    const { plan, tile } = { ...halves.value, ...half }
    // The plan stays chosen, so that a tile that is refused can be followed by another.
    halves.value = plan ? { plan } : { tile }
    if (plan && tile) send({ action: plan === 'riichi' ? `riichi ${tile}` : tile })
  }
  return { halves, choose }
}
