/** What each character of the notation can mean. */
import type { Piece } from '../mahjong/hand'
import { EAST, GREEN, HONOURS, kindAt, RED, WHITE, type Kind } from '../mahjong/tiles'

/** The `x` of `2x` is written like a fifth suit. */
export const JOKER_SUIT = 4
export const BAMBOO = 2

/** What a pair of brackets holds: a called set, a concealed quad, or the Norths that were set aside. */
export type Bracketed = 'called' | 'concealed' | 'norths'

export type SymbolMeaning =
  | { type: 'digit'; rank: number }
  /** `s` and `p` can be an `honour` too. */
  | { type: 'suit'; suit: number; script: 'lower' | 'upper' | 'word'; honour?: Kind }
  /** A `numeral` (一 to 九) is a characters tile unless a suit's word follows. `book` is ① or Ⅰ. */
  | { type: 'piece'; piece: Piece; script: 'letter' | 'kanji' | 'numeral' | 'book' | 'other' }
  | { type: 'red'; script: 'letter' | 'kanji' }
  | { type: 'open' | 'close'; holds: Bracketed }
  /** Digits do not reach across a break to find their suit. */
  | { type: 'break' }

type Spelling = [symbol: string, meaning: SymbolMeaning]
type Script = Extract<SymbolMeaning, { type: 'piece' }>['script']

const spelt = (spellings: string, meaning: SymbolMeaning): Spelling[] =>
  spellings
    .split(' ')
    .filter(Boolean)
    .map((symbol) => [symbol, meaning])

const tile = (spellings: string, kind: Kind, script: Script): Spelling[] =>
  spelt(spellings, { type: 'piece', piece: { tile: kind }, script })

const tilesFrom = (first: Kind, spellings: Iterable<string>, script: Script): Spelling[] =>
  [...spellings].flatMap((each, index) => tile(each, first + index, script))

const suit = (letters: string, words: string, index: number, honour?: Kind): Spelling[] => [
  ...spelt(letters, { type: 'suit', suit: index, script: 'lower', honour }),
  ...spelt(letters.toUpperCase(), { type: 'suit', suit: index, script: 'upper', honour }),
  ...spelt(words, { type: 'suit', suit: index, script: 'word' }),
]

const FORMAL_NUMERALS = ['幺 壹 壱', '两 兩 貳 贰 弐', '參 叁 参', '肆', '伍', '陸 陆', '柒', '捌', '玖']

const HONOUR_KANJI = [
  '東 东 東風 东风',
  '南 南風 南风',
  '西 西風 西风',
  '北 北風 北风',
  '白 白板 白皮',
  '發 発 发 發財 发财 緑發 緑発 綠發 绿发 青發',
  '中 紅中 红中',
]

/** A bare `red` could also mark a five, so it is not among them. */
const HONOUR_WORDS = [
  'east eastwind ton トン',
  'south southwind nan ナン',
  'west westwind sha shaa シャー',
  'north northwind pei ペー',
  'white whitedragon wd haku ハク',
  'green greendragon gd hatsu ハツ',
  'reddragon rd chun チュン',
]

/** A word is listed in small letters and with no space, and is read in any case. */
export const SYMBOLS: ReadonlyMap<string, SymbolMeaning> = new Map([
  ...[...'0123456789'].flatMap((digit, rank) => spelt(digit, { type: 'digit', rank })),
  ...suit('m', '萬 万 萬子 万子 man manzu wan character characters crak craks マン マンズ ワン', 0),
  ...suit('p', '筒 餅 饼 筒子 pin pinzu tong bing circle circles dot dots ピン ピンズ', 1, WHITE),
  ...suit(
    's',
    '索 條 条 索子 條子 条子 so sou sozu souzu suo tiao bam bams bamboo bamboos ソー ソウ ソーズ ソウズ',
    BAMBOO,
    EAST + 1,
  ),
  ...suit('z h', '', HONOURS),
  ...suit('x', '', JOKER_SUIT),

  ...tile('E e', EAST, 'letter'),
  ...tilesFrom(EAST + 2, ['W w', 'N n'], 'letter'),
  ...tilesFrom(GREEN, ['F f', 'C c'], 'letter'),
  ...tilesFrom(EAST, HONOUR_KANJI, 'kanji'),
  ...tilesFrom(EAST, HONOUR_WORDS, 'other'),

  ...tilesFrom(kindAt(0, 1), '一二三四五六七八九', 'numeral'),
  ...tilesFrom(kindAt(0, 1), FORMAL_NUMERALS, 'numeral'),
  ...tile('幺鸡 幺雞 么鸡 么雞 小鸡 小雞', kindAt(BAMBOO, 1), 'other'),
  ...tile('大饼 大餅', kindAt(1, 1), 'other'),
  ...['①②③④⑤⑥⑦⑧⑨', '➀➁➂➃➄➅➆➇➈'].flatMap((ranks) => tilesFrom(kindAt(1, 1), ranks, 'book')),
  ...tilesFrom(kindAt(BAMBOO, 1), 'ⅠⅡⅢⅣⅤⅥⅦⅧⅨ', 'book'),

  ...tilesFrom(kindAt(0, 1), '🀇🀈🀉🀊🀋🀌🀍🀎🀏', 'other'),
  ...tilesFrom(kindAt(1, 1), '🀙🀚🀛🀜🀝🀞🀟🀠🀡', 'other'),
  ...tilesFrom(kindAt(BAMBOO, 1), '🀐🀑🀒🀓🀔🀕🀖🀗🀘', 'other'),
  ...tilesFrom(EAST, '🀀🀁🀂🀃🀆🀅', 'other'),
  ...tile('🀄', RED, 'other'),
  ...spelt('🀪', { type: 'piece', piece: { joker: 'any' }, script: 'other' }),

  ...spelt('r R', { type: 'red', script: 'letter' }),
  ...spelt('赤 紅 红 aka', { type: 'red', script: 'kanji' }),
  ...spelt('[ 【', { type: 'open', holds: 'called' }),
  ...spelt('] 】', { type: 'close', holds: 'called' }),
  ...spelt('(', { type: 'open', holds: 'concealed' }),
  ...spelt(')', { type: 'close', holds: 'concealed' }),
  ...spelt('< 〈 《', { type: 'open', holds: 'norths' }),
  ...spelt('> 〉 》', { type: 'close', holds: 'norths' }),
  ...spelt('+', { type: 'break' }),
])
