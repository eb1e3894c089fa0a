import type { Page } from '@playwright/test'
import { expect, goTo, test, unfold } from './support/app'
import { rowsOf } from './support/database'
import { expectQuestion, expectVerdict, seededDrill } from './support/drills'

const title = (page: Page) => page.getByRole('heading', { level: 1 })
const offer = (page: Page) => page.getByRole('button', { name: /Five more like this/ })

/** "I don't know" answers a question of any drill. */
async function giveUp(page: Page, number: number) {
  await expectQuestion(page, number)
  await page.keyboard.press('F3')
  await expectVerdict(page, /./)
}

test('five on the theme come by keyboard, and then Today goes on', async ({ open, dataDir }) => {
  const { page } = await open()
  await page.getByRole('button', { name: 'EMA 2025', exact: true }).click()
  await page.getByRole('button', { name: 'More than a year' }).click()
  await page.getByRole('button', { name: 'Start', exact: true }).click()
  await giveUp(page, 1)
  const headline = await page.getByTestId('feedback').locator('h2').innerText()
  const theme = await offer(page).locator('.muted').innerText()

  await page.keyboard.press('f')
  await expect(title(page)).toHaveText('Five more like this')
  for (let number = 1; number <= 5; number++) {
    await giveUp(page, number)
    await expect(page.getByTestId('session-details')).toContainText(`${theme} · ${number} of 5`)
    await unfold(page, 'The question and its rules')
    await expect(page.locator('.themes')).toContainText(theme)
    await expect(page.getByText('You got 0 of these five right.')).toHaveCount(Number(number === 5))
    await page.keyboard.press('Enter')
  }

  await expect(title(page)).toHaveText('Today')
  await expect(page.getByTestId('feedback').locator('h2')).toHaveText(headline, { useInnerText: true })
  await page.keyboard.press('Enter')
  await giveUp(page, 2)
  await expect(page.getByTestId('session-details')).toContainText('2 of 20')
  expect(rowsOf(dataDir, 'SELECT id FROM attempts')).toHaveLength(7)
})

test('it leads back to a summary and to the notebook, also when cut short', async ({ open }) => {
  const { page } = await open(...seededDrill('shanten', 4, 1).flags)
  await giveUp(page, 1)
  await page.keyboard.press('Escape')
  await page.getByTestId('attempt').getByRole('button').click()
  await offer(page).click()
  await giveUp(page, 1)
  await page.keyboard.press('f')
  await expectQuestion(page, 1)
  await page.getByRole('button', { name: 'Go back' }).click()
  await expect(page.getByTestId('summary').getByTestId('attempt')).toHaveCount(1)
  await expect(offer(page)).toBeVisible()

  await page.getByText('Done', { exact: true }).click()
  await goTo(page, 'Review')
  await page.getByTestId('attempt').first().getByRole('button').click()
  await offer(page).click()
  await expectQuestion(page, 1)
  await page.keyboard.press('Escape')
  await expect(page).toHaveURL(/review$/)
  await expect(page.getByTestId('attempt')).toHaveCount(2)
  await expect(page.getByRole('link', { name: /Resume|Summary/ })).toHaveCount(0)
})

test('a question that was left half typed is as it was', async ({ open }) => {
  const { page } = await open(...seededDrill('points', 3, 1).flags)
  await giveUp(page, 1)
  await page.keyboard.press('Enter')
  await expectQuestion(page, 2)
  await page.keyboard.type('77')
  await page.getByRole('link', { name: 'Leave the table' }).click()
  await goTo(page, 'Review')
  await page.getByTestId('attempt').getByRole('button').click()
  await offer(page).click()
  await giveUp(page, 1)
  await page.keyboard.press('Escape')
  await page.getByRole('link', { name: 'Resume' }).click()

  await expectQuestion(page, 2)
  await expect(page.getByRole('textbox')).toHaveValue('77')
  await giveUp(page, 2)
})
