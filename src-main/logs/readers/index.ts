/** Tells a log's format by its content. */
import { badLog, refuse } from '../fault'
import type { ReadGame } from '../game'
import { checkGameCount, checkRoundCount } from './fields'
import { jsonValuesIn, type JsonValue } from './json-values'
import { isMjaiEvent, readMjai } from './mjai'
import { readMjlog } from './mjlog'
import { isTenhou6, readTenhou6 } from './tenhou6'
import { jsonInLinks, withoutWrapping } from './text'

const AS_JSON = 'Save the game in tenhou.net/6 JSON with a log exporter, and import that file.'

/** What people take for a log, and what to do instead. */
const NOT_LOGS: [sign: RegExp, advice: string][] = [
  // eslint-disable-next-line no-control-regex -- A zip archive starts with these bytes.
  [/^PK\x03\x04/, 'This is a zip archive. Unpack it, and import the folder.'],
  [/\.lq\.[A-Z]|RecordNewRound/, `This is Mahjong Soul's own record, which Machi cannot read. ${AS_JSON}`],
  [/paipu=/, `This is a link to a Mahjong Soul replay, and Machi stays offline. ${AS_JSON}`],
  [
    /\d{10}gm-[\da-f]{4}-|tenhou\.net\/\d\/\?/,
    'This is a link to a Tenhou replay, and Machi stays offline. Save the game as an mjlog file, or open it in the tenhou.net/6 viewer and copy its JSON or its #json= link.',
  ],
  [/^https?:\/\//, 'This is a link, and Machi stays offline. Download the log, and import the file.'],
]

function refuseUnknown(text: string): never {
  const advice = NOT_LOGS.find(([sign]) => sign.test(text))?.[1]
  if (advice) refuse('unsupported-log', advice)
  badLog('This is not a game log. Machi reads Tenhou mjlog, tenhou.net/6 JSON and mjai JSON Lines.')
}

/** A game is often shared as one link, or one line, for each round. */
function joinRounds(parts: ReadGame[]): ReadGame[] {
  const games: ReadGame[] = []
  for (const part of parts) {
    const game = games.at(-1)
    const [last, next] = [game?.rounds.at(-1), part.rounds[0]]
    const follows = last && next && (next.number - last.number || next.honba - last.honba) > 0
    if (
      game &&
      follows &&
      part.rounds.length === 1 &&
      part.names.every((name, seat) => name === game.names[seat])
    ) {
      checkRoundCount(game.rounds.push(next))
      game.cutShort ||= part.cutShort
    } else games.push(part)
  }
  return games
}

function readEachTenhou6(values: Iterable<JsonValue>): ReadGame[] {
  const games: ReadGame[] = []
  for (const { value, fragment } of values) {
    const cutShort = fragment !== undefined
    if (!isTenhou6(value) && !cutShort) badLog(`Item ${games.length + 1} of the JSON is not a game.`)
    checkGameCount(games.push(readTenhou6(isTenhou6(value) ? value : { log: [] }, cutShort)))
  }
  return games
}

function* startingWith<T>(first: T, rest: Iterable<T>): Generator<T> {
  yield first
  yield* rest
}

function gamesInJson(text: string): ReadGame[] {
  const values = jsonValuesIn(text)
  const first = values.next().value ?? refuseUnknown(text)
  if (isTenhou6(first.value)) return readEachTenhou6(startingWith(first, values))
  if (isMjaiEvent(first.value)) return readMjai(startingWith(first, values))
  return first.fragment === undefined ? refuseUnknown(text) : []
}

function gamesInLinks(text: string): ReadGame[] {
  const games: ReadGame[] = []
  for (const json of jsonInLinks(text)) checkGameCount(games.push(...gamesInJson(json)))
  return games
}

export function gamesIn(given: string): ReadGame[] {
  const source = withoutWrapping(given)
  const text = source.trim()
  if (!text) badLog('The log is empty.')
  // The brackets of "[InternetShortcut]" start no list.
  if (/^(\{|\[\s*\{)/.test(text)) return joinRounds(gamesInJson(source))
  if (text.startsWith('<') && text.includes('<mjloggm')) return readMjlog(text)
  if (!text.includes('#json=')) refuseUnknown(text)
  return joinRounds(gamesInLinks(text))
}
