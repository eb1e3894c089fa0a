import { Check, EqualApproximately, OctagonX, X } from '@lucide/vue'
import type { Component } from 'vue'
import type { Verdict } from '@shared/drills/spec'

export const VERDICT_LOOKS: Record<Verdict, { name: string; icon: Component; colour: string }> = {
  best: { name: 'Best', icon: Check, colour: 'var(--best)' },
  close: { name: 'Close', icon: EqualApproximately, colour: 'var(--close)' },
  mistake: { name: 'Mistake', icon: X, colour: 'var(--mistake)' },
  blunder: { name: 'Blunder', icon: OctagonX, colour: 'var(--blunder)' },
}
