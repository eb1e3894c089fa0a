import type { RouteLocationRaw } from 'vue-router'
import type { Analysed } from '@renderer/stores/analysed'
import { positionAtTable } from '@renderer/stores/table-position'
import type { TableText } from '@shared/drills/table'
import type { OutlookRequest } from '@shared/mahjong/outlook'
import type { OwnStanding } from '@shared/mahjong/standing'

/** Opens a position on a tab of Analyse. The tab takes what else it knows of, such as the outlook's draws. */
export const analyseLink = (
  tab: 'coach' | 'hand' | 'score' | 'payments' | 'flowers',
  position: Partial<Analysed>,
): RouteLocationRaw => ({
  path: `/analyse/${tab}`,
  query: { open: JSON.stringify(position) },
})

export const studyLink = (position: Partial<Analysed>): RouteLocationRaw => analyseLink('hand', position)

/** Opens the coach's view of a table. `study` is what the Hand tab takes besides. */
export const coachLink = (
  table: TableText,
  study?: Pick<OutlookRequest, 'draws' | 'exchanges'>,
): RouteLocationRaw => analyseLink('coach', { ...study, ...positionAtTable(table), openedFrom: table })

export const lastRoundLink = (standing: OwnStanding): RouteLocationRaw => ({
  path: '/analyse/last-round',
  query: { standing: JSON.stringify(standing) },
})
