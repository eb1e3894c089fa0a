import type { LoggedWin } from '@shared/app/games'
import type { ReadyMade } from '@shared/drills/question'
import { SCORE_STEPS } from '@shared/drills/scoring'
import type { RoundName } from '@shared/mahjong/game'

export const winQuestion = ({ request }: LoggedWin, { number, honba }: RoundName): ReadyMade => ({
  kind: 'score',
  body: { ...request, asks: SCORE_STEPS },
  origin: { number, honba },
})
