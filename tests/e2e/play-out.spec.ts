import { followQuestion, makeQuestion } from '../../src-main/drills'
import { DEFAULT_SETTINGS } from '../../shared/app/settings'
import { unwrap } from '../../shared/result'
import { expect, launchWithOption, test } from './support/app'
import { ask, expectVerdict, seededDrill, tile } from './support/drills'

/** The asked turns of a hand played for speed, but for a step back on the one with the index `slip`. */
function turnsOf(seed: number, slip?: number): { turn: number; key: string }[] {
  const turns = []
  let question = makeQuestion({ kind: 'play-out', level: 1, seed, settings: DEFAULT_SETTINGS })
  while (question) {
    const { hand, seen, turn } = question.body
    const key = Object.keys(ask({ op: 'analyze', hand, seen }).discards).at(turns.length === slip ? -1 : 0)!
    turns.push({ turn, key })
    question = unwrap(followQuestion(question, { discard: key }))
  }
  return turns
}

const expectTurn = (page, turn: number) =>
  expect(page.getByTestId('ponds').getByText(`Turn ${turn}`, { exact: true })).toBeVisible()

test('best turns flow on, a bad one stops, and each hand ends on its chart', async ({ launch }) => {
  test.slow()
  const drill = seededDrill('play-out', 1, 1)
  const { page } = await launch(...drill.flags)
  const details = page.getByTestId('session-details')

  const clicked = turnsOf(1, 1)
  await expect(page.getByTestId('question')).toContainText(/Machi played the last .*for you/)
  for (const [index, { turn, key }] of clicked.entries()) {
    await expectTurn(page, turn)
    await expect(details).toContainText('Hand 1 of 2')
    await expect(page.getByTestId('feedback')).toHaveCount(index === 0 || index === 2 ? 0 : 1)
    await tile(page, key).click()
    if (index !== 1) continue
    await expectVerdict(page, 'blunder')
    await page.getByRole('button', { name: 'Next' }).click()
  }
  await expect(page.getByTestId('recap')).toContainText(`Hand 1: ready on turn ${clicked.at(-1)!.turn}`)
  await expect(page.getByTestId('recap').locator('canvas')).toBeVisible()
  await page.keyboard.press('Enter')

  for (const { turn, key } of turnsOf(2)) {
    await expect(details).toContainText('Hand 2 of 2')
    await expectTurn(page, turn)
    await page.keyboard.type(key)
    await page.keyboard.press('Enter')
  }
  await expect(page.getByRole('button', { name: 'Summary' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('summary').getByTestId('recap')).toHaveCount(2)

  await page.keyboard.press('r')
  await expectTurn(page, clicked[1].turn)
  await expect(details).toContainText('1 of 1')
})

test('with feedback at the end, a hand with a joker shows no verdict until the summary', async ({
  launch,
}) => {
  // Giving up the any-tile joker is always a step back, which need not be so for another joker.
  const seed = [...Array(100).keys()].find((seed) => {
    const { body } = makeQuestion({ kind: 'play-out', level: 4, seed, settings: DEFAULT_SETTINGS })
    return /^[^{]+\{any\}$/.test(body.hand)
  })!
  const { page } = await launchWithOption(launch, 'At the end', seededDrill('play-out', 4, seed).flags)
  await expect(tile(page, '{any}')).toBeVisible()

  const turn = page.getByTestId('ponds').getByText(/^Turn \d+$/)
  const first = (await turn.textContent())!
  await page.keyboard.press('j')
  await page.keyboard.press('Enter')
  await expect(turn).not.toHaveText(first)
  await expect(page.getByTestId('feedback')).toHaveCount(0)
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('recap')).toContainText(`Hand 1: stopped on ${first.trim().toLowerCase()}`)
  await expect(page.getByTestId('recap')).toContainText('step back')
})
