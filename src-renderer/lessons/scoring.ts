/** The lessons on scoring. */
import { FIRST_YAKU } from '@shared/app/lessons'
import { DEFAULT_CENTS_PER_FLOWER } from '@shared/mahjong/flowers/score'
import { DEFAULT_FLOWER_TABLE } from '@shared/mahjong/flowers/table'
import { flowers, limits, payout, rules, win, yaku, type Lessons } from './lesson'

export const SCORING_LESSONS = {
  han: {
    cover: '777z0m',
    body: [
      'intro',
      { heading: 'wordsHeading' },
      ['openAndClosed', 'riichi', 'waysToWin', 'winds', 'simples', 'quads'],
      { heading: 'firstYakuHeading' },
      'firstYaku',
      yaku('firstYakuCaption', FIRST_YAKU),
      { heading: 'addingHeading' },
      'adding',
      win('closedCaption', { hand: '234m23467p23488s', win: '5p', flags: ['riichi'] }, ['han']),
      { heading: 'callingHeading' },
      'calling',
      win('openCaption', { hand: '23467p23488s[234m]', win: '5p' }, ['han']),
      { heading: 'doraHeading' },
      'dora',
      'moreDora',
      win('doraCaption', { hand: '11m406p78s234s[777z]', win: '9s', dora: '9m' }, ['han']),
      'yakuman',
    ],
    exercise: {
      kind: 'yaku',
      body: { hand: '12345678m456p99s', win: '9m', tsumo: true, seat: 'W', round: 'E', dora: '4p', rules },
    },
  },

  fu: {
    cover: '999p4s',
    body: [
      'intro',
      { heading: 'setsHeading' },
      'sets',
      win('simplesCaption', { hand: '333p5s[222m][4444s](7777p)', win: '5s' }, ['fu']),
      'terminals',
      win('terminalsCaption', { hand: '111m456p23499s33z', win: '9s', flags: ['riichi'] }, ['fu']),
      { heading: 'smallFuHeading' },
      ['pair', 'wait', 'win'],
      win('smallFuCaption', { hand: '234m46p123678s55z', win: '5p', tsumo: true }, ['fu']),
      { heading: 'exceptionsHeading' },
      ['pinfu', 'sevenPairs', 'openHand'],
      win('pinfuCaption', { hand: '123m456p23478s99s', win: '6s', tsumo: true }, ['fu']),
      win('sevenPairsCaption', { hand: '2288m3377p4499s1z', win: '1z' }, ['fu']),
      win('openHandCaption', { hand: '456p23467s88m[345m]', win: '8s' }, ['fu']),
      'twoReadings',
    ],
    exercise: {
      kind: 'fu',
      body: {
        hand: '345m999p12s66z[777z]',
        win: '3s',
        tsumo: true,
        seat: 'S',
        round: 'E',
        dora: '1z',
        rules,
      },
    },
  },

  payments: {
    cover: '11z55p',
    body: [
      'intro',
      'discardWin',
      payout('discardWinCaption', 3, 30),
      'selfDraw',
      payout('selfDrawCaption', 3, 30, { tsumo: true }),
      'dealer',
      'honba',
      payout('dealerCaption', 3, 30, { dealer: true, tsumo: true, honba: 1 }),
      { heading: 'limitsHeading' },
      'limits',
      limits('limitsCaption'),
      { heading: 'learningHeading' },
      'learning',
      win('wholeWinCaption', { hand: '234m234567p4688s', win: '5s', flags: ['riichi'], dora: '1m' }, [
        'han',
        'fu',
        'payment',
      ]),
    ],
    exercise: { kind: 'points', body: { han: 2, fu: 40, dealer: false, tsumo: true, honba: 0, rules } },
  },

  flowers: {
    cover: '666z8p',
    body: [
      'intro',
      { heading: 'earningHeading' },
      ['base', 'flowerTiles', 'kongs', 'honourSets'],
      flowers('earningCaption', { hand: '234m67p99s[333z](6666z)', win: '8p', tsumo: false, flowerTiles: 2 }),
      { heading: 'ceilingHeading' },
      'multipliers',
      'payers',
      flowers('ceilingCaption', {
        hand: '222p5p(8888p)[111z][7777z]',
        win: '5p',
        tsumo: true,
        flowerTiles: 5,
      }),
      { heading: 'specialHeading' },
      'special',
      'doubling',
      flowers('specialCaption', {
        hand: '1234556799s[678s]',
        win: '3s',
        tsumo: false,
        flowerTiles: 1,
        doublings: 1,
      }),
      'ownTable',
    ],
    credit: 'flowers',
    exercise: {
      kind: 'flowers',
      body: {
        hand: '123m45m22z[555z][9999m]',
        win: '6m',
        tsumo: true,
        flowerTiles: 3,
        doublings: 0,
        centsPerFlower: DEFAULT_CENTS_PER_FLOWER,
        flags: [],
        ticked: [],
        table: DEFAULT_FLOWER_TABLE,
      },
    },
  },
} satisfies Lessons
