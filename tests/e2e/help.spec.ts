import { formatPayments } from '../../shared/mahjong/points'
import { audit } from './support/access/audit'
import { expect, goTo, test } from './support/app'
import { rowsOf } from './support/database'
import { ask, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

test('a hint and "I don\'t know" cost rating, and neither is called a mistake', async ({
  launch,
  dataDir,
}) => {
  const drill = seededDrill('discard', 2, 42)
  const machi = await launch(...drill.flags)
  const { page } = machi
  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.getByTestId('hint').getByRole('img')).toHaveCount(3)
  await audit(machi, 'hint')
  await tile(page, drill.question(0).solution.discards[0]).click()
  await expect(page.getByTestId('feedback')).toContainText('Right with a hint')
  await expect(page.getByTestId('rating')).toHaveText('Rating 906 (−94)')
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  await expect(page.getByTestId('hint')).toHaveCount(0)
  await page.getByRole('button', { name: 'I don’t know' }).click()
  await expect(page.getByTestId('feedback')).toContainText('Answer shown')
  await expect(page.getByTestId('question')).not.toContainText(/mistake|blunder|yours/i)
  await page.keyboard.press('Escape')

  await expect(page.getByTestId('summary')).toContainText('0 of 2')
  await expect(page.getByTestId('attempt')).toHaveText([
    /^\s*Answer shown(?!.*You:)/,
    /^\s*Right with a hint.*You:/,
  ])
  await expect(page.getByRole('listitem', { name: 'Question 2: answer shown' })).toBeVisible()
  await goTo(page, 'Review')
  await expect(page.getByTestId('attempt')).toHaveText([/Answer shown(?!.*You:)/, /Right with a hint/])
  expect(rowsOf(dataDir, 'SELECT help FROM attempts ORDER BY stamp')).toEqual([
    { help: 'hint' },
    { help: 'shown' },
  ])
})

test('the keys for help work in a field, and a retry moves no rating', async ({ launch }) => {
  const { page } = await launch(...seededDrill('points', 2, 1).flags)
  await page.getByRole('textbox').fill('39')
  await page.keyboard.press('F2')
  await expect(page.getByTestId('hint')).toContainText('basic points')
  await expect(page.getByRole('textbox')).toHaveValue('39')
  await page.keyboard.press('F3')
  await expectVerdict(page, 'shown')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Retry this one' }).click()
  await expectQuestion(page, 1)
  await page.keyboard.press('F3')
  await expectVerdict(page, 'shown')
  await expect(page.getByTestId('rating')).toHaveCount(0)
})

test('Play-out stops on "I don\'t know" to show the discard, and then plays on', async ({ launch }) => {
  const { page } = await launch(...seededDrill('play-out', 2, 3).flags)
  await page.getByRole('button', { name: 'I don’t know' }).click()
  await expectVerdict(page, 'shown')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Hint' })).toBeVisible()
  await expect(page.getByTestId('session-details')).toContainText('Hand 1')
})

test('a perfect session of choices, by click and by digit, ends on a new level', async ({ launch }) => {
  const drill = seededDrill('points', 1, 1)
  const machi = await launch(...drill.flags)
  const { page } = machi
  const choices = page.getByTestId('choices').getByRole('button')
  for (let index = 0; index < 10; index++) {
    await expectQuestion(page, index + 1)
    if (!index) await audit(machi, 'choices')
    await expect(page.getByRole('textbox')).toHaveCount(0)
    // A session passes over a question that it has asked, so the hand on view is read from the page.
    const labels = await choices.locator('b').allTextContents()
    const place = labels.indexOf(await rightPayment(page, drill))
    if (index % 2) await page.keyboard.press(`${place + 1}`)
    else await choices.nth(place).click()
    await expectVerdict(page, 'best')
    await expect(page.getByTestId('rating')).toContainText('(+')
    await page.keyboard.press('Enter')
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You reached level 2 in Payments!')
  await expect(page.getByTestId('ratings')).toContainText(/Payments1,\d{3} \+\d+New: level 2/)
  await expect(page.getByTestId('daily-goal')).toContainText('10 of today’s 20')
  await audit(machi, 'reward')
  await page.getByRole('button', { name: 'Play level 2' }).click()
  await expect(page.getByTestId('session-details')).toContainText('Level 2')
})

async function rightPayment(page, drill) {
  const text = await page.getByTestId('question').locator('.felt').textContent()
  const [, han, fu] = /(\d) han\s*(\d+) fu/.exec(text).map(Number)
  const dealer = !/non-dealer/i.test(text)
  return formatPayments(ask({ ...drill.question(0).position, han, fu, dealer }).payments)
}

test('a verdict makes a sound until the switch is off', async ({ launch }) => {
  const { page } = await launch(...seededDrill('discard', 1, 1).flags)
  const notes = await page.evaluateHandle(() => {
    const played = []
    const { start } = OscillatorNode.prototype
    OscillatorNode.prototype.start = function (when) {
      played.push(this.frequency.value)
      start.call(this, when)
    }
    return played
  })
  await page.getByRole('button', { name: 'I don’t know' }).click()
  await expectVerdict(page, 'shown')
  await page.keyboard.press('Escape')
  await goTo(page, 'Settings')
  const heard = await notes.jsonValue()
  expect(heard).toHaveLength(4)
  await page.getByRole('switch', { name: 'Sounds' }).click()
  await page.getByRole('link', { name: 'Summary' }).click()
  await page.getByRole('button', { name: 'Retry this one' }).click()
  await page.getByRole('button', { name: 'I don’t know' }).click()
  await expectVerdict(page, 'shown')
  expect(await notes.jsonValue()).toEqual(heard)
})
