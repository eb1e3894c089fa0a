import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameWithBlunders, NAMES, playGame } from '../oracle/games/play'
import { pinfuRound, scriptGame } from '../oracle/games/script'
import { tenhou6Log, toMjlog } from '../oracle/games/write'
import { axeFaults } from './support/access/audit'
import { expect, goTo, test } from './support/app'
import { dropFile } from './support/desktop'
import { ask, expectQuestion, expectVerdict, tile } from './support/drills'

const game = gameWithBlunders(3, 4)

test('a dropped folder gives the games in it and in its folders', async ({ launch, dataDir }) => {
  const folder = join(dataDir, 'logs of mine')
  mkdirSync(join(folder, 'older'), { recursive: true })
  writeFileSync(join(folder, 'one.mjlog'), toMjlog(game))
  writeFileSync(join(folder, 'older', 'two.mjlog'), toMjlog(playGame(7)))
  const { page } = await launch()

  await dropFile(page, folder)
  await expect(page.getByTestId('import-report')).toContainText('2 games added')
})

test('a dropped game opens, even if it is read before the list has loaded', async ({ launch, dataDir }) => {
  const file = join(dataDir, 'game.mjlog')
  writeFileSync(file, toMjlog(game))
  const { app, page } = await launch()
  const held = await app.evaluateHandle(({ session }) => {
    const gate = Promise.withResolvers()
    session.defaultSession.webRequest.onBeforeRequest((_request, decide) =>
      gate.promise.then(() => decide({})),
    )
    return gate
  })

  await dropFile(page, file)
  const total = () =>
    page.evaluate(() => window.machi.call('games.list', { limit: 1 }).then(({ value }) => value.total))
  await expect.poll(total).toBe(1)
  await total()
  await held.evaluate(({ resolve }) => resolve())
  await expect(page.getByRole('button', { name: 'Ann' })).toBeVisible()
})

test('a dropped log is reviewed, stepped through and drilled', async ({ launch, dataDir }) => {
  const file = join(dataDir, 'game.mjlog')
  writeFileSync(file, toMjlog(game))
  const { mistakes } = ask({ op: 'replay', file, player: 'Ann' })
  const { page } = await launch()

  await dropFile(page, file)
  await expect(page.getByRole('button', { name: NAMES[1] })).toBeVisible()
  await page.getByRole('button', { name: 'Ann' }).click()
  await expect(page.getByTestId('mistake')).toHaveCount(game.planted.length)
  expect(await axeFaults(page)).toEqual([])

  await page.keyboard.press('n')
  await expect(page.getByTestId('step-note')).toContainText('when you could have been')
  expect(await axeFaults(page)).toEqual([])
  await page.keyboard.press('r')
  await expect(page.getByText('Added to Review')).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByTestId('step-note')).toContainText(`${NAMES[1]} discards`)

  await page.getByRole('radio', { name: 'Mistakes' }).click()
  await page.getByRole('button', { name: /^Drill/ }).click()
  await expectQuestion(page, 1)
  await tile(page, mistakes[0].better.discard).click()
  await expectVerdict(page, 'best')

  await goTo(page, 'My games')
  await expect(page.getByTestId('themes')).toContainText('Loose tiles')
  expect(await axeFaults(page)).toEqual([])
})

test('games come from the menu and from a pasted link, and can be removed', async ({ launch, dataDir }) => {
  const folder = join(dataDir, 'logs of mine')
  mkdirSync(folder)
  writeFileSync(join(folder, 'good.xml'), toMjlog(game))
  writeFileSync(join(folder, 'link.txt'), 'https://tenhou.net/0/?log=2019050417gm-0029-0000-4f2a8622')
  const { app, page } = await launch()

  await app.evaluate(({ dialog, Menu }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] })
    const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu?.items ?? [])
    items.find(({ label }) => label.startsWith('Import a folder'))!.click()
  }, folder)
  await expect(page.getByTestId('import-report')).toContainText('1 game added and 1 log not read')
  await expect(page.getByTestId('import-report')).toContainText('link.txt')

  await page.getByRole('button', { name: 'Paste' }).click()
  await page
    .getByRole('textbox')
    .fill(`https://tenhou.net/6/#json=${encodeURIComponent(JSON.stringify(tenhou6Log(playGame(7))))}`)
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByRole('button', { name: 'Dee' }).click()
  await page.getByRole('radio', { name: 'Wins' }).click()
  await page.getByRole('button', { name: /^Score \d/ }).click()
  await expectQuestion(page, 1)

  await goTo(page, 'My games')
  await expect(page.getByTestId('game')).toHaveCount(2)
  await page
    .getByRole('button', { name: /^Remove/ })
    .first()
    .click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(page.getByTestId('game')).toHaveCount(1)
})

async function dropLogs(page, dataDir, logs) {
  const folder = join(dataDir, 'logs of mine')
  mkdirSync(folder)
  for (const [name, text] of Object.entries<string>(logs)) writeFileSync(join(folder, name), text)
  await dropFile(page, folder)
}

const row = (page, text) => page.getByTestId('game').filter({ hasText: text })

test('an untidy game shows its own rules and its faults, and asks only sound wins', async ({
  launch,
  dataDir,
}) => {
  const untidy = scriptGame(
    pinfuRound({ dora: '7p', paid: 8000 }),
    { ...pinfuRound({ number: 2, paid: 2000 }), dora: [] },
    pinfuRound({ number: 3, paid: 3900 }),
  )
  const { page } = await launch()
  await dropLogs(page, dataDir, {
    'club.json': JSON.stringify(tenhou6Log(untidy)),
    'lobby.xml': toMjlog(game).replace('type="9"', 'type="9" lobby="1234"'),
  })
  await expect(page.getByTestId('import-report')).toContainText('A round was left out. East 3')
  await expect(row(page, 'lobby.xml')).toContainText('Private lobby 1234 South')

  await row(page, 'club.json').getByRole('link').click()
  await page.getByRole('button', { name: 'Ann' }).click()
  await expect(page.getByTestId('game-notes').getByRole('listitem')).toContainText([
    'its own rules: mangan is rounded up',
    '3,900, but the tiles give 2,000',
    '1 round of the log has a fault',
    'no final places',
  ])
  await page.getByRole('radio', { name: 'Wins' }).click()
  await expect(page.getByText('so this win is not asked.')).toHaveCount(1)
  await expect(page.getByRole('button', { name: 'Score 1 win' })).toBeVisible()
  expect(await axeFaults(page)).toEqual([])

  await goTo(page, 'My games')
  await expect(row(page, 'club.json')).toContainText('Cut short')
  await expect(row(page, 'club.json')).not.toContainText('25,000')
})

test('reviewing another player leaves my games mine', async ({ launch, dataDir }) => {
  const { page } = await launch()
  const ended = scriptGame(pinfuRound({ number: 7, paid: 2000 }))
  await dropLogs(page, dataDir, { 'one.xml': toMjlog(game), 'two.xml': toMjlog(ended) })
  await row(page, 'one.xml').getByRole('link').click()
  await page.getByRole('button', { name: 'Dee' }).click()
  await page.getByTitle('Review another player').click()
  await page.getByRole('button', { name: 'Ann' }).click()
  await expect(page.getByTestId('guest')).toContainText('You are reviewing the play of Ann')
  await expect(page.getByTestId('mistake')).toHaveCount(game.planted.length)
  expect(await axeFaults(page)).toEqual([])

  await goTo(page, 'My games')
  await expect(page.getByTestId('game').locator('.me')).toHaveText(['Dee', 'Dee'])
  await expect(row(page, 'two.xml')).toContainText('3rd 25,000')

  await row(page, 'one.xml').getByRole('link').click()
  await expect(page.getByTitle('Review another player')).toHaveText('Dee')
  await page.getByTitle('Review another player').click()
  await page.getByRole('button', { name: 'Ann' }).click()
  await page.getByRole('button', { name: 'This is me' }).click()
  await expect(page.getByTestId('guest')).toBeHidden()
  await goTo(page, 'My games')
  await expect(page.getByTestId('game').locator('.me')).toHaveText(['Ann', 'Ann'])
})
