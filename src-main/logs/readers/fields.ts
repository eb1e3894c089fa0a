/** Checks of the fields that every format has. */
import { z } from 'zod'
import { MAX_NAME_LENGTH } from '@shared/app/games'
import { bySeatSchema } from '@shared/mahjong/game'
import { MAX_COUNTERS } from '@shared/mahjong/riichi/request'
import { MAX_SCORE } from '@shared/mahjong/standing'
import { refuse } from '@shared/result'
import type { Message } from '@shared/text/message'
import { badLog } from '../fault'
import { LAST_ROUND_NUMBER, MAX_ROUNDS } from '../game'

export const roundNumberSchema = z.int().min(0).max(LAST_ROUND_NUMBER)
export const counterSchema = z.int().min(0).max(MAX_COUNTERS)
export const scoresSchema = bySeatSchema(z.int().min(-MAX_SCORE).max(MAX_SCORE))

/** `part` names what is checked, such as "Line 3". */
export function checked<T>(schema: z.ZodType<T>, value: unknown, part: Message): T {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const field = parsed.error.issues[0]!.path.find((key) => typeof key === 'string')
  return field ? badLog('logFile.invalidField', { part, field }) : badLog('logFile.invalid', { part })
}

/** Control characters could redraw a terminal, and direction marks the text around them. */
export const printable = (text: unknown): string =>
  typeof text === 'string'
    ? text
        .slice(0, MAX_NAME_LENGTH)
        .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
        .trim()
    : ''

export const namesFrom = (names: unknown): string[] =>
  [0, 1, 2, 3].map((seat) => (Array.isArray(names) ? printable(names[seat]) : ''))

const lobbySchema = z.union([z.number(), z.string().transform(Number)]).pipe(z.int().min(0))

/**
 * A room of Tenhou's as a title stores it, such as 鳳南: the room's own sign, or 祝 for one with chips, or the number of
 * a private lobby, and then the last wind.
 */
export function tenhouRoom(sign: string, lobby: unknown, wind: string): string {
  const number = lobbySchema.safeParse(lobby).data
  return (number ? `L${number}` : sign) + wind
}

export const MAX_GAMES = 5000

export function checkGameCount(count: number): void {
  if (count > MAX_GAMES) refuse('too-large', 'logFile.tooManyGames', { most: MAX_GAMES })
}

export function checkRoundCount(count: number): void {
  if (count > MAX_ROUNDS) refuse('too-large', 'logFile.tooManyRounds', { most: MAX_ROUNDS })
}
