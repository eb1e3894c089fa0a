import { expect, test } from 'vitest'
import { blocksOf, namedBlocks } from '@renderer/components/tiles/blocks'
import { handIn, tilesIn, wildIn } from '@renderer/composables/notation'
import { piecesOf } from '@shared/mahjong/hand'
import { kindOf } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { graded, questionsOf, solutionOf } from '../support/questions'

test('a hand parts into named blocks, and what is left over stays with its neighbours', () => {
  const hand = '3589m88p11126799s'
  const pieces = piecesOf(handIn(hand))
  const { blocks } = graded('discard', { hand }, { discard: '2s' }).explanation
  const parts = blocksOf(pieces, namedBlocks(blocks)).map(({ places, caption }) => [
    formatTiles(places.map((place) => pieces[place].tile)),
    caption?.name,
  ])
  expect(parts).toEqual([
    ['35m', 'Closed'],
    ['89m', 'Edge'],
    ['88p', 'Pair'],
    ['111s', 'Set'],
    ['2s', undefined],
    ['67s', 'Two-sided'],
    ['99s', 'Spare'],
  ])
})

test.each([
  ['discard', (explained) => explained.blocks],
  ['joker-discard', (explained) => explained.plan],
  ['shanten', (explained) => explained.nearest],
  ['score', (explained) => explained.score.arrangement],
  ['flowers', (explained) => explained.score.arrangement],
])('in %s, each piece lies in one block, and each group gets all its pieces', (kind, arrangementIn) => {
  for (const { body } of [2, 4].flatMap((level) => questionsOf(kind, level, 10))) {
    const arrangement = arrangementIn(graded(kind, body, solutionOf(kind, body)).explanation)
    const pieces = [...piecesOf(handIn(body.hand)), ...tilesIn(body.win).map((tile) => ({ tile }))].map(
      (piece) => ('tile' in piece && kindOf(piece.tile) === wildIn(body) ? { ...piece, gold: true } : piece),
    )
    const captions = arrangement.groups.map((group) => ({ name: '', group }))
    const blocks = blocksOf(pieces, { groups: arrangement.groups, captions }, body.win && pieces.length - 1)
    expect(blocks.flatMap(({ places }) => places).sort((a, b) => a - b)).toEqual([...pieces.keys()])
    for (const { places, caption } of blocks.filter((block) => block.caption?.group))
      expect(places, body.hand).toHaveLength(
        caption.group.slots.filter(({ role }) => role !== 'missing').length,
      )
  }
})
