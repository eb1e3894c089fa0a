import { expect, test } from './support/app'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const WRONG = /mistake|blunder/

/** The rule leads, the figures are called estimates, and the hidden hands are shown. */
async function expectExplained(page, rule: RegExp) {
  const feedback = page.getByTestId('feedback')
  await expect(feedback.getByRole('heading').first()).toHaveText(rule)
  await expect(page.getByTestId('parts')).toContainText('Expected points')
  await expect(feedback).toContainText('These figures are estimates')
  await expect(page.getByTestId('revealed')).toContainText('the hidden hands do not change it')
}

test('push or fold is played by mouse and by keyboard, and shows the hands only afterwards', async ({
  launch,
}) => {
  const drill = seededDrill('push-fold', 2, 0)
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  const tilesOnTable = () => page.locator('.table-top').getByRole('img').count()
  const before = await tilesOnTable()

  const { actions, plan } = drill.question(0).solution
  await tile(page, actions[0]).click()
  await expectVerdict(page, 'best')
  await expectExplained(page, plan === 'push' ? /^Push: / : /^Fold: /)
  expect(await tilesOnTable()).toBeGreaterThanOrEqual(before + 13)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  await page.keyboard.type(drill.question(1).solution.actions[0])
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})

test('riichi takes its plan and its discard in either order', async ({ launch }) => {
  const drill = seededDrill('riichi', 2, 0)
  const { page } = await launch(...drill.flags)
  const solutionAt = (index: number) => {
    const { actions, plan } = drill.question(index).solution
    return { declares: plan === 'riichi', discard: actions[0].slice(-2) }
  }
  await expectQuestion(page, 1)

  const first = solutionAt(0)
  await tile(page, first.discard).click()
  await expect(page.getByText('Now choose your plan.')).toBeVisible()
  await page.getByRole('button', { name: first.declares ? 'Stay quiet' : 'Riichi', exact: true }).click()
  await expectVerdict(page, WRONG)
  await expectExplained(page, first.declares ? /^Riichi: / : /^Stay quiet: /)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  const second = solutionAt(1)
  await page.keyboard.press(second.declares ? 'r' : 'q')
  await expect(page.getByText('Now choose your discard.')).toBeVisible()
  await page.keyboard.type(second.discard)
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')
})

test('a call is made or passed by a click or by its digit', async ({ launch }) => {
  const drill = seededDrill('call', 2, 0)
  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)

  const { solution, question } = drill.question(0)
  await expect(page.locator('[data-action]')).toHaveCount(question.calls.length + 1)
  await page.locator(`[data-action="${solution.plan === 'pass' ? question.calls[0] : 'pass'}"]`).click()
  await expectVerdict(page, /close|mistake|blunder/)
  await expectExplained(page, solution.plan === 'pass' ? /^Pass: / : /^Call: /)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  const next = drill.question(1)
  await page.keyboard.press(`${['pass', ...next.question.calls].indexOf(next.solution.actions[0]) + 1}`)
  await expectVerdict(page, 'best')
})
