import { hands } from '../figures'
import { rules, type Lesson } from '../lesson'

export default {
  title: 'Variable jokers',
  blurb: 'A joker whose tiles change as you play.',
  cover: '{shown}{gather}{bull}',
  body: [
    'What a <variableJoker> can be depends on the table, or on your own hand. There is no published theory for these, so go by the general method: find the waits of an any-tile joker by <goalReduction>, and test the rule on each finished hand.',
    { heading: 'Set by the table' },
    'At any moment such a joker is just a <someTileJoker>. But its list changes with each discard, and your waits change with it.',
    hands('One hand as tiles appear', {
      'Nothing seen': '46p 78s 11z {shown}',
      'It can finish the circles': { hand: '46p 78s 11z {shown}', seen: '5p' },
      'It can finish the bamboo': { hand: '46p 78s 11z {shown}', seen: '9s' },
    }),
    { heading: 'Set by the hand' },
    'The rule is judged on the *finished* hand: the winning tile and your sets count, and jokers do not. These two jokers have opposite rules, and here they share out the waits of an any-tile joker between them.',
    hands('Opposite rules', {
      'Any tile': '5p 11z 2x',
      'A kind in the hand': '5p 11z {gather}',
      'A kind not in the hand': '5p 11z {lone}',
    }),
    'With these jokers a finished set is no longer out of the picture. Change one, and a ready hand may stop being ready.',
    hands('A finished set decides', {
      'A low set': '234m 5p 11z {bull}',
      'A high set': '789m 5p 11z {bull}',
    }),
  ],
  credit: 'Goal reduction comes from the “joker theory” post on the InjusticeJudge blog.',
  exercise: { kind: 'joker-waits', body: { hand: '123m456p4789s33z{gather}', rules } },
} satisfies Lesson
