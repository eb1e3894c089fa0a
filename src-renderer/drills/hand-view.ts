import type { RouteLocationRaw } from 'vue-router'
import type { HandQuestion } from '@shared/drills/hand-question'
import { positionFields, type PositionRequest } from '@shared/position'

export const studyLink = (position: PositionRequest, more?: Record<string, string>): RouteLocationRaw => ({
  path: '/analyse/hand',
  query: { position: JSON.stringify(positionFields(position)), ...more },
})

/** What every drill about one position has in common. */
export const handView = {
  preview: ({ hand }: HandQuestion) => ({ hand }),
  asText: ({ hand, seen }: HandQuestion) => (seen ? `${hand}\nSeen: ${seen}` : hand),
  analyseLink: studyLink,
}
