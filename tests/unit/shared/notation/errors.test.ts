import { expect, test } from 'vitest'
import { parseHand } from '@shared/notation'
import { worded } from '@shared/text'

const cases = (code, rows) =>
  test.each(rows)(`%j is ${code}`, (text, message) =>
    expect(worded(parseHand(text).error)).toEqual({ code, message: expect.stringContaining(message) }),
  )

cases('bad-notation', [
  ['', 'The hand is empty'],
  ['" \u200b"', 'The hand is empty'],
  ['123m1122', '"1122" at character 5 has no suit'],
  ['1112345678999', '"1112345678999" at character 1 has no suit'],
  ['123m789東東', '"789" at character 5 has no suit'],
  ['一二三456p789', '"789" at character 8 has no suit'],
  ['23 + 4m', '"23" at character 1 has no suit'],
  ['12[345p]3m', '"12" at character 1 has no suit'],
  ['EESS123', '"123" at character 5 has no suit'],
  ['123m1128z', '"1128z" at character 5 names the tile 8z'],
  ['m123z10', '"z10" at character 5 names the tile 0z'],
  ['123mm', '"m" at character 5 is a suit with no digits'],
  ['789ss11z', '"s" at character 5 is a suit with no digits'],
  ['m123p456s', '"s" at character 9 is a suit with no digits'],
  ['123m萬', '"萬" at character 5 is a suit with no numbers'],
  ['123m百搭', '"百搭" at character 5 is a joker: write it in braces'],
  ['456q', '"q" at character 4 is not a tile'],
  ['1-3m', '"1-3" at character 1 may mean a range'],
  ['1m–9m', '"1m–9m" at character 1 may mean a range'],
  ['1~9m', '"~" at character 2 may mean a range'],
  ['1..9m', '".." at character 2 may mean a range'],
  ['m123p456z11,s7-89', '"s7-" at character 13 may mark a called set'],
  ['m123p456z11,s777-', '"s777-" at character 13 may mark a called set'],
  ['123m11z | 777s', '"|" at character 9 is not a tile'],
  ['123m11z pon 777s', '"pon" at character 9 names a call'],
  ['123m11z Chi 789s', '"Chi" at character 9 names a call'],
  ['123m11z k1111p', '"k" at character 9 names a call'],
  ['123m11z ポン777s', '"ポン" at character 9 names a call'],
  ['1²3m', '"²" at character 2 is not a tile'],
  ['🀇🀢', '"🀢" at character 2 is a flower'],
  ['🀫🀇🀇🀫', '"🀫" at character 1 is a face-down tile'],
  ['1m\ufffd', 'UTF-8'],
  ['1m\u001b[0m', '"U+001B" at character 3'],
  ['"123m', 'at character 1 is a quotation mark'],
  ['123m +', '"+" at character 6 has no drawn tile'],
  ['4r6m', '"r" at character 2 marks a red five'],
  ['4mr 5p', '"r" at character 3 marks a red five'],
  ['r5z', '"r" at character 1 marks a red five'],
  ['1m[789s', '"[" at character 3 opens a set that is never closed'],
  ['1m(1111p]', '"(" at character 3 opens a set that is never closed'],
  ['1m789s]', '"]" at character 7 closes a set that was never opened'],
  ['1m{any', '"{" at character 3 opens a joker'],
  ['https://example.com/?q=123m', 'at character 1 is a link'],

  // Text with two readings.
  ['p123s', 'is a suit with no digits'],
  ['p123s456SS', 'could have each suit before its digits or after them'],
  ['5mr5p', '"r" at character 3 could mark the five before it or the five after it'],
  ['一二三789 PP', '"789 P" at character 4 could be one suit, or bamboo beside an honour'],
  ['一二三 P456', '"P456" at character 5 could be one suit, or bamboo beside an honour'],

  // The place and the quotation are those of the text as typed.
  ['\ufeff"🀇🀈 ８ｚ"', '"８ｚ" at character 6'],
  ['tenhou.net/2/?q=1m%208z', '"8z" at character 22'],
  [':1m::8z:', '"8z" at character 6'],
])

cases('bad-meld', [
  ['1m[124s]', '"[124s]" at character 3 is not a set'],
  ['1m[123z]', 'is not a set'],
  ['1m[89m1p]', 'is not a set'],
  ['1m[]', 'is not a set'],
  ['1m(999s)', 'is not a concealed quad'],
  ['1m[111s2x]', 'holds a joker'],
])

cases('unknown-joker', [
  ['1m{nope}', '"{nope}" at character 3 is not a joker'],
  ['1m{}', 'is not a joker'],
  ['1m6x', '"6x" at character 3 names the joker 6x'],
])

test('the limit is 1,000 characters, and a Unicode tile is one', () => {
  expect(parseHand('🀇'.repeat(1000)).value.tiles).toHaveLength(1000)
  expect(parseHand('1m'.padEnd(1001)).error.code).toBe('too-large')
})
