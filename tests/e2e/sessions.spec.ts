import { expect, goTo, test } from './support/app'
import { blunderIn, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const drill = seededDrill('discard', 2, 42)
const best = (index) => drill.question(index).solution.discards[0]

/** Sets a session option, and restarts on the seeded drill, which also shows that the setting was kept. */
async function launchWith(launch, option) {
  const { app, page } = await launch()
  await page.getByRole('radio', { name: option }).click()
  await expect(page.getByRole('radio', { name: option })).toBeChecked()
  await app.close()
  return (await launch(...drill.flags)).page
}

test('feedback at the end: the summary has the worst first, and retries it', async ({ launch }) => {
  const page = await launchWith(launch, 'At the end')
  for (let index = 0; index < 10; index++) {
    await expectQuestion(page, index + 1)
    await tile(page, index === 6 ? blunderIn(drill.question(index)) : best(index)).click()
  }
  await expect(page.getByTestId('summary')).toContainText('9 of 10')
  await expect(page.getByTestId('attempt').first()).toContainText('Blunder')

  await page.keyboard.press('r')
  await expectQuestion(page, 1)
  await tile(page, best(6)).click()
  await expect(page.getByTestId('summary')).toContainText('1 of 1')
})

test('a streak ends at the first miss', async ({ launch }) => {
  const page = await launchWith(launch, 'Streak')
  await tile(page, best(0)).click()
  await page.getByRole('button', { name: 'Next' }).click()
  await expectQuestion(page, 2)
  await tile(page, blunderIn(drill.question(1))).click()
  await page.getByRole('button', { name: 'Summary' }).click()
  await expect(page.getByTestId('summary')).toContainText('Streak1')
})

test('a timed session ends after three minutes of answering, not of reading', async ({ launch }) => {
  const page = await launchWith(launch, '3 minutes')
  const skipAhead = (ms) =>
    page.evaluate((skipped) => {
      const now = performance.now.bind(performance)
      performance.now = () => now() + skipped
    }, ms)

  await tile(page, best(0)).click()
  await expectVerdict(page, 'best')
  await skipAhead(600_000)
  await page.keyboard.press('Enter')
  await expectQuestion(page, 2)
  await expect(page.getByRole('timer')).toContainText(/[23]:\d\d/)
  await skipAhead(180_000)
  await expect(page.getByTestId('summary')).toContainText('time is up')
})

test('a position opens in Analyse, copies as text, and the session waits', async ({ launch }) => {
  const { app, page } = await launch(...drill.flags)
  const { hand } = drill.question(0).position
  await tile(page, best(0)).click()
  await expectVerdict(page, 'best')
  await page.keyboard.press('c')
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toContain(hand)
  await page.keyboard.press('a')
  await expect(page.getByRole('textbox', { name: 'Hand', exact: true })).toHaveValue(hand)
  await page.keyboard.press('Escape')
  await expectVerdict(page, 'best')
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expectVerdict(page, 'best')
})

test('settings change the look and the words, and are kept', async ({ launch }) => {
  const first = await launch()
  await goTo(first.page, 'Settings')
  await first.page.getByRole('radio', { name: 'Dark' }).click()
  await first.page.getByRole('radio', { name: 'Japanese' }).click()
  await first.page.getByRole('radio', { name: 'M-League' }).click()
  await expect(first.page.getByRole('switch', { name: 'Rounded-up mangan' })).toBeChecked()
  await first.app.close()

  const { page } = await launch('--drill', 'points')
  await expect(page.getByTestId('question')).toContainText('Mangan is rounded up')
  await expect(page.getByTestId('question')).toContainText(/Ron|Tsumo/)
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(15, 22, 19)')
})
