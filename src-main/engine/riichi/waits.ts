/** What each wait of a ready hand is worth, and which are worth nothing. */
import type { YakulessWait } from '@shared/app/study'
import type { Prospect } from '@shared/mahjong/analysis'
import { isOpen } from '@shared/mahjong/hand'
import type { WaitValue } from '@shared/mahjong/riichi/score'
import { countKinds, WINDS, type Kind, type Wind } from '@shared/mahjong/tiles'
import { prospectOf } from '../analyse'
import { canBeScored, countJokers, type Position } from '../position'
import { checkSituation, winOf, type BeforeWin } from '../win'
import { scoreWin } from './score'

/** Each wait's score on a discard and on self-draw; empty if the hand is not ready. A five is a plain five. */
export function valueOfWaits(ready: BeforeWin): WaitValue[] {
  const { shanten, accepts } = prospectOf(ready.position)
  if (shanten !== 0) return []
  const ura = countKinds(ready.ura)
  return accepts.map(({ kind, left }) => {
    const score = (tsumo: boolean) =>
      checkSituation(ready, tsumo) ?? scoreWin(winOf(ready, { tile: kind }, tsumo))
    return { kind, left: left - ura[kind]!, discard: score(false), selfDraw: score(true) }
  })
}

/** With more, scoring every wait after every discard can take seconds, and the hand is studied as it is typed. */
const MOST_JOKERS = 3

function lacksYaku(position: Position, tile: Kind, roundWind: Wind): boolean {
  const score = scoreWin(winOf({ position: { ...position, roundWind } }, { tile }, true))
  return !score.ok && score.error.code === 'no-yaku'
}

/** For a hand of 3k+1 tiles. A closed hand has self-draw, and of one with sets left out nothing can be said. */
export function yakulessWaits(position: Position, { shanten, accepts }: Prospect): YakulessWait[] {
  const { hand, roundWind } = position
  if (shanten !== 0 || !isOpen(hand) || !canBeScored(position) || countJokers(position) > MOST_JOKERS)
    return []
  return accepts
    .filter(({ kind }) => lacksYaku(position, kind, roundWind))
    .map((wait) => ({
      ...wait,
      unlessRound: WINDS.filter((round) => round !== roundWind && !lacksYaku(position, wait.kind, round)),
    }))
}
