/** What the screens say, word for word. After a change of wording, run this with `--update-snapshots`. */
import { RELEASED_QUESTIONS } from '../unit/support/released-questions'
import { act } from './support/access/session'
import { expect, field, goTo, test } from './support/app'
import { expectQuestion, expectVerdict } from './support/drills'

test.describe.configure({ timeout: 600_000 })

/** How the words fall into lines is left out. A tile in a sentence is given by its name. */
const wordsOn = (page) =>
  page.locator('main').evaluate((main) => {
    const names = [...main.querySelectorAll('.inline-tiles > *')].map((tile) =>
      tile.appendChild(document.createTextNode(`[${tile.ariaLabel}]`)),
    )
    const words = main.innerText.replace(/\s+/g, ' ').trim()
    for (const name of names) name.remove()
    return words
  })

for (const [terms, level] of [
  ['english', 4],
  ['japanese', 2],
])
  test(`every drill at level ${level}, in ${terms} terms`, async ({ launch }) => {
    const { page } = await launch()
    await act(page, 'settings', 'change', { terms })
    const lines = []
    for (const { kind, body, wrong } of RELEASED_QUESTIONS.filter((each) => each.level === level)) {
      await act(page, 'session', 'startList', 'Pinned', [{ kind, level, body }])
      await expectQuestion(page, 1)
      lines.push(await wordsOn(page))
      await act(page, 'session', 'answer', wrong)
      await expectVerdict(page, /./)
      lines.push(await wordsOn(page), '')
    }
    expect(lines.join('\n')).toMatchSnapshot(`drills-${terms}.txt`)
  })

test('the other screens', async ({ launch, dataDir }) => {
  const { page } = await launch()
  const lines = []
  for (const screen of ['Practice', 'Review', 'My games', 'Progress', 'Learn', 'Settings', 'Analyse']) {
    await goTo(page, screen)
    await page.getByRole('heading', { level: 1, name: screen }).waitFor()
    // The page's calls are answered in order, so the screen's own are over once this one is.
    await page.evaluate(() => window.machi.call('review.queue'))
    lines.push((await wordsOn(page)).replace(dataDir, ''), '')
  }
  await field(page, 'Hand').fill('123m12399p57s1122z')
  await page.locator('[data-discard]').first().waitFor()
  lines.push(await wordsOn(page))
  expect(lines.join('\n')).toMatchSnapshot('screens.txt')
})
