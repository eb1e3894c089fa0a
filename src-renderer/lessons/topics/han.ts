import { win, yaku } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Yaku and han',
  blurb: 'What lets a hand win, and what it is worth.',
  cover: '777z0m',
  body: [
    'At riichi mahjong a complete hand may win only if it has a <yaku>: a pattern in its tiles, or in how it was won. Each yaku is worth some <han>, and the han add up. A few yaku make most wins; the glossary lists them all.',
    yaku('The yaku to learn first, with their han', [
      'riichi',
      'menzen-tsumo',
      'pinfu',
      'tanyao',
      'chun',
      'seat-wind',
      'round-wind',
      'sanshoku',
      'ittsu',
      'toitoi',
      'chiitoitsu',
      'honitsu',
    ]),
    'White and Green score as Red does.',
    { heading: 'Adding them up' },
    'Count in a fixed order, so as to miss nothing: how the hand was won, then its patterns, then dora.',
    win('A closed hand', { hand: '234m23467p23488s', win: '5p', flags: ['riichi'] }, ['han']),
    { heading: 'Calling has a price' },
    'One <call> makes the hand <openHand|open>. Some yaku then vanish, and others lose a han. These are the same tiles with one set called. Winning on a discard does not open a hand, and neither does a concealed quad.',
    win('The same tiles, open', { hand: '23467p23488s[234m]', win: '5p' }, ['han']),
    { heading: 'Dora' },
    'The <dora> is the tile after the <indicator>, and each copy that you hold adds a han. Nine leads back to one, North to East, and the dragons run White, Green, Red and back to White. Each <redFive> adds a han too, as does each <uraDora> after riichi. None of these is a yaku: a hand of dora alone cannot win.',
    win('One yaku, with dora', { hand: '11m406p78s234s[777z]', win: '9s', dora: '9m' }, ['han']),
    'The rarest hands are <yakuman>. They pay a fixed sum, and other yaku and dora are not counted.',
  ],
  exercise: {
    kind: 'yaku',
    body: { hand: '12345678m456p99s', win: '9m', tsumo: true, seat: 'W', round: 'E', dora: '4p', rules },
  },
} satisfies Lesson
