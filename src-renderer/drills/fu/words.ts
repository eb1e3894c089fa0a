import type { FuPart } from '@shared/drills/fu'

export const partName = (part: FuPart): string =>
  typeof part === 'number' ? `Group ${part + 1}` : { wait: 'Wait', win: 'Win' }[part]
