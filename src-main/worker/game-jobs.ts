import { createHash } from 'node:crypto'
import { readLogFile } from '@main/files/log-file'
import { readLog, type Replayed } from '@main/logs/read'
import {
  disputeWarnings,
  houseRulesNote,
  lastRoundIn,
  reachesAnEnd,
  replayGame,
} from '@main/logs/replay-game'
import { NO_COACH, reviewDecisions, studyDecision } from '@main/logs/review'
import { stepsOf } from '@main/logs/steps'
import { fingerprintOf, packGame, unpackGame, type StoredGame } from '@main/logs/stored'
import { storyOf } from '@main/logs/story'
import { isCoached, type MoveIndex } from '@shared/app/games'
import type { Seat } from '@shared/mahjong/game'
import { fail, ok, orRefusal, type Result } from '@shared/result'
import type { Message } from '@shared/text/message'

export type LogSource = { path: string } | { text: string }

interface NewGame extends StoredGame {
  id: string
  /** The ids that the game would have if it were cut short after each earlier round. */
  beginnings: string[]
}

/** An id is a hash of the tiles and moves, so the same game has it in any file, and on any computer. */
function identified(replayed: Replayed): NewGame {
  const hash = createHash('sha256')
  const ids = replayed.game.rounds.map((round) =>
    hash
      .update(`${fingerprintOf(round)}\n`)
      .copy()
      .digest('hex')
      .slice(0, 24),
  )
  return { ...packGame(replayed), id: ids.at(-1)!, beginnings: ids.slice(0, -1) }
}

export const GAME_JOBS = {
  readGames(source: LogSource): Result<{ games: NewGame[]; warnings: Message[] }> {
    const content = 'path' in source ? readLogFile(source.path) : ok(source.text)
    const log = content.ok ? readLog(content.value) : content
    return log.ok ? ok({ games: log.value.games.map(identified), warnings: log.value.warnings }) : log
  },

  outlineGame: (stored: StoredGame) =>
    orRefusal(() => {
      const replayed = replayGame(unpackGame(stored))
      const { game, endings } = replayed
      return {
        outline: game.rounds.map(({ number, honba, scores }, at) => ({
          number,
          honba,
          startingScores: scores,
          ending: endings[at]!,
        })),
        lastRound: lastRoundIn(game),
        notes: [...houseRulesNote(game), ...disputeWarnings(replayed)],
      }
    }),

  /** For games whose headers do not say. One that cannot be replayed has no sure end. */
  findCutShort: (games: StoredGame[]): Result<boolean[]> =>
    ok(
      games.map((stored) => {
        const ends = orRefusal(() => reachesAnEnd(unpackGame(stored)))
        return !ends.ok || !ends.value
      }),
    ),

  stepRound({ stored, round, seat }: { stored: StoredGame; round: number; seat: Seat }) {
    if (round >= stored.header.length) return fail('not-found', 'replayFaults.noSuchRound')
    return orRefusal(() => {
      const { game } = replayGame(unpackGame(stored))
      return stepsOf(game, game.rounds[round]!, seat)
    })
  },

  studyDecision({ stored, seat, ...place }: { stored: StoredGame; seat: Seat; guess?: string } & MoveIndex) {
    const studied = orRefusal(() => studyDecision(replayGame(unpackGame(stored)).game, seat, place))
    if (!studied.ok) return studied
    return studied.value ? ok(studied.value) : fail('not-found', 'replayFaults.noSuchDecision')
  },

  reviewGame: ({ stored, seat }: { stored: StoredGame; seat: Seat }, report: (done: number) => void) =>
    !isCoached(stored.header)
      ? NO_COACH
      : orRefusal(() => {
          const replayed = replayGame(unpackGame(stored))
          return storyOf(replayed, seat, reviewDecisions(replayed.game, seat, report))
        }),
}
