import { hands, strength } from '../figures'
import { JOKER_THEORY, rules, type Lesson } from '../lesson'

export default {
  title: 'How strong is a joker?',
  blurb: 'Filling shapes, and joining loose tiles.',
  cover: '6s{147}{circles}',
  body: [
    'A <someTileJoker> helps in two ways. It *fills* a pair or a <partialSet>, making a set. Or it *joins* a <looseTile>, making a shape to wait on. A joker can be good at one and poor at the other.',
    strength('Two sides of strength', ['any', 'circles', '147', '258', 'honors', 'dragons']),
    'A suit joker fills every shape of its suit, and does nothing outside it. A rank joker misses some shapes in each suit, but every number tile is within its reach.',
    hands('A loose tile', {
      'Suit joker, another suit': '11m 6s 4x',
      'Rank joker': '11m 6s 3x',
      'Suit joker, its own suit': '11m 6p 4x',
    }),
    'So a suit joker wants a hand that leans to its suit, and a rank joker suits a scattered one. With a rank joker, check each closed and edge shape: it may need just the number that the joker cannot be.',
    hands('Closed shapes', { 'Rank joker': '88m 46p 79s 3x', 'Suit joker': '88m 46p 79s 4x' }),
    'Honour jokers fit the fewest hands. But an honour pair is hard to finish by drawing, and its triplet often scores, so they are worth more than their width suggests.',
  ],
  credit: JOKER_THEORY,
  exercise: { kind: 'joker-strength', body: { hand: '35789m67p11456s', rules, jokers: ['147', 'circles'] } },
} satisfies Lesson
