import type { FuReason } from './score'

export const FU_NAMES: Record<FuReason, string> = {
  base: 'Any win',
  'seven-pairs': 'Seven pairs',
  'closed-discard': 'Closed hand won on a discard',
  'self-draw': 'Self-draw',
  'pinfu-self-draw': 'Self-draw with pinfu',
  'closed-wait': 'Closed wait',
  'edge-wait': 'Edge wait',
  'single-wait': 'Single wait',
  'dragon-pair': 'Pair of dragons',
  'seat-wind-pair': 'Pair of the seat wind',
  'round-wind-pair': 'Pair of the round wind',
  'double-wind-pair': 'Pair of the seat and round wind',
  'open-triplet': 'Open triplet',
  'discard-triplet': 'Triplet finished by the discard',
  'joker-triplet': 'Triplet opened by its joker',
  'concealed-triplet': 'Concealed triplet',
  'open-quad': 'Open quad',
  'concealed-quad': 'Concealed quad',
}
