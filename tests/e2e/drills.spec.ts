import { formatPayments } from '../../shared/mahjong/points'
import { expect, test, unfold } from './support/app'
import { ask, blunderIn, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

test('a new player is answering after one click', async ({ launch }) => {
  const { page } = await launch()
  await page.getByRole('button', { name: 'Best discard', exact: true }).click()
  await expect(page.getByTestId('question').locator('[data-tile]')).toHaveCount(14)
})

test('discard, by mouse, by notation and by arrows', async ({ launch }) => {
  const drill = seededDrill('discard', 3, 5)
  const { page } = await launch(...drill.flags)

  await expectQuestion(page, 1)
  await tile(page, blunderIn(drill.question(0))).click()
  await expectVerdict(page, 'blunder')
  await unfold(page, /All \d+ discards/)
  const discards = Object.keys(ask(drill.question(0).position).discards)
  await expect(page.locator('[data-discard]')).toHaveCount(discards.length)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  const { discards: held } = ask(drill.question(1).position)
  const absent = ['7z', '6z', '5z', '4z', '3z'].find((key) => !(key in held))
  await page.keyboard.type(absent)
  await page.keyboard.press('Enter')
  await expect(page.getByText(`There is no ${absent} in this hand.`)).toBeVisible()
  await page.keyboard.type(drill.question(1).solution.discards[0])
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
  await page.getByRole('button', { name: 'Next' }).click()

  await expectQuestion(page, 3)
  const keys = await page
    .locator('[data-tile]')
    .evaluateAll((buttons) => buttons.map((button) => button.dataset.tile))
  const place = keys.indexOf(drill.question(2).solution.discards[0])
  for (let step = 0; step <= place; step++) await page.keyboard.press('ArrowRight')
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})

test('shanten, by mouse and by keyboard', async ({ launch }) => {
  const drill = seededDrill('shanten', 4, 1)
  const { page } = await launch(...drill.flags)

  const { shanten } = drill.question(0).solution
  await page.getByRole('button', { name: `${shanten + 1} shanten` }).click()
  await expectVerdict(page, 'mistake')
  await expect(page.getByTestId('question').getByRole('img', { name: /^missing/ })).toHaveCount(shanten + 1)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  await page.keyboard.type(`${drill.question(1).solution.shanten}`)
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})

test('waits, by mouse, by notation and by arrows', async ({ launch }) => {
  const drill = seededDrill('waits', 3, 1)
  const { page } = await launch(...drill.flags)

  for (const key of drill.question(0).solution.waits.slice(1)) await tile(page, key).click()
  await page.getByRole('button', { name: 'Answer' }).click()
  await expectVerdict(page, 'close')
  await expect(page.locator('[data-found=false]')).toHaveCount(1)
  await expect(page.getByTestId('wait-pattern')).toBeVisible()
  await expect(page.getByTestId('peelings').getByRole('listitem').first()).toContainText('wins on')
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  await page.keyboard.press('ArrowRight')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Space')
  await expect(tile(page, '1p')).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('Backspace')
  await page.keyboard.type(`${drill.question(1).solution.waits.join('')}9`)
  await page.keyboard.press('Enter')
  await expect(page.getByText('Add the suit to 9')).toBeVisible()
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})

test('points, by mouse and by keyboard', async ({ launch }) => {
  const drill = seededDrill('points', 2, 1)
  const { page } = await launch(...drill.flags)

  const { position } = drill.question(0)
  await page
    .getByRole('textbox', { name: 'Payment' })
    .fill(formatPayments(ask({ ...position, dealer: !position.dealer }).payments))
  await page.getByRole('button', { name: 'Answer' }).click()
  await expectVerdict(page, 'mistake')
  await expect(page.getByTestId('feedback')).toContainText('dealer would win')
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  await page.keyboard.type('<b>')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('"<b>" is not a payment')
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.type(formatPayments(drill.question(1).solution.payments))
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})
