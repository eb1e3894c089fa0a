import { expect, test } from 'vitest'
import { compareProspects, discardTable, widestDiscards } from '@main/engine/analyse'
import { legalActions } from '@main/engine/game/actions'
import { drawTile } from '@main/engine/game/play'
import { soloTable } from '@main/engine/game/table'
import { viewOf } from '@main/engine/game/view'
import { seededRandom } from '@main/engine/random'
import { speedPlayer } from '@main/players/speed'
import { pieceKey } from '@shared/mahjong/hand'
import { resolveRules } from '@shared/mahjong/rules'
import { formatTile, parseTile } from '@shared/mahjong/tiles'
import { parseHand, parseTiles } from '@shared/notation'
import { unwrap } from '@shared/result'
import { randomOf, randomPosition } from '../../oracle/random-hands'

/** What the speed player does with this draw, as the dealer, over several seeds. */
function choices(hand, drawn, indicators = '') {
  const table = soloTable(resolveRules(), unwrap(parseHand(hand)), [parseTile(drawn)])
  table.game = { ...table.game, riichiNeedsTiles: 0 }
  table.wall = { ...table.wall, indicators: unwrap(parseTiles(indicators)) }
  drawTile(table)
  const names = [0, 1, 2, 3, 4, 5, 6, 7].map((seed) => {
    const action = speedPlayer(seededRandom(seed)).choose(viewOf(table, 0), legalActions(table, 0))
    return action.type === 'discard'
      ? `${action.riichi ? 'riichi ' : ''}${formatTile(action.piece.tile)}`
      : action.type
  })
  return [...new Set(names)].sort()
}

test.each([
  ['a wind of no value goes before a dragon or its own wind', '123m45m2378p99s15z', '3z', '', ['3z']],
  ['two tiles that are alike to it fall by chance', '123m45m2378p99s13z', '4z', '', ['3z', '4z']],
  ['a dora is kept', '123m45m2378p99s13z', '4z', '2z', ['4z']],
  ['an honour goes before a terminal', '123m45m2378p199s9m', '7z', '', ['7z']],
  ['a terminal goes before a 2 or a 5', '123m45m2378p599s9m', '2s', '', ['9m']],
  ['a plain five goes before a red one, with riichi', '123m789m123p055s9s', '8s', '', ['riichi 5s']],
  ['a win is taken', '123m789m123p55s89s', '7s', '', ['win']],
])('%s', (_, hand, drawn, indicators, expected) => expect(choices(hand, drawn, indicators)).toEqual(expected))

test('the widest of the allowed discards are those that the whole table ranks first', () => {
  const random = randomOf(3)
  for (let hand = 0; hand < 200; hand++) {
    const position = randomPosition(random, { size: 14, jokers: hand % 4 ? [] : ['147'], changes: hand % 6 })
    const allowed = discardTable(position).filter((_, index) => (index + hand) % 3)
    const keys = allowed.map(({ key }) => key)
    const found = widestDiscards(position, (piece) => keys.includes(pieceKey(piece)))
    const best = allowed.filter((row) => !compareProspects(row, allowed[0]))
    expect(found.map(pieceKey).sort()).toEqual(best.map(({ key }) => key).sort())
  }
})
