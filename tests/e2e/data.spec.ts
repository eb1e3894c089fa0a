import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, goTo, test } from './support/app'
import { rowsOf } from './support/database'
import { blunderIn, expectVerdict, seededDrill, tile } from './support/drills'

const drill = seededDrill('discard', 1, 3)
const answers = (dataDir) => rowsOf(dataDir, 'SELECT id FROM attempts').length
const click = (page, name) => page.getByRole('button', { name, exact: true }).click()

/** The system's file dialogs are outside the page, so they are answered here. */
const willPick = (app, file) =>
  app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
  }, file)

async function withOneMistake(launch) {
  const machi = await launch(...drill.flags)
  await tile(machi.page, blunderIn(drill.question(0))).click()
  await expectVerdict(machi.page, 'blunder')
  await goTo(machi.page, 'Settings')
  return machi
}

test('back up, export, restore, and import what the restore left out', async ({ launch, dataDir }) => {
  const { app, page } = await withOneMistake(launch)
  await click(page, 'Back up now')
  await expect(page.getByText('Backed up')).toBeVisible()
  await page.getByRole('link', { name: 'Resume' }).click()
  await click(page, 'Next')
  await tile(page, drill.question(1).solution.discards[0]).click()
  await expectVerdict(page, 'best')
  await goTo(page, 'Settings')

  for (const [button, name] of [
    ['Export CSV…', 'all.csv'],
    ['Export all…', 'all.json'],
  ]) {
    await willPick(app, join(dataDir, name))
    await click(page, button)
    await expect(page.getByText(`Exported to ${name}`)).toBeVisible()
    expect(readFileSync(join(dataDir, name), 'utf8')).toContain(drill.question(1).position.hand)
  }

  await click(page, 'Restore…')
  await page.getByRole('row').last().getByRole('button', { name: 'Restore' }).click()
  await expect(page.getByRole('dialog', { name: 'Restored' })).toContainText('1 answer.')
  expect(answers(dataDir)).toBe(1)
  await click(page, 'OK')

  await click(page, 'Import…')
  await expect(page.getByRole('dialog', { name: 'Imported' })).toContainText('Added 1 answer.')
  await click(page, 'OK')
  await willPick(app, join(dataDir, 'all.csv'))
  await click(page, 'Import…')
  await expect(page.getByRole('dialog', { name: 'Importing failed' })).toContainText('not a Machi export')
  expect(answers(dataDir)).toBe(2)
})

test('a long import shows its progress, and cancelling it changes nothing', async ({ launch, dataDir }) => {
  const { app, page } = await withOneMistake(launch)
  const file = join(dataDir, 'all.json')
  await willPick(app, file)
  await click(page, 'Export all…')
  await expect(page.getByText('Exported to')).toBeVisible()
  const all = JSON.parse(readFileSync(file, 'utf8'))
  all.attempts = Array.from({ length: 150_000 }, (_, index) => ({ ...all.attempts[0], id: `copy-${index}` }))
  writeFileSync(file, JSON.stringify(all))

  await click(page, 'Import…')
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^0\.\d/)
  await click(page, 'Cancel')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(answers(dataDir)).toBe(1)
})

test('a backup is made unasked, and is offered when the database is damaged', async ({ launch, dataDir }) => {
  await (await withOneMistake(launch)).app.close()
  const second = await launch()
  const backups = () =>
    second.page.evaluate(() => window.machi.call('data.backups').then(({ value }) => value.backups))
  await expect.poll(backups).toHaveLength(1)
  await second.app.close()
  writeFileSync(join(dataDir, 'machi.sqlite'), 'garbage '.repeat(2000))

  const { page } = await launch()
  await expect(page.getByRole('dialog', { name: 'Your saved data is damaged' })).toContainText(
    'holds 1 answer',
  )
  await click(page, 'Restore it')
  await expect(page.getByRole('dialog', { name: 'Restored' })).toBeVisible()
  expect(answers(dataDir)).toBe(1)
})
