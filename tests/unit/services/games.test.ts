import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { seededRandom } from '@main/engine/random'
import { freshTopics } from '@main/learning/today'
import { learnerIn } from '@main/services/context'
import { REVIEW_VERSION } from '@main/services/game-reviews'
import { winQuestion } from '@renderer/components/games/win-question'
import { dayOf } from '@shared/app/days'
import { MAX_LOG_BYTES } from '@shared/app/games'
import { say } from '@shared/text'
import { gameWithBlunders, NAMES, playGame } from '../../oracle/games/play'
import { pinfuRound, scriptGame } from '../../oracle/games/script'
import { toMjlog, WRITERS } from '../../oracle/games/write'
import { startBackend } from '../support/backend'
import { tempTree } from '../support/temp-tree'

const game = gameWithBlunders(3, 4)
const other = playGame(7)

function start() {
  const backend = startBackend()
  const paste = (played) => backend.value('games.import', { text: toMjlog(played) })
  function drop(files) {
    backend.picked.push(tempTree(files))
    return backend.value('games.import', { pick: 'dropped' })
  }
  return { ...backend, paste, drop, list: () => backend.value('games.list', { limit: 10 }) }
}

test('imports a folder at any depth, and gives each bad file its message', async () => {
  const { drop, events } = start()
  const zipped = gzipSync(toMjlog(game))
  const report = await drop({
    'a.txt': zipped,
    'bomb.gz': gzipSync(Buffer.alloc(MAX_LOG_BYTES + 1)),
    'broken.gz': Buffer.concat([zipped.subarray(0, -8), Buffer.alloc(8)]),
    'cut.gz': zipped.subarray(0, -200),
    'notes.json': '{}',
    '.hidden': '',
    'shot.png': '',
    [join('deep', 'er', 'b')]: WRITERS.mjai(other),
  })
  expect(report).toMatchObject({ added: 2, known: 1, only: null, cancelled: false })
  expect(report.notes.map(({ source, code }) => [source, code])).toEqual([
    ['bomb.gz', 'too-large'],
    ['broken.gz', 'bad-log'],
    ['cut.gz', undefined],
    ['notes.json', 'bad-log'],
  ])
  expect(events.at(-1).payload).toEqual({ job: 'import', fraction: 1 })
})

test('keeps one copy of a game, whatever its format and names', async () => {
  const { drop, list } = start()
  const renamed = { ...game, names: ['A', 'B', 'C', 'D'] }
  const files = { a: toMjlog(game), b: WRITERS.tenhou6(renamed), c: WRITERS.mjai(game) }
  expect(await drop(files)).toMatchObject({ added: 1, known: 2 })
  expect(await drop(files)).toMatchObject({ added: 0, known: 3 })
  expect((await list()).games).toMatchObject([{ source: 'a', names: NAMES, rounds: 4 }])
})

test('replaces a game that was cut short with the whole one', async () => {
  const { paste, list, value } = start()
  const { only } = await paste({ ...game, rounds: game.rounds.slice(0, 2) })
  await value('games.chooseSeat', { id: only, seat: 2 })
  expect(await paste(game)).toMatchObject({ added: 1 })
  expect((await list()).games).toMatchObject([{ rounds: 4, seat: 2 }])
})

test('stops a cancelled import, and can import again', async () => {
  const { drop, value, list } = start()
  const files = { a: toMjlog(game), b: toMjlog(other) }
  const importing = drop(files)
  await new Promise(setImmediate)
  await value('games.cancelImport')
  expect(await importing).toMatchObject({ cancelled: true, added: 0 })
  await drop(files)
  expect((await list()).total).toBe(2)
})

test('takes no path from the page, and does nothing where nothing was picked', async () => {
  const { call, value } = start()
  expect((await call('games.import', { path: import.meta.filename })).error.code).toBe('bad-request')
  expect(await value('games.import', { pick: 'dropped' })).toBeNull()
})

test('remembers the name, and asks again only where it is missing or shared', async () => {
  const { paste, value } = start()
  const seatIn = async (played) => (await value('games.open', (await paste(played)).only)).seat
  const { only: id } = await paste(game)
  expect((await value('games.open', id)).seat).toBeNull()
  await value('games.chooseSeat', { id, seat: 3 })
  await value('games.chooseSeat', { id, seat: 0 })
  expect(await seatIn({ ...other, names: ['Dee', 'x', 'Ann', 'y'] })).toBe(2)
  expect(await seatIn({ ...playGame(8), names: ['Ann', 'x', 'Ann', 'y'] })).toBeNull()
})

test('reviews a game once, totals its habits, and forgets both when it is removed', async () => {
  const { paste, value, list, storage } = start()
  const { only: id } = await paste(game)
  await value('games.chooseSeat', { id, seat: 0 })
  storage.games.saveReview(id, 0, REVIEW_VERSION - 1, { discards: 0, mistakes: [], excused: [] })
  expect(await list()).toMatchObject({ awaiting: 1, across: null })

  await value('games.reviewAll')
  const losses = storage.games
    .review(id, 0, REVIEW_VERSION)
    .moments.flatMap(({ shortfall }) => shortfall?.loss ?? [])
  const { across, games, awaiting } = await list()
  expect([games[0].mistakes, awaiting]).toEqual([losses.length, 0])
  expect(across.habits).toContainEqual(
    expect.objectContaining({ habit: 'speed', mistakes: game.planted.length }),
  )
  expect(across.habits.reduce((sum, { lost }) => sum + lost, 0)).toBe(
    losses.reduce((sum, each) => sum + each),
  )

  await value('games.remove', id)
  expect(await list()).toMatchObject({ total: 0, across: null })
  expect(storage.games.review(id, 0, REVIEW_VERSION)).toBeUndefined()
})

test('asks all its wins as questions', async () => {
  const { paste, value, play } = start()
  const { outline } = await value('games.open', (await paste(game)).only)
  const questions = outline.flatMap((round) => round.ending.wins.map((win) => winQuestion(win, round)))
  const attempts = await play({ source: 'list', title: 'Game', questions }, () => true)
  expect(attempts.map(({ verdict, explanation }) => [verdict, explanation.score.payout.points])).toEqual(
    game.rounds.flatMap((round) => round.wins.map(({ points }) => ['best', points])),
  )
})

test('a key moment enters Review with its verdict', async () => {
  const { paste, value, call, play } = start()
  const { only: id } = await paste(game)
  const [{ round, move, shortfall }] = (await value('games.review', { id, seat: 0 })).moments
  const { question } = await value('games.decision', { id, seat: 0, round, move })
  const { item } = await value('review.add', question)
  expect(item).toMatchObject({ question: { kind: 'move' }, first: { verdict: shortfall.verdict } })
  expect(await play({ source: 'notebook', itemIds: [item.id] }, () => true)).toMatchObject([
    { verdict: 'best' },
  ])
  expect((await call('games.decision', { id, seat: 0, round, move: 999 })).error.code).toBe('not-found')
  const length = { type: 'count', count: 1 }
  expect((await call('session.start', { source: 'drill', kind: 'move', level: 1, length })).ok).toBe(false)
})

test('lists games by the date in their id or name, and otherwise by the day of import', async () => {
  const { drop, list } = start()
  await drop({
    '2029010517gm-00a9-0000-4f2a8622.mjlog': toMjlog(game),
    'a.json': JSON.stringify({
      ...JSON.parse(WRITERS.tenhou6(other)),
      ref: '2029060117gm-00a9-0000-4f2a8622',
    }),
    'b.mjlog': toMjlog(playGame(8)),
  })
  const day = (text) => dayOf(new Date(text))
  expect((await list()).games).toMatchObject([
    { source: 'b.mjlog', isDayOfImport: true },
    { source: 'a.json', day: day('2029-06-01'), isDayOfImport: false },
    { day: day('2029-01-05'), isDayOfImport: false },
  ])
})

test('Today aims some of its questions at the costliest habit', async () => {
  const { paste, value, list } = start()
  await value('games.chooseSeat', { id: (await paste(game)).only, seat: 0 })
  expect((await value('today.read')).focus).toBeNull()
  await value('games.reviewAll')
  expect((await value('today.read')).focus).toEqual({ habit: (await list()).across.habits[0].habit })

  const learner = { ...learnerIn(start().storage), habit: 'seen' }
  expect(freshTopics(learner, 6, seededRandom(1)).filter(({ theme }) => theme === 'seen-tiles')).toHaveLength(
    2,
  )
})

test("another player's review changes nothing about who I am", async () => {
  const { paste, value, list } = start()
  const { only: id } = await paste(game)
  await paste(other)
  await value('games.chooseSeat', { id, seat: 3 })
  const before = await list()
  expect(before.games.map(({ seat }) => seat)).toEqual([3, 3])

  expect(
    (await value('games.review', { id, seat: 0 })).moments.filter(
      ({ shortfall }) => shortfall?.lapse === 'step',
    ),
  ).toHaveLength(game.planted.length)
  await value('games.round', { id, round: 0, seat: 0 })
  expect(await list()).toEqual(before)
})

test('a name that I chose in one game stays mine when I am another player in a second', async () => {
  const { paste, value } = start()
  await value('games.chooseSeat', { id: (await paste(game)).only, seat: 0 })
  await value('games.chooseSeat', { id: (await paste(other)).only, seat: 3 })
  const { only } = await paste({ ...playGame(8), names: ['x', 'Ann', 'y', 'z'] })
  expect((await value('games.open', only)).seat).toBe(1)
})

const clubRounds = [0, 1, 7].map((number) =>
  pinfuRound({ number, dora: '7p', paid: number === 1 ? 12_000 : 8000 }),
)

test('a game opens with its own rules, and its wins are asked by them', async () => {
  const { paste, value, play } = start()
  const { only: id } = await paste(scriptGame(clubRounds[0], pinfuRound({ number: 7, paid: 3900 })))
  const { outline, notes } = await value('games.open', id)
  expect(notes.map(say)).toEqual([
    'The results show that this game had its own rules: mangan is rounded up.',
    expect.stringMatching(/^South 4: the log gives .* 3,900, but the tiles give 2,000/),
  ])
  const wins = outline.map(({ ending }) => ending.wins[0])
  expect(wins.map(({ disputed }) => disputed)).toEqual([false, true])
  const questions = [winQuestion(wins[0], { number: 0, honba: 0 })]
  const [{ explanation }] = await play({ source: 'list', title: 'Game', questions }, () => true)
  expect(explanation.score.payout.points).toBe(8000)
})

test('a game that the first release saved gets its rules, and is marked if it is cut short', async () => {
  const { paste, value, list, database } = start()
  const { only: whole } = await paste(scriptGame(...clubRounds))
  const { only: cut } = await paste(scriptGame(clubRounds[1]))
  database.exec("UPDATE games SET header = json_remove(header, '$.cutShort')")

  const marks = Object.fromEntries((await list()).games.map(({ id, cutShort }) => [id, cutShort]))
  expect(marks).toEqual({ [whole]: false, [cut]: true })
  const { outline } = await value('games.open', whole)
  expect(outline.map(({ ending }) => ending.wins[0].score.payout.points)).toEqual([8000, 12_000, 8000])
})

test('importing a game of the first release again mends its title, and keeps my seat', async () => {
  const { paste, value, list, database } = start()
  const { only: id } = await paste(game)
  await value('games.chooseSeat', { id, seat: 2 })
  database.exec("UPDATE games SET header = json_remove(header, '$.cutShort')")
  const text = toMjlog(game).replace('type="9"', 'type="9" lobby="77"')
  expect(await value('games.import', { text })).toMatchObject({ added: 0, known: 1 })
  expect((await list()).games).toMatchObject([{ id, title: 'L77南', seat: 2 }])
})

test('a game with a round left out says so, and gives way to a mended copy', async () => {
  const { value, list } = start()
  const paste = (...rounds) => value('games.import', { text: WRITERS.tenhou6(scriptGame(...rounds)) })
  const mistyped = clubRounds.with(1, { ...clubRounds[1], dora: [] })
  const { only: id } = await paste(...mistyped)
  expect((await value('games.open', id)).notes.map(say)).toContain(
    '1 round of the log has a fault and is left out.',
  )

  expect(await paste(...clubRounds)).toMatchObject({ added: 1 })
  expect(await paste(...mistyped)).toMatchObject({ known: 1 })
  expect((await list()).games).toMatchObject([{ rounds: 3, cutShort: false }])
})

test('Today shows the latest import to a riichi player, with its result and its mistakes', async () => {
  const { paste, value, clock, list } = start()
  const lastGame = async () => (await value('today.read')).lastGame
  expect(await lastGame()).toBeNull()
  await value('games.chooseSeat', { id: (await paste(game)).only, seat: 0 })
  expect((await list()).games).toMatchObject([{ cutShort: true }])
  expect(await lastGame()).toMatchObject({ result: null, mistakes: null })

  clock.now++
  const { only: id } = await paste(playGame(7, { rounds: Infinity }))
  await value('games.chooseSeat', { id, seat: 0 })
  const mistakes = (await value('games.review', { id, seat: 0 })).moments.filter(({ shortfall }) => shortfall)
  const [{ scores }] = (await list()).games
  expect(await lastGame()).toEqual({
    id,
    result: { scores, seat: 0 },
    mistakes: mistakes.length,
    isCoached: true,
  })
  await value('settings.change', { games: ['jokers'] })
  expect(await lastGame()).toBeNull()
})
