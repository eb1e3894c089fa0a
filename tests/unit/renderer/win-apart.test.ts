import { expect, test } from 'vitest'
import { winApart } from '@renderer/views/analyse/scoring/win-apart'

test.each([
  ['a tile', '123m456p23455s789s', '4s', '123m456p2355789s', '4s'],
  ['one copy, beside a quad', '123m23455s[456p](7777z)', '5s', '123m2345s[456p](7777z)', '5s'],
  ['the plain five before the red', '123m456p23405s789s', '5s', '123m456p2340789s', '5s'],
  ['the red five when named', '123m456p23405s789s', '0s', '123m456p2345789s', '0s'],
  ['the only five, which stays red', '123m406p23455s789s', '5p', '123m46p23455789s', '0p'],
  ['a joker', '123m456p2355789s{any}', '{any}', '123m456p2355789s', '{any}'],
])('a hand of fourteen gives up %s', (_, hand, win, rest, winning) => {
  expect(winApart({ hand, win })).toEqual({ hand: rest, win: winning })
})

test.each(['', '9m', '5p', '0s', '45s', '{any}', 'x'])('with "%s" named, the player must choose', (win) => {
  expect(winApart({ hand: '123m23455s789s[456p]', win })).toBeUndefined()
})

test.each(['123m456p2355789s', '123m', '123m456p234455789s', '12x', ''])('"%s" is left as typed', (hand) => {
  expect(winApart({ hand, win: '5s' })).toEqual({ hand, win: '5s' })
})
