/** A game, a player's result and a win, each in a few words. */
import { dateText } from '@renderer/composables/display'
import type { GameSummary, LoggedWin } from '@shared/app/games'
import { placeAmong, type Seat } from '@shared/mahjong/game'
import { t } from '@shared/text'
import { message, type Catalogue, type Message } from '@shared/text/message'
import { seatName } from '@shared/text/names'

function roomName(room: string): Message {
  if (room.startsWith('L')) return message('gameList.lobby', { number: room.slice(1) })
  return message(`gameList.rooms.${room as keyof Catalogue['gameList']['rooms']}`)
}

/** A Tenhou room is stored by a short name, such as 鳳南, or L1234南 for a private lobby. */
export function gameTitle({ title, source }: GameSummary): string {
  const named = title.replace(/^([般上特鳳祝]|L\d+)([東南])(?=, |$)/, (_, room: string, wind) =>
    t('gameList.room', { room: roomName(room), wind: message(wind === '南' ? 'winds.S' : 'winds.E') }),
  )
  return named || source || t('gameList.untitled')
}

export const placeText = (scores: number[], seat: Seat): string =>
  t('gameList.place', { place: placeAmong(scores, seat) })

export const dayText = ({ day, isDayOfImport }: GameSummary): string =>
  isDayOfImport ? t('gameList.imported', { date: dateText(day) }) : dateText(day)

export function winText(names: string[], { seat, from }: LoggedWin): string {
  const player = seatName(names, seat)
  return seat === from
    ? t('gameTable.steps.tsumo', { player })
    : t('gameTable.steps.ron', { player, discarder: seatName(names, from) })
}
