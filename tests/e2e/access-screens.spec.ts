import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { screens } from '../../shared/text/en'
import { gameWithBlunders } from '../oracle/games/play'
import { toMjlog } from '../oracle/games/write'
import { audit, zoomTo } from './support/access/audit'
import { layoutFaults } from './support/access/layout'
import { expect, goTo, test, type Machi } from './support/app'
import { chooseMenu } from './support/desktop'

test.describe.configure({ timeout: 900_000 })

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByRole('textbox', { name, exact: true })

/** Opens a dialog from the keyboard and audits it. Closing it must hand the focus back. */
async function auditDialog(machi: Machi, stop: string, opener, key = 'Enter') {
  const { page } = machi
  await opener.press(key)
  await page.getByRole('dialog').waitFor()
  await audit(machi, stop)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect.soft(opener, stop).toBeFocused()
}

test('every screen as a new player finds it, and the dialogs', async ({ open }) => {
  const machi = await open()
  const { app, page } = machi
  await page.getByRole('button', { name: 'Mahjong Soul', exact: true }).click()
  await audit(machi, 'first-run')
  await button(page, 'I am new to it').click()
  for (const label of Object.values(screens)) {
    await goTo(page, label)
    await page.getByRole('heading', { level: 1, name: label }).waitFor()
    await audit(machi, label)
  }

  await goTo(page, 'Settings')
  await auditDialog(machi, 'flowers-hand', button(page, 'Add a hand'))
  await button(page, 'Back up now').click()
  await page.getByText('Backed up').waitFor()
  await auditDialog(machi, 'backups', button(page, 'Restore…'))
  await button(page, 'Restore…').press('Enter')
  await page.getByRole('row').last().getByRole('button', { name: 'Restore' }).press('Enter')
  await page.getByRole('dialog', { name: 'Restored' }).waitFor()
  await audit(machi, 'restored')
  await button(page, 'OK').press('Enter')

  await goTo(page, 'Practice')
  for (const name of ['Session', 'Best discard', 'Joker waits', 'Score a hand'])
    await auditDialog(machi, name, page.getByRole('button', { name: `${name} options` }))
  await auditDialog(machi, 'keys', button(page, 'Paste a question'), '?')
  await chooseMenu(app, 'About Machi')
  await page.getByRole('dialog').waitFor()
  await audit(machi, 'about')
})

test('every tool of Analyse, with results', async ({ launch }) => {
  const machi = await launch()
  const { page } = machi
  const openTab = async (name) => {
    await page.getByRole('navigation', { name: 'Tools' }).getByRole('link', { name }).click()
    await expect(page).toHaveURL(new RegExp(`${name.toLowerCase()}$`))
  }
  await goTo(page, 'Analyse')
  await field(page, 'Hand').fill('123m12399p57s1122z')
  await page.locator('[data-discard]').first().waitFor()
  await audit(machi, 'hand')
  await page.getByRole('radio', { name: 'Outlook' }).click()
  await page.locator('canvas').waitFor()
  await audit(machi, 'outlook')

  await openTab('Score')
  await field(page, 'Hand').fill('234m456p2355s[678s]')
  await field(page, 'Winning tile').fill('4s')
  await page.getByTestId('scored').getByText('All simples').first().waitFor()
  await audit(machi, 'score')

  await openTab('Payments')
  await page.getByTestId('payment').waitFor()
  await audit(machi, 'payments')

  await openTab('Flowers')
  await field(page, 'Hand').fill('111333m99m22z[555z]')
  await field(page, 'Winning tile').fill('2z')
  await page.getByTestId('scored').getByText('The discarder pays').first().waitFor()
  await audit(machi, 'flowers')

  await openTab('Jokers')
  await page.getByTestId('joker-details').getByRole('group', { name: 'Hand' }).waitFor()
  await audit(machi, 'jokers')

  await openTab('Hand')
  await field(page, 'Hand').fill('23m56s11z{dragons}')
  await button(page, 'Pick jokers').click()
  await page.getByTestId('joker-picker').waitFor()
  await audit(machi, 'joker-hand')
})

test('the lessons and the glossary', async ({ launch }) => {
  const machi = await launch()
  const { page } = machi
  const title = page.getByRole('heading', { level: 1 })
  await goTo(page, 'Learn')
  await auditDialog(machi, 'glossary-dialog', page.getByRole('link', { name: 'Glossary' }), 'g')
  await page.getByRole('link', { name: 'Glossary' }).click()
  await expect(title).toHaveText('Glossary')
  await audit(machi, 'glossary')

  await goTo(page, 'Learn')
  await page.locator('[data-lesson=tiles]').waitFor()
  const names = await page.locator('[data-lesson] h3').allTextContents()
  await audit(machi, 'path')
  await page.locator('[data-lesson=tiles]').press('Enter')
  await zoomTo(machi, 2)
  await page.getByRole('button', { name: 'Try a hand' }).press('Enter')
  await page.getByTestId('question').waitFor()
  await page.keyboard.type('1z\n')
  await expect(page.getByRole('article').getByRole('status').last()).toHaveText(/^\s*Blunder\. /)
  await expect(page.getByTestId('feedback').getByRole('heading').first()).toBeInViewport({ ratio: 0.9 })
  await audit(machi, 'lesson')

  // Lessons share their controls and differ in their figures, so the rest are held to the narrowest layout.
  await zoomTo(machi, 2)
  for (const name of names.slice(1)) {
    // N keeps to the player's own games, and this player has no game of 16 tiles.
    if (name.includes('16 tiles')) await page.evaluate(() => (location.hash = '/learn/sixteen-tiles'))
    else await page.keyboard.press('n')
    await expect(title).toHaveText(name)
    await expect(page.locator('figure[aria-busy=true]')).toHaveCount(0)
    expect.soft(await layoutFaults(page), name).toEqual([])
  }
})

test('the offer after damage, and a game from its import to its removal', async ({ launch, dataDir }) => {
  writeFileSync(join(dataDir, 'machi.sqlite'), 'garbage '.repeat(2000))
  const file = join(dataDir, 'game.mjlog')
  writeFileSync(file, toMjlog(gameWithBlunders(3, 4)))
  const machi = await launch()
  const { app, page } = machi
  await page.getByRole('dialog').waitFor()
  await audit(machi, 'damage')
  await button(page, 'Start afresh').press('Enter')
  await expect(page.locator('main')).toBeFocused()

  await goTo(page, 'My games')
  await auditDialog(machi, 'paste-log', button(page, 'Paste'))
  await app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
  }, file)
  await button(page, 'Open logs').click()

  await page.getByRole('button', { name: 'Ann' }).waitFor()
  await audit(machi, 'seats')
  await page.getByRole('button', { name: 'Ann' }).press('Enter')
  await page.getByTestId('moment').first().waitFor()
  await audit(machi, 'story')
  await page.keyboard.press('n')
  await page.getByTestId('decision-verdict').waitFor()
  await audit(machi, 'table')
  await page.keyboard.press('f')
  await page.getByText('What would you do?').waitFor()
  await audit(machi, 'guess')
  await page.getByRole('radio', { name: 'Wins' }).click()
  await audit(machi, 'wins')

  await goTo(page, 'My games')
  await page.getByTestId('habit').waitFor()
  await audit(machi, 'games')
  const remove = page.getByRole('button', { name: /^Remove/ })
  await auditDialog(machi, 'remove-game', remove)
  await remove.press('Enter')
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).press('Enter')
  await expect(page.getByTestId('game')).toHaveCount(0)
  await expect(page.locator('main')).toBeFocused()
})
