import { readLog } from '@main/logs/read'
import { packGame } from '@main/logs/stored'
import { GAME_JOBS } from '@main/worker/game-jobs'
import { SEATS } from '@shared/mahjong/game'
import { unwrap } from '@shared/result'
import { playGame } from '../../oracle/games/play'
import { toMjlog } from '../../oracle/games/write'
import { decisionTimes } from '../coach/duel'
import { mean } from '../coach/rates'
import { formatTime, timeOf, type Row } from '../measure'

const SEEDS = [1, 2, 3]

export default {
  id: 'review',
  what: "the time to review one seat of a full game / @kobalab/majiang-ai's time for one decision",
  target: { atMost: 100 },
  measure() {
    const peer = mean(decisionTimes().peer)
    const games = SEEDS.map((seed) =>
      packGame(unwrap(readLog(toMjlog(playGame(seed, { rounds: Infinity, calls: 0.03 })))).games[0]),
    )
    const times = games.flatMap((stored) =>
      SEATS.map((seat) => timeOf(() => unwrap(GAME_JOBS.reviewGame({ stored, seat }, () => {})))),
    )
    const rounds = mean(games.map(({ header }) => header.length)).toFixed(1)
    return Object.entries({ mean: mean(times), longest: Math.max(...times) }).map(([name, time]) => ({
      name,
      ratio: time / peer,
      detail: `ours ${formatTime(time)} in games of ${rounds} rounds, peer ${formatTime(peer)}`,
      aside: name === 'longest',
    }))
  },
} satisfies Row
