import { expect, test } from 'vitest'
import { extraWaits } from '@main/drills/defence/rows'
import { safetyOf } from '@main/engine/defence'
import { ruledOutTexts, waitsToName } from '@renderer/components/defence/safety'
import { shortRisk } from '@shared/mahjong/coach'
import { tilesIn } from '@renderer/composables/notation'
import { headlineOf, isEvidence, riskText, safestText } from '@renderer/drills/defence/reason'
import { say } from '@shared/text'

function safety(tile, { pond = '', passed = '', seen = '' }) {
  const visible = [tile, pond, passed, seen].flatMap((tiles) => tilesIn(tiles))
  return safetyOf({ discards: tilesIn(pond), passed: tilesIn(passed), melds: [], visible }, tilesIn(tile))[0]
}

test.each([
  ['2p', { pond: '2p' }, 'is completely safe: they discarded it'],
  ['2p', { passed: '2p' }, 'is completely safe: they let it pass after their riichi'],
  ['2p', { seen: '2223333p' }, 'is completely safe: no wait can win on it'],
  ['1z', { seen: '111z' }, 'is safest: only thirteen orphans can win on it'],
  ['1p', { pond: '4p', seen: '11p' }, 'is safest: only a single wait can win on it'],
  ['1p', { pond: '4p' }, 'is safest: only a single or double pair wait can win on it'],
  ['2p', { pond: '5p' }, 'is safest: no two-sided wait can win on it'],
  ['2p', {}, 'is safest: the fewest waits can win on it'],
])('%s with %j %s', (tile, table, text) => expect(say(safestText(safety(tile, table)))).toContain(text))

test('thirteen orphans is named only where no other wait is left', () => {
  const namesOrphans = (row) =>
    /orphans/.test([...waitsToName(row.open), ...ruledOutTexts(row).map(say)].join())
  expect(namesOrphans(safety('1z', {}))).toBe(false)
  expect(namesOrphans(safety('9m', { pond: '6m', seen: '99m' }))).toBe(false)
  expect(namesOrphans(safety('1z', { pond: '1z' }))).toBe(false)
  expect(namesOrphans(safety('1z', { seen: '111z' }))).toBe(true)
})

test('the discards that light up are those that rule out a wait', () => {
  const row = safety('7s', { pond: '4s', seen: '8888s' })
  const lights = (tile, furiten) => isEvidence(row, tilesIn(tile)[0], furiten)
  expect([lights('4s', 'own-discard'), lights('8s')]).toEqual([true, true])
  expect([lights('4s'), lights('7s'), lights('1s', 'own-discard')]).toEqual([false, false, false])
})

test('a wall that rules out only thirteen orphans does not light up', () =>
  expect(isEvidence(safety('9m', { seen: '9999s' }), tilesIn('9s')[0])).toBe(false))

test('a risk is short, and only a safe tile reads as 0', () =>
  expect([0, 0.0001, 0.034, 0.0996, 0.152].map(shortRisk)).toEqual(['0%', '0.1%', '3.4%', '10%', '15%']))

test('against two threats, the words name the player', () => {
  const row = (tile, risks, ...tables) => {
    const against = tables.map((table) => safety(tile, table))
    return { tile: against[0].tile, against, risks, open: against.flatMap(({ open }) => open) }
  }
  const best = row('1p', [0, 0.01], { pond: '1p' }, { pond: '4p' })
  const chosen = row('2s', [0.01, 0.06], { pond: '5s' }, {})
  const explained = { best, chosen, extra: extraWaits(best, chosen), threats: [{ wind: 'E' }, { wind: 'W' }] }
  expect(say(headlineOf(explained))).toContain(
    'East cannot win on it, and West needs a single or double pair wait',
  )
  expect(say(riskText(explained))).toMatch(/^Against West, your .* can lose to two-sided or closed waits/)
})
