import { Option } from 'commander'
import { lastScores } from '@main/logs/replay-game'
import { reviewOperation, type Review } from '@main/requests/review'
import type { KeyMoment } from '@shared/app/games'
import { formatTile } from '@shared/mahjong/tiles'
import { nearestHundred } from '@shared/mahjong/coach'
import { formatHand } from '@shared/notation'
import { say, t } from '@shared/text'
import { momentFacts, momentPlace, momentTag, resultTitle, storyCost } from '@shared/text/game-story'
import { seatName } from '@shared/text/names'
import { requestCommand } from '../request-command'
import { inNotation, paragraphs } from '../text'

function momentText({ replayed: { game } }: Review, moment: KeyMoment): string {
  const { round, hand, offered, shortfall, reason } = moment
  const heading = [momentTag(moment), momentPlace(game.rounds[round]!, moment)].map(say).join(': ')
  return [
    shortfall ? t('gameStory.headingWithCost', { heading, points: nearestHundred(shortfall.loss) }) : heading,
    `  ${formatHand(hand)}${offered === null ? '' : ` + ${formatTile(offered)}`}`,
    `  ${say(reason)}`,
    ...momentFacts(moment).map((fact) => `  ${inNotation(fact)}`),
  ].join('\n')
}

function reviewText(review: Review): string {
  const { replayed, seat, moments, debatable, tally } = review
  const result = resultTitle({ scores: lastScores(replayed.endings), cutShort: !replayed.finished }, seat)
  return paragraphs(
    `${say(seatName(replayed.game.names, seat))}: ${say(result)}\n${say(storyCost(tally))}`,
    ...moments.map((moment) => momentText(review, moment)),
    debatable.length ? `${t('gameStory.debatable')}\n${t('gameStory.debatableNote')}` : '',
    ...debatable.map((moment) => momentText(review, moment)),
    t('gameStory.estimates'),
  )
}

export const reviewCommand = requestCommand({
  name: 'review',
  summary: "show a player's key moments in a game: the mistakes, and every deal-in",
  examples: ['review game.mjlog --player NAME', 'review game.json --player 2 --json'],
  mainField: { field: 'file', help: 'Tenhou mjlog, tenhou.net/6 JSON or mjai JSON Lines', isOneWord: true },
  flags: () => [new Option('--player <name>', 'a name, or a place from 1 to 4').makeOptionMandatory()],
  operation: reviewOperation,
  render: reviewText,
})
