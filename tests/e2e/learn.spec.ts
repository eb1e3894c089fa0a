import { act } from './support/access/session'
import { expect, goTo, test } from './support/app'
import { rowsOf } from './support/database'
import { expectQuestion, expectVerdict, seededDrill } from './support/drills'

const title = (page) => page.getByRole('heading', { level: 1 })

test('every lesson fills its figures, and shows its hand to try', async ({ launch }) => {
  test.slow()
  const { page } = await launch()
  await goTo(page, 'Learn')
  await page.locator('[data-lesson]').first().waitFor()
  // This player has no game of 16 tiles, so that lesson lies off their path.
  const names = await page.locator('[data-lesson]:not([data-lesson=sixteen-tiles]) h3').allTextContents()

  async function expectWhole(name: string) {
    await expect(title(page)).toHaveText(name)
    await expect(page.locator('figure').first()).toBeVisible()
    await expect(page.locator('figure[aria-busy=true]')).toHaveCount(0)
    for (const figure of await page.locator('figure').all())
      await expect(figure.locator('[role=img], td, li, .chip').first()).toBeVisible()
    await expect(page.getByRole('article')).not.toContainText(/undefined|NaN|\[object/)
    await page.keyboard.press('t')
    await expect(page.getByTestId('question')).toBeVisible()
    await expect(page.getByRole('alert')).toHaveCount(0)
  }

  await page.locator('[data-lesson]').first().click()
  for (const name of names) {
    await expectWhole(name)
    await page.locator('footer').getByRole('link').click()
  }
  await expect(title(page)).toHaveText('Learn')
  await expect(page.getByTestId('next-lesson')).toContainText(
    `${names.length} of ${names.length} lessons done`,
  )
  await expect(page.getByTestId('next-lesson')).toContainText('You have reached the end of the path')
  await page.getByText('Lessons for other games').click()
  await page.locator('[data-lesson=sixteen-tiles]').click()
  await expectWhole('Goal reduction with 16 tiles')
})

test('the path keeps to the player’s games, and remembers what is done', async ({ launch }) => {
  const first = await launch()
  let { page } = first
  await act(page, 'settings', 'change', { games: ['jokers'], experience: 'new' })
  await goTo(page, 'Learn')
  await expect(page.locator('[data-lesson=superposition]')).toBeVisible()
  await expect(page.locator('[data-lesson=fu]')).toBeHidden()
  await page.getByRole('link', { name: 'Start the lesson' }).click()
  await expect(title(page)).toHaveText('Your first hand')

  // From the top of the page, the key only skips the lesson.
  await page.keyboard.press('n')
  await expect(title(page)).toHaveText('The five basic waits')
  await expect(page.locator('figure[aria-busy=true]')).toHaveCount(0)
  await page.getByRole('link', { name: 'Next lesson' }).scrollIntoViewIfNeeded()
  await page.keyboard.press('n')
  await expect(title(page)).toHaveText('Counting shanten')
  await page.getByRole('checkbox', { name: 'Done' }).check()
  await page.getByRole('link', { name: 'All lessons' }).click()
  await expect(page.getByText('2 of 23 lessons done')).toBeVisible()
  await first.app.close()
  ;({ page } = await launch())
  await goTo(page, 'Learn')
  const done = page.locator('[data-lesson]', { has: page.getByRole('img', { name: 'Done' }) })
  await expect(done.getByRole('heading')).toHaveText(['The five basic waits', 'Counting shanten'])
  await expect(page.locator('[aria-current=step]')).toHaveAttribute('data-lesson', 'tiles')
  await page.getByText('Lessons for other games').click()
  await page.locator('[data-lesson=fu]').click()
  await expect(page.getByRole('link', { name: 'Next lesson' })).toContainText('Payments')
})

test('a hand is tried by keyboard, is not practice, and leads on to the drill', async ({
  launch,
  dataDir,
}) => {
  const { page } = await launch()
  await goTo(page, 'Learn')
  await page.locator('[data-lesson=tiles]').press('Enter')
  await expect(title(page)).toBeFocused()
  for (const [typed, verdict] of [
    ['1z', 'blunder'],
    ['69s', 'best'],
  ]) {
    await expect(page.getByRole('checkbox', { name: 'Done' })).not.toBeChecked()
    await page.keyboard.press('t')
    await expect(page.getByText('Which tiles win?')).toBeVisible()
    await page.keyboard.type(typed)
    await page.keyboard.press('Enter')
    await expectVerdict(page, verdict)
  }
  await expect(page.getByRole('checkbox', { name: 'Done' })).toBeChecked()
  expect(rowsOf(dataDir, 'SELECT id FROM attempts')).toEqual([])

  await page.getByRole('button', { name: 'Practise this lesson' }).press('Enter')
  await expectQuestion(page, 1)
  await expect(title(page)).toHaveText('Your first hand')
  await page.getByRole('button', { name: /don.t know/ }).click()
  await expect(page.getByTestId('feedback')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Continue the lessons' }).click()
  await expect(title(page)).toHaveText('The five basic waits')
})

test('an explanation leads to its lesson and back', async ({ launch }) => {
  const drill = seededDrill('defence', 3, 4)
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await page.keyboard.type(drill.question(0).solution.discards[0])
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')

  await page.keyboard.press('l')
  await expect(title(page)).toHaveText('Safety against riichi')
  await page.keyboard.press('Escape')
  await expectVerdict(page, 'best')

  await page.getByRole('link', { name: 'Lesson' }).click()
  await expect(title(page)).toHaveText('Safety against riichi')
  await page.getByRole('link', { name: 'Resume' }).click()
  await expectVerdict(page, 'best')
  await page.keyboard.press('Enter')
  await expectQuestion(page, 2)
})

test('the glossary opens over a question, and leaves the typed answer as it was', async ({ launch }) => {
  const { page } = await launch(...seededDrill('points', 2, 1).flags)
  await expectQuestion(page, 1)
  const answer = page.getByRole('textbox')
  await answer.fill('39')
  await page.keyboard.press('Control+g')
  const dialog = page.getByRole('dialog', { name: 'Glossary' })
  await expect(dialog.getByRole('textbox')).toBeFocused()
  await page.keyboard.type('ukeire')
  await expect(dialog.getByRole('term')).toHaveText(['Useful tiles ukeire'])
  await page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)
  await expect(answer).toBeFocused()
  await expect(answer).toHaveValue('39')

  await goTo(page, 'Learn')
  await page.getByRole('link', { name: 'Glossary' }).click()
  await page.getByRole('textbox').fill('xyzzy')
  await expect(page.getByText('No term matches')).toBeVisible()
})

test('a term shows its meaning on hover, and on focus only in a lesson', async ({ launch }) => {
  const drill = seededDrill('discard', 1, 1)
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await page.locator('.term', { hasText: 'useful tiles' }).hover()
  await expect(page.getByRole('tooltip')).toContainText('ukeire')
  await expect(page.locator('.term[tabindex]')).toHaveCount(0)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tooltip')).toHaveCount(0)
  await page.locator('[data-tile]').first().click()
  await expect(page.getByTestId('feedback')).toBeVisible()

  await page.mouse.move(0, 0)
  await page.keyboard.press('l')
  await expect(title(page)).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('g')
  await expect(page.getByRole('dialog', { name: 'Glossary' })).toBeVisible()
})
