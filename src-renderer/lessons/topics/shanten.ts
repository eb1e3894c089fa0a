import { blocks } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Counting shanten',
  blurb: 'Tell how far a hand is from ready.',
  cover: '12m45p',
  body: [
    '<shanten|Shanten> is the number of steps between a hand and being <ready>. A step is one good draw, with a spare tile thrown away. So count the tiles missing from the nearest complete hand, and take off one for the winning tile.',
    blocks('Two tiles missing', '12378m45p678s477z'),
    'To count quickly, part the hand into <block|blocks>: finished sets, <partialSet|partial sets> such as `45p` or `68s`, and pairs. Choose the best five, one for each set and one for the pair, and add up what they lack. A partial set lacks one tile, and a set that must grow from a <looseTile> lacks two.',
    blocks('Five blocks', '12378m45p68s1477z'),
    { heading: 'Two ways to miscount' },
    '*A sixth block saves no step.* Here the two loose honours have become another partial set. More draws now help, but the hand is no nearer, because only five blocks can be used.',
    blocks('Six blocks', '12378m4589p68s77z'),
    '*One of the five must be the pair.* Without one, only four blocks count, and the pair must still grow from a single tile. This hand has two sets and three partial sets, yet is a step behind the first hand of this lesson.',
    blocks('No pair', '12378m45p13678s4z'),
    'Where tiles overlap, try more than one way to part them, and keep the nearest.',
  ],
  exercise: { kind: 'shanten', body: { hand: '34589m1279p45599s', rules } },
} satisfies Lesson
