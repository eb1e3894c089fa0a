/** The lessons on the decisions of a real table. */
import { GAME_RULES } from '@shared/mahjong/game'
import { hands, rules, tileRows, win, type Lessons } from './lesson'

const game = GAME_RULES.tenhou

const SMALL_HAND = { hand: '234m567p34678s55p', win: '2s' }

export const DECISION_LESSONS = {
  'push-or-fold': {
    cover: '5p1z',
    body: [
      { rule: 'rule' },
      'intro',
      { heading: 'distanceHeading' },
      'distance',
      hands('distanceCaption', {
        ready: '234m567p34678s55p',
        near: '2349m56p34678s55p',
        far: '2349m56p3478s55p1z',
      }),
      { heading: 'stakesHeading' },
      'stakes',
      ['value', 'threat', 'time', 'placement'],
      { heading: 'foldingHeading' },
      'folding',
    ],
    exercise: {
      kind: 'push-fold',
      body: {
        table: {
          number: 2,
          honba: 1,
          sticks: 1,
          dealer: 2,
          seat: 0,
          hand: '666789m34p3457s22z',
          phase: { name: 'turn', drawn: '8m' },
          tilesLeft: 35,
          indicators: '5m',
          seats: [
            { score: 28200, pond: '66z1p1z1s11z3m', fromDraw: [1, 4, 5, 6] },
            { score: 25000, pond: '1p45z1s4p7z73m', fromDraw: [5] },
            { score: 24000, pond: '4463z9p4s9p1m5p', fromDraw: [1, 2, 6, 7], riichi: 8 },
            { score: 21800, pond: '2p6z1p77z7m8s5z1s', fromDraw: [2, 4, 6, 7] },
          ],
          order: '2301230123012301230123012301230123',
          rules,
          game,
        },
        secret: { hands: ['', '2278m78p2455789s', '123055m2366p067s', '344m0788p23499s2z'] },
      },
    },
  },

  'riichi-or-quiet': {
    cover: '34s55p',
    body: [
      { rule: 'rule' },
      'intro',
      { heading: 'smallHeading' },
      'small',
      win('quietCaption', SMALL_HAND, ['han', 'payment']),
      win('declaredCaption', { ...SMALL_HAND, flags: ['riichi'] }, ['han', 'payment']),
      { heading: 'reasonsHeading' },
      'reasons',
      ['big', 'thin', 'threat', 'lead'],
      win('bigCaption', { hand: '234m234p24678s05p', win: '3s', dora: '7s' }, ['han', 'payment']),
    ],
    exercise: {
      kind: 'riichi',
      body: {
        table: {
          number: 3,
          honba: 0,
          sticks: 0,
          dealer: 3,
          seat: 0,
          hand: '123m45789p2456s11z',
          phase: { name: 'turn', drawn: '5s' },
          tilesLeft: 40,
          indicators: '4m',
          seats: [
            { score: 18000, pond: '6z7m2z4p44s5p', fromDraw: [2, 5] },
            { score: 25000, pond: '46z1p1m73z4p', fromDraw: [3] },
            { score: 26600, pond: '1p2z92m0p3z3s', fromDraw: [1, 3, 5, 6] },
            { score: 30400, pond: '4z9p712z9m1p3s', fromDraw: [3, 4, 7] },
          ],
          order: '30123012301230123012301230123',
          rules,
          game,
        },
        secret: { hands: ['', '679p1123678999s', '12356667m11356s', '4577m24p0568s555z'] },
      },
    },
  },

  'call-or-pass': {
    cover: '777z',
    body: [
      { rule: 'rule' },
      'intro',
      { heading: 'yakuHeading' },
      'yaku',
      tileRows('yakuCaption', {
        dragons: '123m567p34s99s [777z]',
        simples: '234m567p34s88s [678m]',
        nothing: '123m567p34s99s [789m]',
      }),
      { heading: 'priceHeading' },
      'price',
      win('closedCaption', { ...SMALL_HAND, flags: ['riichi'] }, ['han', 'payment']),
      win('openCaption', { hand: '567p34678s55p [234m]', win: '2s' }, ['han', 'payment']),
      { heading: 'timeHeading' },
      'threat',
      'late',
    ],
    exercise: {
      kind: 'call',
      body: {
        table: {
          number: 2,
          honba: 0,
          sticks: 0,
          dealer: 2,
          seat: 3,
          hand: '2235577m340p056s',
          phase: { name: 'offer', seat: 2, tile: '1m' },
          tilesLeft: 53,
          indicators: '8s',
          seats: [
            { score: 29100, pond: '7z1s1m4s', fromDraw: [1, 2] },
            { score: 20900, pond: '7216z', fromDraw: [1] },
            { score: 25000, pond: '2z1m3s5z1m', fromDraw: [4] },
            { score: 25000, pond: '2z9p7z2p', fromDraw: [2] },
          ],
          order: '23012301230123012',
          rules,
          game,
        },
        secret: { hands: ['34078m247p89s333z', '23m13358p35677s4z', '45678m123589p89s', ''] },
        calls: ['chi 23m'],
      },
    },
  },
} satisfies Lessons
