import { expect, field, goTo, test } from './support/app'

const handInput = (page) => field(page, 'Hand')
const seenInput = (page) => page.getByRole('textbox', { name: 'Seen tiles' })
const row = (page, key) => page.getByTestId('study').locator(`[data-discard="${key}"]`)

test('a pasted hand gives its table, and a discard and a draw walk on', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, 'Analyse')
  await handInput(page).fill('m23567 p3446 s579 東東')
  await expect(row(page, '6p')).toContainText('28')
  // 28 of 122 unseen tiles, in three draws.
  await expect(row(page, '6p')).toContainText('54.6%')

  await seenInput(page).fill('222p')
  await expect(row(page, '6p')).toContainText('25')
  await row(page, '6p').locator('[data-tile="4m"]').click()
  await expect(handInput(page)).toHaveValue('234567m344p579s11z')
  await expect(seenInput(page)).toHaveValue('2226p')
  await expect(page.getByTestId('study').getByRole('heading').first()).toHaveText('1-shanten')

  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(seenInput(page)).toHaveValue('222p')
})

test('a hand is clicked together, with a called set', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, 'Analyse')
  const builder = page.getByTestId('builder')
  for (const key of ['2s', '3s', '9p', '9p']) await builder.locator(`[data-tile="${key}"]`).click()
  await builder.getByRole('radio', { name: 'Called triplet' }).click()
  await builder.locator('[data-tile="4s"]').click()
  await expect(handInput(page)).toHaveValue('99p23s[444s]')
  await expect(builder.locator('[data-tile="4s"]')).toBeDisabled()
  await expect(page.getByTestId('study')).toContainText('5 tiles of the 129 unseen')
})

test('bad input names its cause and stays in its field', async ({ launch }) => {
  const { page } = await launch()
  await goTo(page, 'Analyse')
  await handInput(page).fill('11111m')
  await expect(page.getByRole('alert')).toContainText('occurs 5 times')
  await handInput(page).fill('123m8z')
  await expect(page.getByRole('alert')).toContainText('8')
  await expect(handInput(page)).toHaveValue('123m8z')
})

test('a hand is not said to win on a wait that has no yaku', async ({ launch }) => {
  const { page } = await launch()
  const study = page.getByTestId('study')
  await goTo(page, 'Analyse')
  await handInput(page).fill('123m456p2355s[789s]')
  await expect(study).toContainText('would complete the hand. The chance within 3 draws is 18.4%.')
  await expect(study.getByRole('status')).toHaveText(
    'An open hand needs a yaku to win, and this one has none.',
  )

  await handInput(page).fill('234m456p2355s[678s]')
  // 4 of 123 unseen tiles, in three draws.
  await expect(study.getByRole('status')).toContainText(/none on 1 .* 4 tiles, .* 9\.5%/)
  await handInput(page).fill('123m456p2355s[222z]')
  await expect(study.getByRole('status')).toContainText('none unless the round or your seat is South')
  await handInput(page).fill('123m456p2355s[777z]')
  await expect(study.getByRole('status')).toHaveCount(0)

  await handInput(page).fill('123m456p23559s[789s]')
  await expect(row(page, '9s')).toContainText('No yaku')
})
