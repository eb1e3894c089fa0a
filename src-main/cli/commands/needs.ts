import { InvalidArgumentError, Option } from 'commander'
import { aftermathOf, wonEnd } from '@main/engine/game/needs'
import { needsOperation, type Needs } from '@main/requests/needs'
import { FEWEST_SEATS, seatsIn } from '@shared/mahjong/game'
import { formatPayments } from '@shared/mahjong/points'
import { WINDS } from '@shared/mahjong/tiles'
import { parseSum } from '@shared/notation/sums'
import { say, t } from '@shared/text'
import { valueName, windName } from '@shared/text/names'
import { numberFlag, ruleFlags, windFlag } from '../flags'
import { requestCommand } from '../request-command'
import { paragraphs, table } from '../text'

function scoresByWind(text: string): object {
  const scores = text
    .trim()
    .split(/\s*[/;]\s*|,?\s+|,(?!\d{3}(?!\d))/)
    .map((each) => parseSum(each))
  if (scores.length < FEWEST_SEATS || scores.length > WINDS.length || scores.some(({ ok }) => !ok))
    throw new InvalidArgumentError(
      'Give the scores of East, South, West and North, as 25700,23800,23400,27100. Three players have no North.',
    )
  return Object.fromEntries(scores.map((score, seat) => [WINDS[seat]!, score.ok && score.value]))
}

function needsText({ standing, place, held, wins, doubt }: Needs): string {
  const { seat } = standing
  const rows = [seat, ...seatsIn(wins).filter((from) => from !== seat)].map((from) => {
    const win = wins[from]
    const way = from === seat ? t('lastRound.selfDraw') : t('lastRound.from', { wind: windName(from) })
    if (!win) return [way, '-', t('lastRound.none')]
    const { goesOn } = aftermathOf(standing, wonEnd(standing, from, win.payout))
    return [
      way,
      formatPayments(win.payout.payments),
      say(valueName(win)),
      goesOn ? t('lastRound.goesOnShort') : '',
    ]
  })
  return paragraphs(
    doubt ? `Warning: ${say(doubt)}` : '',
    held ? t('lastRound.held', { place }) : `${t('lastRound.smallestFor', { place })}\n${table('lrl', rows)}`,
  )
}

export const needsCommand = requestCommand({
  name: 'needs',
  summary: 'find the smallest win that gains a place in the last round',
  examples: ['needs --scores 25700,23800,23400,27100 --seat S --place 1 --honba 1'],
  flags: () => [
    new Option('--scores <list>', 'of East, South, West and any North, with any sticks already off them')
      .argParser(scoresByWind)
      .makeOptionMandatory(),
    windFlag('--seat', 'your seat').makeOptionMandatory(),
    numberFlag('--place', 'the place that you want, from 1').makeOptionMandatory(),
    numberFlag('--honba', 'repeat counters'),
    numberFlag('--sticks', 'riichi sticks on the table'),
    ...ruleFlags(),
  ],
  operation: needsOperation,
  render: needsText,
})
