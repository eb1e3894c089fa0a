import type { Page } from '@playwright/test'
import { axeFaults } from './support/access/audit'
import { openDrill } from './support/access/session'
import { expect, goTo, test, type Machi } from './support/app'
import { rowsOf } from './support/database'
import { ask, blunderIn, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const drill = seededDrill('discard', 2, 11)

const passDays = ({ app }: Machi, days: number) =>
  app.evaluate((_electron, ms) => {
    const before = Date.now
    Date.now = () => before() + ms
  }, days * 86_400_000)

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

async function startReview(page: Page, due: number) {
  await goTo(page, 'Today')
  await expect(page.getByTestId('today')).toBeVisible()
  await goTo(page, 'Review')
  await expect(page.getByTestId('due').getByRole('heading')).toContainText(`${due}`)
  await button(page, 'Start review').click()
}

async function discard(page: Page, key: string, verdict: string | RegExp) {
  await tile(page, key).focus()
  await page.keyboard.press('Enter')
  await expectVerdict(page, verdict)
}

/** Plays the seeded drill, where `x` is a blunder and `o` is right. */
async function practise(page: Page, results: string) {
  for (const [index, result] of [...results].entries()) {
    if (index) await page.keyboard.press('Enter')
    await expectQuestion(page, index + 1)
    const question = drill.question(index)
    if (result === 'x') await discard(page, blunderIn(question), 'blunder')
    else await discard(page, question.solution.discards[0], 'best')
  }
}

const tilesShown = (page: Page) =>
  page
    .getByTestId('question')
    .locator('[data-tile]')
    .evaluateAll((tiles) => tiles.map((each) => each.getAttribute('data-tile')).join(''))

test('a mistake comes back the next day, and on a later day as a variant', async ({ launch }) => {
  const machi = await launch(...drill.flags)
  const { page } = machi
  await expectQuestion(page, 1)
  const original = await tilesShown(page)
  await practise(page, 'x')
  await goTo(page, 'Review')
  await expect(page.getByTestId('due')).toContainText('The next review is tomorrow')

  await passDays(machi, 1)
  await startReview(page, 1)
  await expectQuestion(page, 1)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review')
  expect(await tilesShown(page)).toBe(original)
  await discard(page, drill.question(0).solution.discards[0], 'best')
  await goTo(page, 'Review')
  await expect(page.getByTestId('due')).toContainText('The next review is in 4 days')

  await passDays(machi, 4)
  await startReview(page, 1)
  await expect(page.getByTestId('session-details')).toContainText('Variant')
  const hand = await tilesShown(page)
  expect(hand).not.toBe(original)
  const left = ({ accepts }) => Object.values<number>(accepts).reduce((sum, count) => sum + count, 0)
  const [[best]] = Object.entries(ask({ op: 'analyze', hand }).discards).sort(
    ([, a], [, b]) => a.shanten - b.shanten || left(b) - left(a),
  )
  await discard(page, best, 'best')
})

test('after a restart, a saved mistake can be retried from Review', async ({ launch }) => {
  const first = await launch(...drill.flags)
  await practise(first.page, 'x')
  await first.app.close()

  const { page } = await launch()
  await goTo(page, 'Review')
  await page.getByTestId('attempt').getByRole('button').click()
  await expectVerdict(page, 'blunder')
  await button(page, 'Retry').click()
  await expectQuestion(page, 1)
  await discard(page, drill.question(0).solution.discards[0], 'best')
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: 'Done' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Review')
})

test('the notebook takes stars, positions and notes, filters them, and undoes a removal', async ({
  launch,
}) => {
  const { page } = await launch(...drill.flags)
  await practise(page, 'xo')
  await page.keyboard.press('s')
  await expect(button(page, 'Starred')).toBeVisible()

  await goTo(page, 'Analyse')
  await page.getByRole('textbox', { name: 'Hand' }).fill('123m456p789s11122z')
  await button(page, 'Add to Review').click()
  await expect(page.getByRole('alert')).toContainText('into a question: the hand is complete')
  await button(page, 'Dismiss').click()
  await page.getByRole('textbox', { name: 'Hand' }).fill('123m456p789s1122z')
  await button(page, 'Add to Review').click()
  await expect(page.getByText('Added to Review: Waits')).toBeVisible()

  await goTo(page, 'Review')
  const items = page.getByTestId('attempt')
  const filter = page.getByRole('combobox', { name: 'Filter' })
  async function choose(name: string) {
    await filter.click()
    await page.getByRole('option', { name, exact: true }).click()
  }
  await expect(page.getByRole('combobox')).toHaveCount(1)
  await expect(items).toContainText(['Not answered yet', 'Best', 'Blunder'])
  await choose('Worst first')
  await expect(items.first()).toContainText('Blunder')
  await choose('Best discard')
  await choose('Today')
  await expect(items).toHaveCount(2)
  await filter.fill('close')
  await filter.press('Enter')
  await expect(page.getByText('No question matches')).toBeVisible()
  await filter.press('Backspace')
  await expect(button(page, 'Take off the filter: Worst first')).toHaveCount(0)
  await button(page, 'Take off the filter: Close').click()
  await expect(items).toHaveCount(2)
  await choose('Between two dates')
  await page.getByLabel('To', { exact: true }).fill('2020-01-01')
  await expect(items).toHaveCount(0)
  await choose('Last 7 days')
  await filter.click()
  expect(await axeFaults(page)).toEqual([])
  await choose('Blunder')
  await expect(items).toHaveCount(1)

  const note = '<b>sac</b> stays text'
  await items.getByRole('button').click()
  await page.getByLabel('Your note').pressSequentially(note)
  await button(page, 'Remove').click()
  await expect(items).toHaveAttribute('data-status', 'removed')
  await button(page, 'Undo').click()
  await expect(items).toHaveAttribute('data-status', 'learning')
  await button(page, 'Suspend').click()
  await expect(items).toHaveAttribute('data-status', 'suspended')

  await page.reload()
  await choose('Suspended')
  await expect(items).toHaveCount(1)
  await items.getByRole('button').click()
  await expect(page.getByLabel('Your note')).toHaveValue(note)
  expect(await axeFaults(page)).toEqual([])
})

test('Progress grows from an invitation to a list of days to charts, and leads to a theme', async ({
  launch,
}) => {
  const machi = await launch(...drill.flags)
  const { page } = machi
  await goTo(page, 'Progress')
  await expect(page.getByText('Your progress starts with one question')).toBeVisible()
  await expect(page.getByTestId('to-come').getByRole('listitem')).toHaveCount(3)
  await page.getByRole('link', { name: 'Resume' }).click()
  await practise(page, 'xoxooxoooo')

  await goTo(page, 'Progress')
  await expect(page.getByTestId('totals')).toContainText(/Accuracy\s*70%/)
  await expect(page.getByTestId('days')).toContainText('7 of 10 right')
  await expect(page.getByTestId('drill-ratings')).toContainText('Best discard')
  await expect(page.getByTestId('to-come')).toContainText('on 3 more days')
  await expect(page.locator('canvas')).toHaveCount(0)
  expect(await axeFaults(page)).toEqual([])
  await goTo(page, 'Review')
  await expect(page.getByTestId('due').getByRole('listitem').nth(1)).toContainText(/:\s*3/)

  for (const days of [1, 1, 30]) {
    await passDays(machi, days)
    const answerWrongly = await openDrill(page, 'discard', 2)
    await answerWrongly()
  }
  await goTo(page, 'Progress')
  await expect(page.getByTestId('totals').getByRole('heading')).toHaveText('1 answer')
  await expect(page.getByTestId('totals')).not.toContainText('0%')
  await page.getByRole('radio', { name: '3 months' }).click()
  await expect(page.locator('canvas')).toHaveCount(3)
  await expect(page.getByRole('img', { name: 'You practised on 4 days' })).toBeVisible()
  await expect(page.getByTestId('forecast')).toBeVisible()
  expect(await axeFaults(page)).toEqual([])

  const weakest = page.getByTestId('themes').getByRole('button').first()
  const theme = await weakest.locator('.name').innerText()
  await weakest.click()
  await expect(page.getByTestId('session-details')).toContainText(theme)
})

test('an illegal item is skipped and listed, its row opens, and it can be removed', async ({
  launch,
  dataDir,
}) => {
  const first = await launch(...drill.flags)
  await practise(first.page, 'xx')
  await first.app.close()
  const { hand } = drill.question(0).position
  rowsOf(dataDir, `UPDATE review_items SET item = replace(item, '${hand}', '11111m456p789s119z')`)

  const machi = await launch()
  const { page } = machi
  await passDays(machi, 1)
  await goTo(page, 'Review')
  await page.getByRole('button', { name: 'This question cannot be shown' }).click()
  await expect(page.getByRole('alert')).toContainText('9z')
  await expect(button(page, 'Remove')).toBeVisible()

  await page.getByTestId('due').getByRole('button').click()
  await discard(page, drill.question(1).solution.discards[0], 'best')
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('summary')).toContainText('1 of 1')
  await expect(page.getByTestId('skipped')).toContainText('9z')
  await page.getByRole('link', { name: 'Done' }).click()
  await expect(page.getByTestId('due')).toContainText('The next review is')
  await button(page, 'Remove from Review').click()
  await expect(page.getByTestId('skipped')).toHaveCount(0)
  await expect(page.locator('[data-status=removed]')).toHaveCount(1)
})

test('taking the star from a right answer can be undone, with its note', async ({ launch }) => {
  const { page } = await launch(...drill.flags)
  await practise(page, 'o')
  await page.keyboard.press('s')
  await goTo(page, 'Review')
  const row = page.getByTestId('attempt')
  await row.getByRole('button').click()
  await row.getByRole('textbox').fill('Keep the pair')
  await row.getByRole('button', { name: /^Star/ }).click()
  await expect(row).toHaveAttribute('data-status', 'removed')
  await button(page, 'Undo').click()
  await expect(row).toHaveAttribute('data-status', 'learning')
  await expect(row.getByRole('img', { name: 'Starred' })).toBeVisible()
  await expect(row.getByRole('img', { name: /note/ })).toBeVisible()
})

test('the item on view is not asked once it is removed during a pause', async ({ launch }) => {
  const machi = await launch(...drill.flags)
  const { page } = machi
  await expectQuestion(page, 1)
  const older = await tilesShown(page)
  await practise(page, 'xx')
  await passDays(machi, 1)
  await startReview(page, 2)
  await expect(page.getByTestId('session-details')).toContainText('1 of 2')
  const onView = await tilesShown(page)
  await goTo(page, 'Review')
  await page
    .getByTestId('attempt')
    .nth(onView === older ? 1 : 0)
    .getByRole('button')
    .click()
  await button(page, 'Remove').click()
  await page.getByRole('link', { name: 'Resume' }).click()
  await expect(page.getByTestId('session-details')).toContainText('1 of 1')
  expect(await tilesShown(page)).not.toBe(onView)
})
