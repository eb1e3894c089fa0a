import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, ROOT, test } from './support/app'
import { chooseMenu, logFile, logOf, readClipboard } from './support/desktop'

test('the Go menu lists the screens of the sidebar, and opens each', async ({ open }) => {
  const { app, page } = await open()
  await page.getByRole('button', { name: 'Skip' }).click()
  const sidebar = page.getByRole('navigation', { name: 'Screens' })
  const labels = await app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()
      .items.find(({ label }) => label.endsWith('Go'))
      .submenu.items.map(({ label }) => label),
  )
  await expect(sidebar.locator('.label')).toHaveText(labels)
  for (const label of labels.toReversed()) {
    await chooseMenu(app, label)
    await expect(sidebar.locator('[aria-current] .label')).toHaveText(label)
  }
})

test('the View menu zooms, and Help lists the keys', async ({ launch }) => {
  const { app, page } = await launch()
  const width = () => page.evaluate(() => innerWidth)
  const before = await width()
  await chooseMenu(app, 'Zoom in')
  await expect.poll(width).toBeLessThan(before)
  await chooseMenu(app, 'Actual size')
  await expect.poll(width).toBe(before)

  await chooseMenu(app, 'Keys')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible()
  await chooseMenu(app, 'Analyse')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})

test('About gives the versions, the credits and the licences', async ({ launch }) => {
  const { app, page } = await launch()
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  const electron = await app.evaluate(() => process.versions.electron)
  await chooseMenu(app, 'About Machi')
  const about = page.getByRole('dialog', { name: 'About Machi' })
  await expect(about.getByRole('heading', { name: `Machi ${version}` })).toBeVisible()
  await expect(about.locator('dl')).toContainText('FluffyStuff')
  await about.getByText('Licences of').click()
  for (const text of [/^vue-router \d/m, /^zod \d/m, /SIL OPEN FONT LICENSE/])
    await expect(about.getByRole('region', { name: 'Licences' })).toContainText(text)
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    const axe = new AxeBuilder({ page }).setLegacyMode(true).include('[role=dialog]')
    expect((await axe.options({ preload: false }).analyze()).violations).toEqual([])
  }

  await about.getByRole('button', { name: 'Copy the versions' }).click()
  await expect.poll(() => readClipboard(app)).toContain(`Machi ${version}, Electron ${electron}`)
  await page.keyboard.press('Escape')
  await expect(about).toHaveCount(0)
})

test('Help opens the data folder and the log, and says when it cannot', async ({ launch, dataDir }) => {
  const { app, page } = await launch()
  await app.evaluate(({ shell }) => {
    globalThis.opened = []
    shell.openPath = async (path) => (globalThis.opened.push(path) > 2 ? 'No program' : '')
  })
  expect(logOf(dataDir)).toBe('')
  await chooseMenu(app, 'Open the error log')
  await expect(page.getByText('No error has been logged')).toBeVisible()

  await app.evaluate(() => console.error('Something to read'))
  await chooseMenu(app, 'Open the error log')
  await chooseMenu(app, 'Open the data folder')
  expect(await app.evaluate(() => globalThis.opened)).toEqual([logFile(dataDir), dataDir])

  await chooseMenu(app, 'Open the data folder')
  await expect(page.getByRole('alert')).toContainText(`could not open ${dataDir} (No program)`)
})
