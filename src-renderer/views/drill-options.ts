import { DRILL_KINDS, specOf } from '@shared/drills'

/** The choices of a filter by drill. */
export const DRILL_OPTIONS = [
  { value: undefined, label: 'All drills' },
  ...DRILL_KINDS.map((value) => ({ value, label: specOf(value).title })),
]
