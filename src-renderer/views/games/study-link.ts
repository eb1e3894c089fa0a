import type { RouteLocationRaw } from 'vue-router'
import { studyLink } from '@renderer/drills/hand-view'
import type { OutlookRequest } from '@shared/outlook'

/** Opens a game's position in Analyse, with its winds, indicators, discards and draws to come. */
export const gameStudyLink = (study: OutlookRequest): RouteLocationRaw =>
  studyLink(study, { outlook: JSON.stringify(study) })
