import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COLLECTIONS, columnsOf } from '@main/storage/exchange/collections'
import { DERIVED_TABLES } from '@main/storage/history'
import { captionOf } from '@shared/app/review'
import { resolveRules } from '@shared/mahjong/rules'
import { fail, unwrap } from '@shared/result'
import { say, worded } from '@shared/text'
import { playGame } from '../../oracle/games/play'
import { toMjlog } from '../../oracle/games/write'
import { inThisThread } from '../support/backend'
import { rowsIn, startOnFolder } from '../support/data-folder'
import { tempTree } from '../support/temp-tree'

async function exported(app, format = 'json') {
  const file = join(tempTree(), `export.${format}`)
  unwrap(await app.withFile(file, 'data.export', format))
  return readFileSync(file, 'utf8')
}

function importInto(app, content) {
  const file = join(tempTree(), 'export.json')
  writeFileSync(file, content)
  return app.withFile(file, 'data.import')
}

async function usedApp(notes = ['筋 "quoted", and 🀄']) {
  const app = startOnFolder()
  await app.value('settings.change', { theme: 'dark' })
  await app.practise(2 * notes.length, 'discard')
  const { items } = await app.value('review.notebook', { sort: 'newest' })
  for (const [index, note] of notes.entries())
    await app.value('review.note', { itemId: items[index].id, note })
  return app
}

describe('JSON', () => {
  test('an export covers every column of every table that is not derived', () => {
    const { data, contents } = startOnFolder()
    const tables = Object.values(COLLECTIONS).map(({ table }) => table)
    expect(Object.keys(contents()).sort()).toEqual(
      ['settings', ...tables, ...DERIVED_TABLES, 'game_reviews'].sort(),
    )
    for (const collection of Object.values(COLLECTIONS)) {
      const columns = rowsIn(data.file, `PRAGMA table_info(${collection.table})`).map(({ name }) => name)
      // An import works these out again from the problems.
      const derived = collection.table === 'problem_sets' ? ['problem_ids'] : []
      expect([...columnsOf(collection), ...derived].sort()).toEqual(columns.sort())
    }
  })

  test('a new computer gets everything, and a second import adds nothing', async () => {
    const [app, fresh] = [await usedApp(), startOnFolder()]
    const text = await exported(app)
    expect(JSON.parse(text)).toMatchObject({ format: 'machi-export', version: 1 })
    expect(unwrap(await importInto(fresh, text)).added).toMatchObject({
      settings: 1,
      attempts: 2,
      reviewActs: 1,
    })
    expect(fresh.contents()).toEqual(app.contents())

    expect(new Set(Object.values(unwrap(await importInto(fresh, text)).added))).toEqual(new Set([0]))
    expect(fresh.contents()).toEqual(app.contents())
    expect(fresh.data.backups.list()).toHaveLength(1)
  })

  test('two computers that swap exports have the same history, queue and ratings, and their own settings', async () => {
    const [home, away] = [await usedApp(), startOnFolder()]
    await away.value('settings.change', { theme: 'light' })
    away.clock.now += 86_400_000
    await away.practise(6, 'discard')
    const texts = [await exported(away), await exported(home)]
    for (const [index, app] of [home, away].entries()) unwrap(await importInto(app, texts[index]))

    expect(home.answerIds()).toHaveLength(8)
    expect({ ...home.contents(), settings: null }).toEqual({ ...away.contents(), settings: null })
    expect([(await home.value('settings.read')).theme, (await away.value('settings.read')).theme]).toEqual([
      'dark',
      'light',
    ])
  })

  test('the lessons done on either computer stay done', async () => {
    const [home, away] = [startOnFolder(), startOnFolder()]
    await home.value('settings.change', { lessonsDone: ['tiles', 'waits'] })
    await away.value('settings.change', { lessonsDone: ['tiles', 'fu'] })
    const text = await exported(away)
    expect(unwrap(await importInto(home, text)).added.settings).toBe(1)
    expect((await home.value('settings.read')).lessonsDone).toEqual(['tiles', 'waits', 'fu'])
    expect(unwrap(await importInto(home, text)).added.settings).toBe(0)
  })

  test('games travel with their seat, and a whole game replaces a copy that was cut short', async () => {
    const game = playGame(7)
    const [home, away] = [startOnFolder(), startOnFolder()]
    await home.value('games.import', { text: toMjlog(game) })
    await away.value('games.import', { text: toMjlog({ ...game, rounds: game.rounds.slice(0, 1) }) })
    await home.value('games.chooseSeat', { id: home.data.storage.games.all()[0].id, seat: 2 })
    const [whole, cut] = [await exported(home), await exported(away)]

    expect(unwrap(await importInto(home, cut)).added.games).toBe(0)
    expect(unwrap(await importInto(away, whole)).added.games).toBe(1)
    expect(away.contents().games).toEqual(home.contents().games)
    const spoilt = await importInto(away, whole.replace(/"moves":"\d/, '"moves":"x'))
    expect(say(spoilt.error)).toMatch(/Record 1 of "games".*which is not a move/)
  })

  const reversed = (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse()))
  test.each([
    ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`],
    ['indentation', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
    ['its fields in another order', reversed],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('an export with %s reads the same', async (_name, save) => {
    const [app, fresh] = [await usedApp(), startOnFolder()]
    unwrap(await importInto(fresh, save(await exported(app))))
    expect(fresh.contents()).toEqual(app.contents())
  })

  const edited = (edit) => (text) => {
    const document = JSON.parse(text)
    edit(document)
    return JSON.stringify(document)
  }
  test.each([
    ['is empty', () => '', /not a Machi export/],
    ['is other text', () => 'id,verdict\n1,best', /not a Machi export/],
    ['is other JSON', () => '{"title":["a game"],"log":[]}', /not a Machi export: it has a field "title"/],
    ['is a list', () => '[1,2]', /not a Machi export/],
    ['is a backup', () => 'SQLite format 3\0', /a backup, not an export/],
    ['is not text', (text) => Buffer.from(text.replace('筋', 'é'), 'latin1'), /not UTF-8/],
    [
      'is cut short',
      (text) => text.slice(0, text.indexOf('"reviewActs"')),
      /cut short after record 2 of "attempts"/,
    ],
    ['is broken', (text) => text.replace('"reviewActs":', '"reviewActs"::'), /not (a list|valid JSON)/],
    ['has more after its end', (text) => text + text, /not valid JSON/],
    ['is newer', (text) => text.replace('"version":1', '"version":2'), /newer Machi \(version 2/],
    ['lacks a list', edited((all) => delete all.sessions), /no field "sessions"/],
    ['has a list that is none', edited((all) => (all.attempts = 5)), /"attempts" is not a list/],
    [
      'has a bad verdict',
      edited((all) => (all.attempts[1].verdict = 'fine')),
      /Record 2 of "attempts": The field "verdict"/,
    ],
    [
      'has a bad hand',
      edited((all) => (all.attempts[1].question.hand = '8z')),
      /not a valid question for the discard drill/,
    ],
    ['has a bad setting', edited((all) => (all.settings.theme = 'pink')), /In "settings"/],
    ['has an endless record', (text) => text.replace('筋', 'x'.repeat(26e6)), /more than 24 MB/],
  ])('a file that %s is refused, and changes nothing', async (_name, spoil, message) => {
    const [other, app] = [await usedApp(), startOnFolder()]
    await app.practise(1)
    const state = () => [app.contents(), readdirSync(app.folder)]
    const before = state()
    expect(worded((await importInto(app, spoil(await exported(other)))).error)).toEqual({
      code: 'bad-file',
      message: expect.stringMatching(message),
    })
    expect(state()).toEqual(before)
  })

  test.each([
    ['a cancel', async () => fail('cancelled', 'common.verbatim', { text: 'Cancelled.' }), 0],
    ['an answer given meanwhile', async (app) => void (await app.practise(1)), 1],
  ])('an import shows progress, and %s stops it with nothing lost', async (_name, interrupt, answers) => {
    const run = async (...job) => {
      const result = await inThisThread.run(...job)
      return (await interrupt(app)) ?? result
    }
    const app = startOnFolder(tempTree(), { longRunner: { run } })
    expect((await importInto(app, await exported(await usedApp()))).ok).toBe(false)
    expect(app.events.at(-1)).toEqual({ name: 'progress', payload: { job: 'data', fraction: 1 } })
    expect(app.answerIds()).toHaveLength(answers)
    expect(readdirSync(app.folder).filter((name) => !name.startsWith('machi.sqlite'))).toEqual([])
  })
})

test('a CSV has a row for each answer, and its notes stay text', async () => {
  const cells = {
    '=HYPERLINK("x")': `"'=HYPERLINK(""x"")"`,
    '+1 han': "'+1 han",
    '@me': "'@me",
    '3-4': "'3-4",
    'Mar 3': "'Mar 3",
    TRUE: "'TRUE",
    "'tis": "''tis",
    'keep 筋,\nalways': '"keep 筋,\nalways"',
    'plain words': 'plain words',
  }
  const [header, ...rows] = (await exported(await usedApp(Object.keys(cells)), 'csv')).trimEnd().split('\r\n')
  expect(header).toBe(
    '\ufeffid,answered_at,day,mode,drill,level,themes,verdict,cost,duration_ms,hand,question,answer,note,help',
  )
  expect(rows).toHaveLength(18)
  expect(rows[0]).toMatch(/^[\w-]+,2030-01-15T12:00:00.000Z,2030-01-1\d,practice,discard,2,/)
  expect(
    rows
      .map((row) => row.split('""}",').at(-1).replace(/,$/, ''))
      .filter(Boolean)
      .sort(),
  ).toEqual(Object.values(cells).sort())
})

test('a right answer that was starred has its note in the CSV', async () => {
  const app = startOnFolder()
  const [, starred] = await app.practise(4, 'discard')
  const item = await app.value('review.star', { attemptId: starred.id, starred: true })
  await app.value('review.note', { itemId: item.id, note: 'worth another look' })
  const noted = (await exported(app, 'csv'))
    .split('\r\n')
    .filter((row) => row.endsWith(',worth another look,'))
  expect(noted).toEqual([expect.stringMatching(`^${starred.id},.*,best,`)])
})

test('a question that cannot be is imported as history, with a warning that names the cause', async () => {
  const history = JSON.parse(await exported(await usedApp()))
  expect(unwrap(await importInto(startOnFolder(), JSON.stringify(history))).illegal).toBeNull()

  history.attempts[1].question.hand = '11111m456p789s115z'
  const app = startOnFolder()
  const { added, illegal } = unwrap(await importInto(app, JSON.stringify(history)))
  expect([added.attempts, illegal.count]).toEqual([2, 1])
  expect(say(illegal.first)).toMatch(/^That cannot be asked in Best discard\. .*\(1m\) occurs 5 times/)
  expect(JSON.parse(await exported(app)).attempts).toEqual(history.attempts)
  expect((await app.call('attempt.explain', history.attempts[1].id)).error).toEqual(illegal.first)
})

test.each([
  [{ number: 1, honba: 0, turn: 7 }, 'East 2, turn 7'],
  [{ number: 7, honba: 2 }, 'South 4, 2 honba'],
  [
    { number: 8, honba: 1, turn: 12, speedOnly: true },
    'West 1, 1 honba, turn 12, leaving safety and value aside',
  ],
])('the origin %j is stored as numbers, and exported as a caption', async (origin, caption) => {
  const app = startOnFolder()
  const body = { hand: '123m12399p57s1122z', rules: resolveRules() }
  const { item } = await app.value('review.add', { kind: 'discard', body, origin })
  expect(say(captionOf(item))).toBe(caption)
  expect(JSON.stringify(app.contents())).not.toMatch(/East|South|West/)

  const text = await exported(app)
  const { entry } = JSON.parse(text).reviewActs[0].act
  expect([entry.caption, entry.origin]).toEqual([caption, undefined])
  const other = startOnFolder()
  unwrap(await importInto(other, text))
  expect((await other.value('review.notebook', { sort: 'newest' })).items[0].origin).toEqual(origin)
})
