import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameWithBlunders, NAMES, playGame } from '../oracle/games/play'
import { pinfuRound, pushRound, scriptGame } from '../oracle/games/script'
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

async function openAs(launch, dataDir, played, name) {
  const file = join(dataDir, 'game.mjlog')
  writeFileSync(file, toMjlog(played))
  const { page } = await launch()
  await dropFile(page, file)
  await page.getByRole('button', { name }).click()
  return { page, file }
}

const verdictShown = (page) => page.getByTestId('decision-verdict')

test('a deal-in is opened, drilled, and found in Review', async ({ launch, dataDir }) => {
  const { page, file } = await openAs(launch, dataDir, scriptGame(pushRound()), NAMES[1])
  const { verdict } = ask({ op: 'review', file, player: '2' }).decisions.at(-1)
  const dealIn = page.getByTestId('moment').filter({ hasText: 'dealt in' })
  await expect(dealIn).toContainText('You held safer tiles')
  await expect(page.getByRole('table', { name: 'The scores after each round' })).toContainText('25,000')
  expect(await axeFaults(page)).toEqual([])

  await dealIn.getByTitle('Show on the table').click()
  await expect(page.getByTestId('deal-in')).toContainText('You dealt in here')
  await expect(verdictShown(page)).toHaveAttribute('data-verdict', verdict)
  await expect(page.getByTestId('parts').getByRole('columnheader')).toHaveCount(4)
  await expect(page.getByTestId('tile-figure')).toHaveCount(14)
  expect(await axeFaults(page)).toEqual([])

  await page.keyboard.press('d')
  await expectQuestion(page, 1)
  await expect(page.getByTestId('question')).toContainText('Push or fold?')
  await expect(page.locator('main')).toContainText('East 1, turn 2')
  await tile(page, '4s').click()
  await expectVerdict(page, verdict)

  await goTo(page, 'Review')
  await expect(page.getByTestId('attempt')).toHaveCount(1)
  await expect(page.getByTestId('attempt')).toContainText('Push or fold')
  await expect(page.getByTestId('attempt')).toContainText(verdict, { ignoreCase: true })
})

test('keys go between key moments, and the mistakes and their habit are drilled', async ({
  launch,
  dataDir,
}) => {
  const { page, file } = await openAs(launch, dataDir, game, 'Ann')
  const { mistakes } = ask({ op: 'replay', file, player: 'Ann' })
  await expect(page.getByTestId('moment').filter({ hasText: 'belongs to no block' })).toHaveCount(
    game.planted.length,
  )

  await page.keyboard.press('n')
  await expect(page.getByTestId('step-note')).toBeVisible()
  await page.keyboard.press('ArrowRight')
  await expect(page.getByTestId('step-note')).toContainText(`${NAMES[1]} discards`)
  await page.keyboard.press('p')
  await expect(page.getByTestId('step-note')).toContainText('You draw')

  await page.getByRole('radio', { name: 'Story' }).click()
  await page.getByRole('button', { name: /^Drill these/ }).click()
  await expectQuestion(page, 1)
  await tile(page, mistakes[0].better.discard).click()
  await expectVerdict(page, 'best')
  expect(await axeFaults(page)).toEqual([])

  await goTo(page, 'My games')
  await expect(page.getByTestId('habit')).toContainText(/Your costliest habit.*Slow discards/)
  await expect(page.getByTestId('rates')).toContainText('Strong play')
  expect(await axeFaults(page)).toEqual([])
  await page.getByRole('button', { name: 'Drill this habit' }).click()
  await expect(page.getByTestId('question')).toContainText('Which discard')
})

test('guessing first hides each choice until it is answered', async ({ launch, dataDir }) => {
  const { page } = await openAs(launch, dataDir, scriptGame(pushRound()), NAMES[1])
  const note = page.getByTestId('step-note')
  await page.getByRole('button', { name: 'Guess first' }).click()
  await note.getByRole('button', { name: 'Pass' }).click()
  await expect(page.getByTestId('in-the-game')).toHaveText('You did the same in the game.')

  await page.keyboard.press('Enter')
  await expect(note).toContainText('Choose your discard')
  await expect(page.getByTestId('table')).not.toContainText(/yours|best/)
  await expect(page.getByTestId('tile-figure')).toHaveCount(0)
  await page.keyboard.type('7z')
  await page.keyboard.press('Enter')
  await expect(verdictShown(page)).toHaveAttribute('data-verdict', 'best')
  await expect(page.getByTestId('in-the-game')).toContainText(/That was a (mistake|blunder)/)
  await expect(page.getByTestId('guesses')).toContainText('of 2 right')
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
  await expect(page.getByTestId('moment').filter({ hasText: 'belongs to no block' })).toHaveCount(
    game.planted.length,
  )
  expect(await axeFaults(page)).toEqual([])

  await goTo(page, 'My games')
  await expect(page.getByTestId('game').locator('.me')).toHaveText(['Dee', 'Dee'])
  await expect(row(page, 'two.xml')).toContainText('3rd 25,000')
  // It was never opened, so the review in the background has reached it.
  await expect(row(page, 'two.xml')).toContainText(/\d mistakes?/)

  await row(page, 'one.xml').getByRole('link').click()
  await expect(page.getByTitle('Review another player')).toHaveText('Dee')
  await page.getByTitle('Review another player').click()
  await page.getByRole('button', { name: 'Ann' }).click()
  await page.getByRole('button', { name: 'This is me' }).click()
  await expect(page.getByTestId('guest')).toBeHidden()
  await goTo(page, 'My games')
  await expect(page.getByTestId('game').locator('.me')).toHaveText(['Ann', 'Ann'])
})
