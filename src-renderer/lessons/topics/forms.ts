import { blocks } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Three forms, and no fifth copy',
  blurb: 'Seven pairs, thirteen orphans, and a trap.',
  cover: '11m99s',
  body: [
    'Besides <standard>, two other forms make a complete hand. Neither allows a call. A hand’s <shanten> is that of the form it is nearest to.',
    { heading: 'Seven pairs' },
    'For <sevenPairs> the pairs must all differ, so four of a kind is one pair and not two. Whenever you hold four pairs or more, count this form as well.',
    blocks('Nearest as seven pairs', '1155m2299p337s14z', { showsForms: true }),
    { heading: 'Thirteen orphans' },
    '<thirteenOrphans|Thirteen orphans> is one of each <terminal> and <honour>, and a second copy of any one of them. Count the different kinds that you hold, and one more if any is paired.',
    blocks('Nearest as thirteen orphans', '159m19p19s123446z', { showsForms: true }),
    { heading: 'There is no fifth copy' },
    'This hand looks like four sets and a single `1p` waiting for its pair. But you hold all four, so that pair can never be made, and the hand is not ready. Copies in your own called sets count in the same way.',
    blocks('Four sets, yet not ready', '123456789m1111p'),
    'Copies that lie elsewhere are another matter. If other players have discarded every one of your winning tiles, the hand is still ready; it just cannot win.',
  ],
  exercise: { kind: 'shanten', body: { hand: '2277m1446p388s55z', rules } },
} satisfies Lesson
