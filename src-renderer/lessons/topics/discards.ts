import { discards } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Choosing a discard',
  blurb: 'Keep the shanten, then the most useful tiles.',
  cover: '446p7z',
  body: [
    'A <usefulTiles|useful tile> is a draw that lowers your <shanten>. To play for speed, look only at the discards that keep the lowest shanten, and choose the one that leaves the most useful tiles. Count copies, not kinds.',
    { heading: 'Loose tiles' },
    'An honour can only pair up. A terminal also joins the numbers on one side, and a middle tile those on both. So <looseTile|loose tiles> usually go in that order.',
    discards('Which loose tile goes', '123789m5p199s4555z', ['4z', '1s', '5p', '9s']),
    'The last row has the most useful tiles of all, but it breaks the pair and goes a step back. A hand further from ready nearly always has more, so compare counts only at the same shanten.',
    { heading: 'One block too many' },
    'With six <block|blocks>, break the weakest. That is usually an edge or closed shape, and above all one whose useful tile another block already wants. Here `12p` wants only a tile that `45p` wants too.',
    discards('Two blocks that want one tile', '123789m1245p78s77z', ['1p', '2p', '5p', '8s']),
    { heading: 'Two pairs are better than three' },
    'With two pairs, either can become a triplet while the other stays as the pair. A third adds few useful tiles, so when a shape such as `446p` must lose a tile, break its pair and keep its sequence.',
    discards('Three pairs', '123789m446p779s33z', ['4p', '7s', '6p', '9s']),
  ],
  exercise: { kind: 'discard', body: { hand: '234m113356p45678s', rules } },
} satisfies Lesson
