import { points } from '@main/requests/points'
import { numberFlag, ruleFlags, switchFlag } from '../flags'
import { requestCommand } from '../request-command'
import { paragraphs, payoutText } from '../text'

export const pointsCommand = requestCommand({
  name: 'points',
  summary: 'turn han and fu into payments',
  examples: ['points --han 3 --fu 30', 'points --han 4 --fu 30 --dealer --tsumo --honba 2 --preset m-league'],
  flags: () => [
    numberFlag('--han', 'han, with dora').makeOptionMandatory(),
    numberFlag('--fu', 'fu, rounded up').makeOptionMandatory(),
    switchFlag('--dealer', 'the winner is the dealer'),
    switchFlag('--tsumo', 'won by self-draw, not on a discard'),
    numberFlag('--honba', 'repeat counters'),
    ...ruleFlags(),
  ],
  operation: points,
  render: ({ han, fu, win: { dealer, tsumo }, payout }) =>
    paragraphs(
      `${han} han ${fu} fu, ${dealer ? 'dealer' : 'non-dealer'}, ${tsumo ? 'by self-draw' : 'on a discard'}`,
      payoutText(payout),
    ),
})
