import { Option } from 'commander'
import { houseRulesNote } from '@main/logs/replay-game'
import {
  countsIn,
  playersIn,
  replayOperation,
  winsIn,
  type DiscardMistake,
  type Replay,
} from '@main/requests/replay'
import { formatPoints } from '@shared/mahjong/points'
import { say } from '@shared/text'
import { requestCommand } from '../request-command'
import { counted, paragraphs, table } from '../text'

function summaryText(found: Replay): string {
  const { rounds, discards } = countsIn(found)
  return [
    found.games.length > 1 ? counted(found.games.length, 'game') : playersIn(found).join(', '),
    `${counted(rounds, 'round')}, ${counted(discards, 'discard')}`,
    ...new Set(found.games.flatMap(({ game }) => houseRulesNote(game).map(say))),
    ...found.warnings.map((warning) => `Warning: ${say(warning)}`),
  ].join('\n')
}

function winsText(found: Replay): string {
  const rows = winsIn(found).map(({ roundName, player, discarder, request, score }) => [
    roundName,
    formatPoints(score.payout.points),
    score.fu ? `${score.han} han ${score.fu.rounded} fu` : 'yakuman',
    `${request.hand} + ${request.win}`,
    `${player}, ${discarder === null ? 'by self-draw' : `from ${discarder}`}`,
  ])
  return rows.length ? table('lrll', [['Round', 'Points', 'Value', 'Hand', 'Winner'], ...rows]) : 'No wins.'
}

const choiceText = ({ discard, shanten, left }: DiscardMistake['played']): string =>
  `${discard} (${shanten ? `${shanten}-shanten` : 'ready'}, ${left})`

function lostText({ played, better, tilesLost }: DiscardMistake): string {
  if (played.shanten > better.shanten) return 'a step'
  if (tilesLost) return counted(tilesLost, 'tile')
  return played.risk > better.risk + 0.01 ? 'safety' : 'value'
}

function mistakesText({ review }: Replay): string {
  if (!review) return ''
  const rows = review.mistakes.map((mistake) => [
    mistake.round,
    mistake.turn,
    mistake.position.hand,
    choiceText(mistake.played),
    choiceText(mistake.better),
    lostText(mistake),
    formatPoints(mistake.pointsLost),
  ])
  const heading = `${counted(rows.length, 'mistake')} in ${counted(review.discards, 'discard')}`
  if (!rows.length) return `${heading}.`
  return paragraphs(
    `${heading}, the costliest first. In brackets: what a discard leaves, and its useful tiles.`,
    table('lrllllr', [['Round', 'Turn', 'Hand', 'Played', 'Better', 'Lost', 'Points'], ...rows]),
  )
}

export const replayCommand = requestCommand({
  name: 'replay',
  summary: "replay a game log, score its wins and list a player's wrong discards",
  examples: ['replay game.mjlog', 'replay game.json --player NAME'],
  mainField: { field: 'file', help: 'Tenhou mjlog, tenhou.net/6 JSON or mjai JSON Lines', isOneWord: true },
  flags: () => [
    new Option('--player <name>', "list this player's wrong discards: a name, or a place from 1 to 4"),
  ],
  operation: replayOperation,
  render: (found) => paragraphs(summaryText(found), winsText(found), mistakesText(found)),
})
