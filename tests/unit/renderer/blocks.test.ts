import { expect, test } from 'vitest'
import { blocksOf, namedBlocks, partingOf } from '@renderer/components/tiles/blocks'
import { handIn, tilesIn, wildIn } from '@renderer/composables/notation'
import { piecesOf } from '@shared/mahjong/hand'
import { kindOf } from '@shared/mahjong/tiles'
import { formatTiles } from '@shared/notation'
import { graded, questionsOf, solutionOf } from '../support/questions'

const namesIn = (hand, parting) => {
  const pieces = piecesOf(handIn(hand))
  return blocksOf(pieces, parting).map(({ places, caption }) => [
    formatTiles(places.map((place) => pieces[place].tile)),
    caption?.name,
  ])
}

test('the nearest hand parts into named blocks, and what is left over stays with its neighbours', () => {
  const hand = '3589m88p1116799s'
  const { nearest } = graded('shanten', { hand }, { shanten: 2 }).explanation
  expect(namesIn(hand, namedBlocks(nearest))).toEqual([
    ['35m', 'Closed'],
    ['89m', 'Edge'],
    ['88p', 'Pair'],
    ['111s', 'Set'],
    ['67s', 'Two-sided'],
    ['99s', 'Spare'],
  ])
})

test('a discard question parts into the blocks that its rule speaks of', () => {
  const hand = '23067m3446p579s11z'
  const { inBlocks } = graded('discard', { hand }, { discard: '3p' }).explanation
  expect(namesIn(hand, partingOf(inBlocks.blocks, []))).toEqual([
    ['23m', 'Two-sided'],
    ['067m', 'Set'],
    ['344p', 'Two-sided with a pair'],
    ['6p', 'Loose'],
    ['579s', 'Double closed'],
    ['11z', 'Pair'],
  ])
})

test.each([
  ['discard', (explained) => partingOf(explained.inBlocks.blocks, [])],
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
