import type { SERVICE_CALLS } from '@shared/ipc'
import type { HandlersOf } from '@shared/ipc/call'
import { analyseService } from './analyse'
import type { Context } from './context'
import { lessonsService } from './lessons'
import { outlookService } from './outlook'
import { gamesService } from './games'
import { practiceService } from './practice'
import { progressService } from './progress'
import { reviewService } from './review'
import { scoringService } from './scoring'
import { settingsService } from './settings'

export const createServices = (context: Context): HandlersOf<typeof SERVICE_CALLS> => ({
  ...settingsService(context),
  ...practiceService(context),
  ...reviewService(context),
  ...progressService(context),
  ...analyseService(context),
  ...scoringService(context),
  ...outlookService(context),
  ...gamesService(context),
  ...lessonsService(context),
})
