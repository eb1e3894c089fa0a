import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { solutionOf } from '../unit/support/questions'
import { audit } from './support/access/audit'
import { act } from './support/access/session'
import { expect, goTo, ROOT, test } from './support/app'
import { rowsOf } from './support/database'
import { expectQuestion, expectVerdict } from './support/drills'

test.describe.configure({ timeout: 300_000 })

const PLAIN = ['discard', 'shanten', 'waits']

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const subjects = (page: Page) => page.locator('[data-subject] h2')

/** Each drill's own controls have their own tests, so the answer goes straight to the page's store. */
async function answerRightly(page: Page, number: number) {
  await expectQuestion(page, number)
  const { kind, body } = await page.evaluate(async () => {
    const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
    const { id, kind, body } = $pinia._s.get('session').phase.asked
    const { value: secret } = await window.machi.call('question.secret', id)
    return { kind, body: secret ? { ...body, secret } : body }
  })
  await act(page, 'session', 'answer', solutionOf(kind, body))
  await expectVerdict(page, 'best')
  await page.keyboard.press('Enter')
}

/** Plays Today's session to its summary and goes home. Gives the questions that were asked. */
async function playToday(page: Page, dataDir: string) {
  for (let number = 1; number <= 20; number++) await answerRightly(page, number)
  await page.getByText('Done', { exact: true }).click()
  await expect(page.getByRole('heading', { name: 'Today’s goal is met' })).toBeVisible()
  await expect(page.getByTestId('today')).toContainText(/1 day in a row.*20 of 20/)
  return rowsOf(dataDir, 'SELECT kind, level, question FROM attempts ORDER BY stamp')
}

const kindsIn = (questions) => [...new Set(questions.map(({ kind }) => kind))].sort()

const answerDialogWith = (app, file) =>
  app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
  }, file)

test('a beginner is led to the first lesson, and meets no game', async ({ open, dataDir }) => {
  const { page } = await open()
  await button(page, 'I am new to it').click()
  await button(page, 'Open the lesson').click()
  await expect(page).toHaveURL(/learn\/tiles$/)
  await goTo(page, 'Today')
  await expect(subjects(page)).toHaveText(['Discards', 'Waits'])
  await button(page, 'Go straight to the questions').click()
  const questions = await playToday(page, dataDir)
  expect([kindsIn(questions), questions[0].level]).toEqual([PLAIN, 1])
})

test('a riichi player is answering in three clicks, under their rules', async ({ open, dataDir }) => {
  const machi = await open()
  const { page } = machi
  await button(page, 'EMA 2025').click()
  await button(page, 'More than a year').click()
  await expect(subjects(page)).toHaveText(['Discards', 'Waits', 'Scoring', 'Defence', 'Decisions'])
  await expect(page.getByTestId('today')).not.toContainText(/joker|flower/i)
  await button(page, 'Start').click()
  const questions = await playToday(page, dataDir)
  // Scoring has four of the twenty questions, and six drills to choose from.
  const scoring = ['points', 'yaku', 'fu', 'score', 'settle', 'needs']
  const kinds = kindsIn(questions)
  expect(kinds.filter((kind) => scoring.includes(kind))).toHaveLength(4)
  expect(kinds.filter((kind) => !scoring.includes(kind))).toEqual(
    [...PLAIN, 'outlook', 'defence', 'push-fold', 'riichi', 'call'].sort(),
  )
  expect(questions[0].level).toBe(3)
  for (const body of questions.map(({ question }) => JSON.parse(question)))
    expect(body.table?.rules ?? body.rules).toMatchObject({ redFives: false, kiriage: true })
  await audit(machi, 'goal-met')
})

test('a joker player meets the common jokers, and no riichi', async ({ open, dataDir }) => {
  const { page } = await open()
  await page.getByRole('checkbox', { name: 'A game with jokers' }).check()
  await button(page, 'Up to a year').click()
  await expect(subjects(page)).toHaveText(['Discards', 'Waits and jokers'])
  await button(page, 'Start').click()
  const questions = await playToday(page, dataDir)
  expect(kindsIn(questions)).toEqual([...PLAIN, 'joker-waits', 'joker-discard', 'joker-strength'].sort())
  const jokers = questions.flatMap(({ question }) => JSON.parse(question).hand.match(/(?<={).+?(?=})/g) ?? [])
  expect(['any', 'characters', 'circles', 'bamboo']).toEqual(expect.arrayContaining(jokers))
  expect(jokers).not.toEqual([])
})

test('a skipped first run is not asked again, Settings changes it, and Today resumes', async ({ open }) => {
  const first = await open()
  await button(first.page, 'Skip these questions').click()
  await expect(subjects(first.page)).toHaveText(['Discards', 'Waits'])
  await first.app.close()

  const { page } = await open()
  await page.getByRole('link', { name: 'Choose a game' }).click()
  await page.getByRole('checkbox', { name: 'Flowers and Ceilings' }).check()
  await page.getByRole('checkbox', { name: 'Discards' }).uncheck()
  await page.getByRole('radiogroup', { name: 'Daily goal' }).getByRole('radio', { name: '10' }).click()
  await goTo(page, 'Today')
  await expect(subjects(page)).toHaveText(['Waits', 'Scoring'])
  await expect(page.getByRole('heading', { name: '10 new questions' })).toBeVisible()

  await page.keyboard.press('Enter')
  await answerRightly(page, 1)
  await expectQuestion(page, 2)
  await page.keyboard.press('Control+1')
  await expect(page.getByTestId('today')).toContainText('1 of 10')
  await button(page, 'Resume').click()
  await expectQuestion(page, 2)
})

test('an import ends the first run, and Today shows the last game', async ({ open }) => {
  const machi = await open()
  const { app, page } = machi
  await answerDialogWith(app, join(ROOT, 'tests/fixtures/export-1.json'))
  await button(page, 'Import an export').click()
  await button(page, 'OK').click()
  await expect(subjects(page)).toHaveText(['Discards', 'Waits and jokers', 'Scoring', 'Defence', 'Decisions'])
  await expect(page.getByRole('heading', { name: 'Your last game' })).toBeVisible()
  await audit(machi, 'today')
  await page.getByRole('link', { name: 'Review it' }).click()
  await expect(page).toHaveURL(/games\/\w+/)
})
