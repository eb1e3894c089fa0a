import { describe, expect, test } from 'vitest'
import { seededRandom } from '@main/engine/random'
import { readLog } from '@main/logs/read'
import { fingerprintOf, packGame, unpackGame } from '@main/logs/stored'
import { gameTitle } from '@renderer/components/games/summaries'
import { say, worded } from '@shared/text'
import { NAMES, playGame } from '../../oracle/games/play'
import { jsonLines, mjaiEvents, tenhou6Log, toMjlog, WRITERS } from '../../oracle/games/write'
import { firstGame } from '../support/logs'

const game = playGame(1, { rounds: 3 })
const fingerprints = (source) => firstGame(source).game.rounds.map(fingerprintOf)
const linkTo = (log) => `https://tenhou.net/6/#json=${encodeURIComponent(JSON.stringify(log))}&ts=0`

describe.each(Object.entries(WRITERS))('%s', (format, write) => {
  const text = write(game)
  const clean = readLog(text)

  test('keeps names as text, and gives the same moves as the other formats', () => {
    expect(firstGame(text).game.names).toEqual(NAMES)
    expect(fingerprints(text)).toEqual(fingerprints(toMjlog(game)))
    expect(clean.value.warnings).toEqual([])
  })

  const pretty =
    format === 'mjlog'
      ? `<?xml version="1.0"?>\n${text.replaceAll('><', '>\n  <')}`
      : text
          .trim()
          .split('\n')
          .map((line) => JSON.stringify(JSON.parse(line), null, 2))
          .join('\n')
  const utf16 = (content) => Buffer.from(content, 'utf16le')
  test.each([
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['pretty-printing', pretty],
    ['CRLF and blank lines', `\r\n${pretty.replaceAll('\n', '\r\n\r\n')}\r\n`],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['UTF-16 with no mark', utf16(text)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['a code fence and a comment', `\`\`\`json\r\n// my game\n${text}\n\`\`\``],
    ['padding at the end', `${text}\0\x1a`],
  ])('is not changed by %s', (_name, source) => expect(readLog(source)).toEqual(clean))

  test('gives the whole rounds and a warning wherever it is cut', () => {
    const all = fingerprints(text)
    const lengths = new Set()
    for (let length = 20; length < text.length - 2; length += 97) {
      const log = readLog(Buffer.from(text.slice(0, length)))
      const rounds = log.ok ? log.value.games[0].game.rounds.map(fingerprintOf) : []
      lengths.add(rounds.length)
      expect(rounds).toEqual(all.slice(0, rounds.length))
      expect(log.ok ? say(log.value.warnings[0]) : say(log.error)).toMatch(
        /cut short|ends before its first round/,
      )
    }
    expect([...lengths].slice(0, 3)).toEqual([0, 1, 2])
  })

  test('reads every game of joined files', () => {
    expect(
      readLog(`${text}\n${write(playGame(2))}`).value.games.map(({ game }) => game.rounds.length),
    ).toEqual([3, 2])
  })

  test('answers every mutation with a game or a message', () => {
    const small = write(playGame(5, { rounds: 1, calls: 0.3 }))
    const random = seededRandom(format)
    const junk = [
      '',
      '0',
      '9',
      '-1',
      '60',
      '999999999999',
      '1e9',
      '"',
      '<',
      '>',
      ',',
      '[',
      ']',
      '{}',
      'null',
      'p',
      '?',
      '\ud800',
      '%',
    ]
    const codes = new Set()
    for (let trial = 0; trial < 1500; trial++) {
      let mutant = small
      for (let changes = random.int(1, 3); changes > 0; changes--) {
        const [at, from] = [random.int(0, mutant.length), random.int(0, mutant.length)]
        const piece = random.chance(0.3) ? mutant.slice(from, from + random.int(1, 80)) : random.pick(junk)
        mutant = mutant.slice(0, at) + piece + mutant.slice(at + random.pick([0, 1, 1, 2, 30]))
      }
      const log = readLog(mutant)
      codes.add(log.ok ? 'read' : log.error.code)
      // Whatever is accepted must also survive being saved.
      if (log.ok) for (const each of log.value.games) unpackGame(packGame(each))
    }
    codes.delete('unsupported-log')
    expect(codes).toEqual(new Set(['read', 'bad-log']))
  })
})

test('reads a #json= link, escaped or not, and joins one link for each round', () => {
  const log = tenhou6Log({ ...game, names: ['A', 'B', 'C', 'D'] })
  const expected = fingerprints(JSON.stringify(log))
  expect(fingerprints(linkTo(log))).toEqual(expected)
  expect(
    fingerprints(`[InternetShortcut]\r\nURL=https://tenhou.net/5/#json=${JSON.stringify(log)}\r\n`),
  ).toEqual(expected)
  expect(fingerprints(log.log.map((round) => linkTo({ ...log, log: [round] })).join('\n'))).toEqual(expected)
})

test('reads mjai as one list, and in the dialect that gives scores only as they change', () => {
  const expected = firstGame(WRITERS.mjai(game))
  expect(firstGame(JSON.stringify(mjaiEvents(game)))).toEqual(expected)
  let declarer
  const old = mjaiEvents(game).flatMap(({ scores, kyotaku, ura_markers, ...event }) => {
    const accepts = declarer !== undefined && !['dahai', 'hora'].includes(event.type)
    const before = accepts ? [{ type: 'reach_accepted', actor: declarer }] : []
    if (event.type !== 'dahai') declarer = event.type === 'reach' ? event.actor : undefined
    return [...before, { ...event, uradora_markers: ura_markers }]
  })
  expect(firstGame(jsonLines(old))).toEqual(expected)
})

test('keeps the whole rounds of a list that is cut short', () => {
  const all = fingerprints(toMjlog(game))
  const events = JSON.stringify(mjaiEvents(game), null, 2)
  expect(fingerprints(events.slice(0, events.lastIndexOf('"dahai"')))).toEqual(all.slice(0, 2))

  const games = JSON.stringify([tenhou6Log(playGame(2)), { log: tenhou6Log(game).log }])
  const { games: read, warnings } = readLog(games.slice(0, -20)).value
  expect(read.map(({ game }) => game.rounds.length)).toEqual([2, 2])
  expect(warnings.map(say)).toEqual([expect.stringMatching(/cut short/)])
})

test('keeps the names in a link: escaped, plain, or with a stray percent sign', () => {
  const log = JSON.stringify(tenhou6Log({ ...game, names: ['%E6%9D%B1%41', '南+&#', '100%', '%4z'] }))
  expect(firstGame(`https://tenhou.net/6/#json=${log}`).game.names).toEqual(['東A', '南+&#', '100%', '%4z'])
})

test('warns of mjai events that are left out, at either end', () => {
  const warned = [expect.stringMatching(/cut short/)]
  const headless = jsonLines(mjaiEvents(game).slice(5))
  expect(fingerprints(headless)).toEqual(fingerprints(toMjlog(game)).slice(1))
  expect(readLog(headless).value.warnings.map(say)).toEqual(warned)
  expect(readLog(`${WRITERS.mjai(game)}{"type":"start_g`).value.warnings.map(say)).toEqual(warned)
})

test('passes over a reconnection', () => {
  const text = toMjlog(game)
  expect(
    readLog(text.replace('<U', '<BYE who="2"/><UN n2=""/><U').replace(/<E\d/, '<UN n2="other"/>$&')),
  ).toEqual(readLog(text))
})

test('trusts the tiles over the header', () => {
  const log = { ...tenhou6Log(game), rule: { disp: '般南喰', aka: 0 } }
  expect(firstGame(JSON.stringify(log)).endings).toEqual(firstGame(toMjlog(game)).endings)
  expect(firstGame(toMjlog(playGame(1, { redFives: false }))).game.redFives).toBe(false)
})

test("names Tenhou's rooms as its XML does", () => {
  const titleOf = (disp) =>
    gameTitle(firstGame(JSON.stringify({ ...tenhou6Log(game), title: [], rule: { disp } })).game)
  expect(['鳳南喰赤', '上東喰赤速', '玉の間南'].map(titleOf)).toEqual([
    'Houou South',
    'Joukyuu East',
    '玉の間南',
  ])
  expect(firstGame(toMjlog(game)).game.title).toMatch(/^[般上特鳳][東南]$/)
})

test('names a private lobby by its number, and a room with chips as such', () => {
  const xml = (attributes) => toMjlog(game).replace('type="9"', attributes)
  const json = (disp, lobby) => JSON.stringify({ ...tenhou6Log(game), rule: { disp }, lobby })
  const titleOf = (source) => gameTitle(firstGame(source).game)
  for (const source of [xml('type="9" lobby="1234"'), json('般南喰赤', 1234), json('四般南喰赤', '1234')])
    expect(titleOf(source)).toBe('Private lobby 1234 South')
  for (const source of [xml('type="521" lobby="0"'), json('般南喰赤祝', 0), json('若南喰赤祝５', 0)])
    expect(titleOf(source)).toBe('Chip room South')
  for (const source of [xml('type="9" lobby="0"'), json('般南喰赤', 0)])
    expect(titleOf(source)).toBe('Ippan South')
})

test('tells a Mahjong Soul game by its room', () => {
  const siteOf = (disp) => firstGame(JSON.stringify({ ...tenhou6Log(game), rule: { disp } })).game.site
  expect(['玉の間南喰赤', 'Jade Room East', '鳳南喰赤', ''].map(siteOf)).toEqual([
    'mahjong-soul',
    'mahjong-soul',
    'tenhou',
    'unknown',
  ])
})

test('drops control characters from a name', () => {
  expect(firstGame(toMjlog({ ...game, names: ['\x1b[2JA\u202e\n', 'B', 'C', 'D'] })).game.names[0]).toBe(
    '[2JA',
  )
})

test('reads back what it saves', () => {
  const read = firstGame(toMjlog(playGame(3, { rounds: 4, calls: 0.3 })))
  const saved = packGame(read)
  expect(packGame({ ...read, game: unpackGame(saved) })).toEqual(saved)
})

const oneRound = { ...game, rounds: game.rounds.slice(0, 1) }

test.each([
  [
    'hidden hands',
    WRITERS.mjai(game).replace(/"tehais":\[\["\w+"/, '"tehais":[["?"'),
    'unsupported-log',
    /full log/,
  ],
  [
    "Mahjong Soul's binary",
    Buffer.from('\n\x15.lq.GameDetailRecords\x12\xff\xfe', 'latin1'),
    'unsupported-log',
    /tenhou.net\/6 JSON/,
  ],
  [
    'a Mahjong Soul link',
    'https://mahjongsoul.game.yo-star.com/?paipu=230101-abc',
    'unsupported-log',
    /downloadlogs.*Tampermonkey.*press S/,
  ],
  ...[
    'Get: <TAIKYOKU oya="0" log="2021030405gm-0009-0000-0a0b0c0d"/>\nSend: <D p="12"/>',
    '<TAIKYOKU oya="0" log="2021030405gm-0009-0000-0a0b0c0d"/><INIT seed="0,0,0,1,1,4" hai="1,2,3"/>',
    '{"tag":"TAIKYOKU","log":"2021030405gm-0009-0000-0a0b0c0d"}\n{"tag":"INIT"}',
  ].map((text) => [`a client's transcript, ${text.slice(0, 8)}`, text, 'unsupported-log', /transcript/]),
  [
    'a Tenhou link',
    'https://tenhou.net/0/?log=2019050417gm-0029-0000-4f2a8622&tw=2',
    'unsupported-log',
    /mjlog file/,
  ],
  ['a zip archive', 'PK\x03\x04 <mjloggm', 'unsupported-log', /Unpack/],
  ['other JSON', '{"a":1}', 'bad-log', /not a game log/],
  ['nothing', ' \n', 'bad-log', /empty/],
  [
    'a damaged line',
    WRITERS.mjai(oneRound).replace('"actor":0', '"actor":7'),
    'bad-log',
    /^Line 3 \(tsumo\).*"actor"/,
  ],
  ['deep JSON', `{"log":${'['.repeat(1e5)}`, 'bad-log', /nests too deeply/],
  ['deep XML', `<mjloggm>${'<a>'.repeat(9e4)}</mjloggm>`, 'bad-log', /XML is damaged/],
  [
    'a misspelt event',
    WRITERS.mjai(oneRound).replace('tsumo', 'Tsumo'),
    'bad-log',
    /^Line 3 has the unknown type/,
  ],
  ['JSON after XML', toMjlog(game) + WRITERS.mjai(game), 'bad-log', /JSON follows the XML/],
  ['a link after XML', toMjlog(game) + linkTo(tenhou6Log(game)), 'bad-log', /JSON follows the XML/],
  ['endless tags', `<mjloggm>${'<T1/>'.repeat(1e5)}`, 'too-large', /100,000 tags/],
  ['endless games', '{"log":[]}'.repeat(5001), 'too-large', /5,000 games/],
  ['endless games in links', `#json=${'{"log":[]}'.repeat(2501)}\n`.repeat(2), 'too-large', /5,000 games/],
  ['endless values', `{"a":[${'[],'.repeat(125_000)}[]]}`, 'too-large', /250,000 values/],
  // What follows the first fault is damaged too, and would be reported if it were read.
  ['other JSON at its first value', '{"a":1}\n{"a":]', 'bad-log', /not a game log/],
  ['another list at its first item', '[{"a":1},{"a":]', 'bad-log', /not a game log/],
  ['a number among events', '[{"type":"start_game"},\n7]', 'bad-log', /^Item 2 of the list, on line 2/],
  [
    'a damaged event in a list',
    '[{"type":"start_game"},\n{"type":"reach"}]',
    'bad-log',
    /^Event 2 on line 2/,
  ],
  ['endless rounds', JSON.stringify({ log: Array(201).fill([]) }), 'too-large', /200 rounds/],
])('refuses %s', (_name, source, code, message) => {
  expect(worded(readLog(source).error)).toEqual({ code, message: expect.stringMatching(message) })
})
