/** The felt and its panel, for every drill. */
import { DRILL_KINDS } from '../../shared/drills'
import { openDrill } from './support/access/session'
import { expect, test } from './support/app'
import { expectQuestion, seededDrill } from './support/drills'

test.describe.configure({ timeout: 600_000 })

const boxOf = (locator) => locator.boundingBox()

/** The tiles that reach beyond the felt. */
const offTheFelt = (page) =>
  page.locator('.felt').evaluate((felt) => {
    const frame = felt.getBoundingClientRect()
    return [...felt.querySelectorAll('[role=img]')]
      .filter((tile) => {
        const { left, right, top, bottom } = tile.getBoundingClientRect()
        return left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom
      })
      .map((tile) => tile.ariaLabel)
  })

for (const [width, height, level] of [
  [900, 600, 5],
  [1280, 800, 4],
  [1920, 1080, 2],
])
  test(`at ${width} x ${height} the felt fills the window, and the verdict, its reason and Next are in view`, async ({
    launch,
  }) => {
    const { page } = await launch()
    await page.setViewportSize({ width, height })
    await page.emulateMedia({ reducedMotion: 'reduce' })
    const places = new Set()
    for (const kind of DRILL_KINDS) {
      const answerWrongly = await openDrill(page, kind, level)
      const stillParts = () =>
        Promise.all([page.locator('.felt'), page.locator('.felt .fit > .hand, .felt .how')].map(boxOf))
      const before = await stillParts()
      expect.soft(before[0].width * before[0].height, kind).toBeGreaterThan(0.52 * width * height)
      expect.soft(await offTheFelt(page), kind).toEqual([])

      await answerWrongly()
      expect.soft(await stillParts(), kind).toEqual(before)
      expect.soft(await offTheFelt(page), kind).toEqual([])
      const feedback = page.getByTestId('feedback')
      const next = page.getByRole('button', { name: 'Next' })
      for (const part of [feedback.locator('> h2'), feedback.locator('> h2 + *'), next])
        await expect.soft(part, kind).toBeInViewport({ ratio: 0.99 })
      expect
        .soft(await page.locator('main').evaluate((main) => main.scrollHeight - main.clientHeight), kind)
        .toBe(0)
      places.add(JSON.stringify(await boxOf(next)))
    }
    expect(places.size).toBe(1)
  })

test('at 1280 x 800 a hint leaves every tile of the picker in view', async ({ launch }) => {
  const { page } = await launch(...seededDrill('joker-waits', 3, 12).flags)
  await page.setViewportSize({ width: 1280, height: 800 })
  await page.getByRole('button', { name: 'Hint' }).click()
  await expect(page.getByTestId('hint')).toBeInViewport({ ratio: 1 })
  await expect(page.locator('[data-tile="7z"]')).toBeInViewport({ ratio: 1 })
})

test('a yaku question that is shown gives no praise', async ({ launch }) => {
  const { page } = await launch(...seededDrill('yaku', 2, 0).flags)
  await page.getByRole('button', { name: 'I don’t know' }).click()
  await expect(page.getByTestId('feedback').getByRole('heading').first()).toHaveText(
    /^The hand is worth \d+ han$/,
  )
})

test('seen tiles lie in the ponds of the opponents, and the table can be left and come back to', async ({
  launch,
}) => {
  const drill = seededDrill('discard', 5, 0)
  const { page } = await launch(...drill.flags)
  const seen = drill.question(0).position.seen.match(/\d/g).length
  await expect(page.getByRole('group', { name: 'An opponent' }).getByRole('img')).toHaveCount(seen)
  await expect(page.getByRole('navigation', { name: 'Screens' })).toBeHidden()
  await page.getByRole('link', { name: 'Leave the table' }).click()
  await page.getByRole('link', { name: 'Resume' }).first().click()
  await expectQuestion(page, 1)
})
