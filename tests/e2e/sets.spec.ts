/** A teacher writes a set and shares it, and a pupil plays it in another profile. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { gameWithBlunders } from '../oracle/games/play'
import { toMjlog } from '../oracle/games/write'
import { axeFaults } from './support/access/audit'
import { expect, field, goTo, launchMachi, test } from './support/app'
import { rowsOf } from './support/database'
import { chooseMenu, dropFile } from './support/desktop'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

test.describe.configure({ timeout: 180_000 })

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const TITLE = 'Week 1 <b>shapes</b>'
const COMMENT = '=1+1 <img src=x> keeps {all} its signs'
const LINES = [
  `234567m888p23345s answer 2s # ${COMMENT}`,
  '11111m234p567s777z',
  '3457888m123p456s answer 679m',
  '406m2289p3456778s indicator 4p seat S turn 7 answer 9p',
]

async function saveBy(app, press, file: string) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, file)
  await press.click()
  await expect.poll(() => existsSync(file), { timeout: 30_000 }).toBe(true)
}

async function toSets(page: Page) {
  await goTo(page, 'Practice')
  await page.getByRole('link', { name: 'Problem sets' }).click()
}

test('a set is typed in, saved and printed, and played in a second profile', async ({ launch, dataDir }) => {
  const teacher = await launch()
  const [file, pdf, csv] = ['week.json', 'week.pdf', 'results.csv'].map((name) => join(dataDir, name))
  let { page } = teacher
  await toSets(page)
  await button(page, 'New set').click()
  await field(page, 'Title').fill(TITLE)
  await button(page, 'Create').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE)

  await button(page, 'Type in problems').click()
  await field(page, 'One problem on each line').fill(LINES.join('\n'))
  await expect(page.locator('[data-read=false]')).toContainText(/Line 2.*1m/s)
  expect(await axeFaults(page)).toEqual([])
  await button(page, 'Add 3 problems').click()
  await expect(field(page, 'One problem on each line')).toHaveValue(LINES[1])
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('problem')).toHaveCount(3)
  expect(await axeFaults(page)).toEqual([])
  await saveBy(teacher.app, button(page, 'Save as a file'), file)

  await button(page, 'Print').click()
  await page.getByRole('radio', { name: 'Letter' }).click()
  await saveBy(teacher.app, button(page, 'Save as PDF'), pdf)
  // One page of problems, and one of answers.
  expect(readFileSync(pdf, 'latin1').match(/\/MediaBox \[0 0 612 792\]/g)).toHaveLength(2)

  const pupilDir = join(dataDir, 'pupil')
  const pupil = await launchMachi(pupilDir)
  try {
    page = pupil.page
    await page.getByTestId('first-run').waitFor()
    await dropFile(page, file)
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE)
    await expect(page.locator('main')).not.toContainText('keeps')
    await button(page, 'Start').click()

    await expectQuestion(page, 1)
    await tile(page, '8p').click()
    await expectVerdict(page, 'close')
    await expect(page.getByTestId('comment')).toHaveText(COMMENT)
    await expect(page.getByTestId('machis-view')).toContainText('Machi disagrees')
    expect(await axeFaults(page)).toEqual([])
    await page.keyboard.press('Enter')
    await expectQuestion(page, 2)
    await page.keyboard.type('679m')
    await page.keyboard.press('Enter')
    await expectVerdict(page, 'best')
    await page.locator('header a.back').click()
    await expect(page.getByTestId('set-counts')).toHaveText('1 of 3 problems solved')
    await expect(button(page, 'Go on')).toBeVisible()
    expect(rowsOf(pupilDir, 'SELECT count(*) AS n FROM review_items')).toEqual([{ n: 1 }])
    expect(
      rowsOf(
        pupilDir,
        "SELECT DISTINCT skill ->> 'rating' AS rating, skill ->> 'answers' AS answers FROM skills",
      ),
    ).toEqual([{ rating: 1000, answers: 0 }])

    await button(teacher.page, 'Move problem 2 up').click()
    await expect(teacher.page.getByTestId('problem').first()).toContainText('Waits')
    const newer = join(dataDir, 'newer.json')
    await saveBy(teacher.app, button(teacher.page, 'Save as a file'), newer)
    await pupil.app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, newer)
    await chooseMenu(pupil.app, 'Open a problem set…')
    await expect(page.getByTestId('problem').first()).toHaveAttribute('data-status', 'solved')
    await saveBy(pupil.app, button(page, 'Export results'), csv)
    expect(readFileSync(csv, 'utf8')).toContain(`'${COMMENT}`)

    writeFileSync(file, readFileSync(newer, 'utf8').slice(0, 400))
    await dropFile(page, file)
    await expect(page.getByRole('alert')).toContainText('week.json was not opened, and nothing has changed')
    await expect(page.getByTestId('problem')).toHaveCount(3)
  } finally {
    await pupil.app.close()
  }
})

test('a set takes problems from a verdict, from Analyse and from a drill', async ({ launch }) => {
  const { page } = await launch(...seededDrill('discard', 2, 1).flags)
  await expectQuestion(page, 1)
  await button(page, /know/).click()
  await button(page, 'Add to a problem set').click()
  await field(page, 'Title of the new set').fill('Mine')
  await field(page, 'Comment, shown after the answer').fill('From a verdict')
  expect(await axeFaults(page)).toEqual([])
  await button(page, 'Add').click()
  await expect(page.getByText('One problem was added')).toBeVisible()

  await page.locator('header a.back').click()
  await goTo(page, 'Analyse')
  await page.getByRole('link', { name: 'Hand', exact: true }).click()
  await field(page, 'Hand').fill('3457888m123p456s')
  await button(page, 'Add to a problem set').click()
  await button(page, 'Add').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await toSets(page)
  expect(await axeFaults(page)).toEqual([])
  await page.getByRole('link', { name: 'Mine' }).click()
  await button(page, 'Deal problems').click()
  await page.getByRole('combobox', { name: 'Drill' }).selectOption({ label: 'Waits' })
  await page.getByRole('spinbutton', { name: 'How many' }).fill('3')
  await button(page, 'Deal them').click()
  await expect(page.getByTestId('problem')).toHaveCount(5)
  await expect(page.getByTestId('problem').first()).toContainText('From a verdict')

  await button(page, 'Edit problem 2').click()
  await field(page, 'Your answer').fill('6x')
  await button(page, 'Save').click()
  await expect(page.getByRole('alert')).toContainText('The author’s answer cannot be used')
  await button(page, 'Remove this problem').click()
  await expect(page.getByTestId('problem')).toHaveCount(4)
})

test('a set takes a game’s key moment, and a notebook’s question with its note', async ({
  launch,
  dataDir,
}) => {
  const file = join(dataDir, 'game.mjlog')
  writeFileSync(file, toMjlog(gameWithBlunders(3, 4)))
  const { page } = await launch(...seededDrill('waits', 2, 1).flags)
  await expectQuestion(page, 1)
  await button(page, /know/).click()
  await page.getByRole('link', { name: 'Leave the table' }).click()
  await goTo(page, 'Review')
  await page.getByTestId('attempt').getByRole('button').first().click()
  await page.getByTestId('attempt').locator('textarea').fill('My note')
  await button(page, 'Add to a problem set').click()
  await expect(field(page, 'Comment, shown after the answer')).toHaveValue('My note')
  await field(page, 'Title of the new set').fill('Mine')
  await button(page, 'Add').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await dropFile(page, file)
  await page.getByRole('button', { name: 'Ann' }).click()
  await page.getByTestId('moment').getByRole('button', { name: 'Add to a problem set' }).first().click()
  await button(page, 'Add').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await toSets(page)
  await page.getByRole('link', { name: 'Mine' }).click()
  await expect(page.getByTestId('problem')).toHaveCount(2)
  await button(page, 'Play problem 2').click()
  await expect(page.getByTestId('session-details')).toContainText('Problem 2')
})
