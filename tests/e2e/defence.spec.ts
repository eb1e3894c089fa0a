import { expect, test } from './support/app'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

test('defence is played by mouse and by keyboard, and reveals the hand only afterwards', async ({
  launch,
}) => {
  const drill = seededDrill('defence', 3, 4)
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await expect(page.getByRole('img', { name: /, riichi\b/ })).toHaveCount(1)
  await expect(page.getByTestId('revealed')).toHaveCount(0)
  await expect(page.getByRole('group', { name: 'Concealed tiles' })).toHaveCount(0)
  await expect(page.getByTestId('tile-figure')).toHaveCount(0)

  const [safest] = drill.question(0).solution.discards
  await page.locator(`[data-tile]:not([data-tile="${safest}"])`).first().click()
  await expectVerdict(page, /close|mistake/)
  await expect(page.getByTestId('feedback')).toContainText(/because they .*suji/)
  await expect(page.getByTestId('revealed')).toContainText('was waiting on')
  await expect(page.getByTestId('feedback')).toContainText(/Estimated risk: [\d.]+%/)
  await expect(page.getByRole('group', { name: 'Concealed tiles' })).toHaveCount(3)
  await expect(page.getByTestId('tile-figure').first()).toHaveText(/^[\d.]+%$/)
  await page.getByRole('button', { name: 'Next' }).click()

  await expectQuestion(page, 2)
  const [typed] = drill.question(1).solution.discards
  await page.keyboard.type(typed)
  await expect(tile(page, typed)).toBeFocused()
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
  await page.keyboard.press('Enter')
  await expectQuestion(page, 3)
})
