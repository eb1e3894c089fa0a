import { DRILL_KINDS } from '../../shared/drills'
import { audit, zoomTo } from './support/access/audit'
import { openDrill } from './support/access/session'
import { expect, goTo, test } from './support/app'

/** High enough for called sets, seen tiles and long explanations. */
const LEVEL = 4

test.describe.configure({ timeout: 900_000 })

test('every drill’s question and verdict, and the screens that the mistakes fill', async ({ launch }) => {
  const machi = await launch()
  const { page } = machi

  for (const kind of DRILL_KINDS) {
    const answerWrongly = await openDrill(page, kind, LEVEL)
    await expect.soft(page.locator('[data-part=question]:focus, main input:focus'), kind).toHaveCount(1)
    await audit(machi, `${kind}-question`)

    await zoomTo(machi, 2)
    await answerWrongly()
    const feedback = page.getByTestId('feedback')
    await expect.soft(feedback, kind).toBeFocused()
    await expect.soft(feedback.getByRole('heading').first(), kind).toBeInViewport({ ratio: 0.9 })
    await expect
      .soft(page.getByRole('status').and(page.getByTestId('announcement')), kind)
      .toHaveText(/^(Close|Mistake|Blunder)\. \S/)
    await audit(machi, `${kind}-verdict`)
  }

  await (
    await openDrill(page, 'play-out', LEVEL)
  )()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  await expect(page.getByTestId('attempt').first()).toBeInViewport()
  await expect(page.locator('canvas')).toBeVisible()
  await audit(machi, 'summary')

  await goTo(page, 'Review')
  const item = page.getByTestId('attempt').first()
  await item.getByRole('button').press('Enter')
  await page.getByLabel('Your note').waitFor()
  await audit(machi, 'review')
  await item.getByRole('button', { name: 'Remove' }).press('Enter')
  await expect(item.getByRole('button', { name: 'Restore' })).toBeFocused()

  await goTo(page, 'Progress')
  await page.getByTestId('days').waitFor()
  await audit(machi, 'progress')
})
