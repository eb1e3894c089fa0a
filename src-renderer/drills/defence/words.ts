import type { DefenceQuestion } from '@shared/drills/defence'
import { shortTileName } from '@shared/tile-names'
import { windKind, type Wind } from '@shared/tiles'

export const windName = (wind: Wind): string => shortTileName(windKind(wind))

export function seatName(wind: Wind, { seat, riichi }: DefenceQuestion): string {
  if (wind === riichi) return `${windName(wind)}, in riichi`
  return wind === seat ? `${windName(wind)} (you)` : windName(wind)
}
