/** The lessons on the sums of a real table. */
import type { NeedsQuestion, SettleQuestion, Way } from '@shared/drills/scores'
import { GAME_RULES } from '@shared/mahjong/game'
import { needed, rules, settled, type Lessons } from './lesson'

const game = GAME_RULES.tenhou

const ending = (
  more: Pick<SettleQuestion, 'scores' | 'ending'> & Partial<SettleQuestion>,
): SettleQuestion => ({
  number: 2,
  honba: 0,
  sticks: 0,
  rules,
  game,
  riichi: [],
  isLast: false,
  ...more,
})

/** West is second, 5,600 behind South. */
const chasing = (way: Way, more: Partial<NeedsQuestion> = {}): NeedsQuestion => ({
  number: 7,
  honba: 0,
  sticks: 0,
  scores: [18_300, 33_900, 28_300, 19_500],
  rules,
  game,
  seat: 2,
  place: 1,
  rival: 1,
  asks: { way },
  ...more,
})

export const SCORES_LESSONS = {
  settling: {
    cover: '1234z',
    body: [
      { rule: 'rule' },
      'intro',
      settled(
        'winCaption',
        ending({
          honba: 2,
          sticks: 2,
          scores: [27_900, 21_100, 25_000, 24_000],
          riichi: [1, 3],
          ending: { from: 1, claims: [{ seat: 1, han: 3, fu: 30 }] },
        }),
      ),
      'next',
      { heading: 'drawHeading' },
      'draw',
      settled('drawCaption', ending({ scores: [27_900, 22_100, 25_000, 25_000], ending: { ready: [2] } })),
      { heading: 'rareHeading' },
      ['twoWinners', 'liable'],
      { heading: 'resultHeading' },
      'result',
      settled(
        'resultCaption',
        ending({
          number: 7,
          scores: [22_400, 34_600, 14_300, 28_700],
          ending: { from: 0, claims: [{ seat: 1, han: 2, fu: 30 }] },
          isLast: true,
        }),
      ),
    ],
    exercise: {
      kind: 'settle',
      body: ending({
        honba: 1,
        sticks: 1,
        scores: [30_800, 24_000, 19_200, 25_000],
        riichi: [1],
        ending: { from: 3, claims: [{ seat: 1, han: 3, fu: 30 }] },
      }),
    },
  },

  'what-you-need': {
    cover: '2z4m',
    body: [
      { rule: 'rule' },
      'intro',
      needed('anyoneCaption', chasing('anyone')),
      { heading: 'directHeading' },
      'direct',
      needed('directCaption', chasing('rival')),
      { heading: 'selfDrawHeading' },
      'selfDraw',
      needed('selfDrawCaption', chasing('self-draw')),
      { heading: 'countersHeading' },
      'counters',
      needed(
        'countersCaption',
        chasing('rival', { honba: 1, sticks: 1, scores: [17_300, 33_900, 28_300, 19_500] }),
      ),
      'others',
    ],
    exercise: { kind: 'needs', body: chasing('rival', { scores: [16_900, 35_400, 28_200, 19_500] }) },
  },
} satisfies Lessons
