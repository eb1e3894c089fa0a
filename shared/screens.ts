/** The screens of the sidebar and of the Go menu, in order. Ctrl and a screen's place, from 1, goes to it. */
export const SCREENS = [
  { path: '/practice', label: 'Practice' },
  { path: '/review', label: 'Review' },
  { path: '/analyse', label: 'Analyse' },
  { path: '/games', label: 'My games' },
  { path: '/progress', label: 'Progress' },
  { path: '/learn', label: 'Learn' },
  { path: '/settings', label: 'Settings' },
] as const

export type ScreenPath = (typeof SCREENS)[number]['path']
