import { openDrill } from './support/access/session'
import { expect, goTo, test } from './support/app'

const HEADLINES = {
  points: /It pays .+, not \d/,
  yaku: /You missed|not count|The hand is worth .+, not /,
  fu: /The hand has \d+ fu, not \d+|is right, but check/,
  score: /Check the .+\. It is /,
  flowers: /^Check (the|who) /,
}

test('a wrong answer’s headline does not open with the right one, and its row has no notation', async ({
  launch,
}) => {
  const { page } = await launch()
  for (const [kind, headline] of Object.entries(HEADLINES)) {
    await (
      await openDrill(page, kind, 4)
    )()
    await expect(page.getByTestId('feedback').getByRole('heading').first()).toHaveText(headline)
  }
  for (const kind of ['waits', 'joker-strength']) await (await openDrill(page, kind, 4))()

  await goTo(page, 'Review')
  const rows = page.getByTestId('attempt')
  await expect(rows).toHaveCount(7)
  for (const text of await rows.allInnerTexts()) expect(text).not.toMatch(/\d[mpsz]\b|[{}]/)
})
