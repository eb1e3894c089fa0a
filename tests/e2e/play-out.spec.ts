import { withoutPiece, withTile } from '../../shared/mahjong/hand'
import { parseTile } from '../../shared/mahjong/tiles'
import { formatHand, formatTiles, parseHand, parseTiles } from '../../shared/notation'
import { unwrap } from '../../shared/result'
import { expect, setSessionOption, test } from './support/app'
import { ask, expectVerdict, seededDrill, tile } from './support/drills'

/** The discards of a hand played for speed, but for a step back on the turn `slip`. */
function discardsOf({ position, solution }, slip = 0): string[] {
  let hand = unwrap(parseHand(position.hand))
  const keys: string[] = []
  for (const drawn of [...unwrap(parseTiles(solution.draws)), 0]) {
    const seen = formatTiles(keys.map((key) => parseTile(key)!))
    const { discards } = ask({ ...position, hand: formatHand(hand), seen })
    const key = Object.keys(discards).at(keys.length + 1 === slip ? -1 : 0)!
    keys.push(key)
    if (discards[key].shanten === 0) break
    hand = withTile(withoutPiece(hand, { tile: parseTile(key)! }), drawn)
  }
  return keys
}

const expectTurn = (page, turn: number) =>
  expect(page.getByTestId('ponds').getByText(`Turn ${turn}`, { exact: true })).toBeVisible()

test('best turns flow on, a bad one stops, and each hand ends on its chart', async ({ launch }) => {
  test.slow()
  const drill = seededDrill('play-out', 1, 1)
  const { page } = await launch(...drill.flags)
  const details = page.getByTestId('session-details')

  const clicked = discardsOf(drill.question(0), 2)
  for (const [index, key] of clicked.entries()) {
    await expectTurn(page, index + 1)
    await expect(details).toContainText('Hand 1 of 2')
    await expect(page.getByTestId('feedback')).toHaveCount(index === 0 || index === 2 ? 0 : 1)
    await tile(page, key).click()
    if (index !== 1) continue
    await expectVerdict(page, 'blunder')
    await page.getByRole('button', { name: 'Next' }).click()
  }
  await expect(page.getByTestId('recap')).toContainText(`Hand 1: ready on turn ${clicked.length}`)
  await expect(page.getByTestId('recap').locator('canvas')).toBeVisible()
  await page.keyboard.press('Enter')

  for (const [index, key] of discardsOf(drill.question(1)).entries()) {
    await expect(details).toContainText('Hand 2 of 2')
    await expectTurn(page, index + 1)
    await page.keyboard.type(key)
    await page.keyboard.press('Enter')
  }
  await expect(page.getByRole('button', { name: 'Summary' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByTestId('summary').getByTestId('recap')).toHaveCount(2)

  await page.keyboard.press('r')
  await expectTurn(page, 2)
  await expect(details).toContainText('1 of 1')
})

test('with feedback at the end, a hand with a joker shows no verdict until the summary', async ({
  launch,
}) => {
  const { page } = await launch()
  await setSessionOption(page, 'At the end')
  await page.getByRole('button', { name: 'Play-out options' }).click()
  await page.getByRole('radio', { name: 'Level 4' }).click()
  await page.getByRole('button', { name: 'Start' }).click()
  await expect(tile(page, '{any}')).toBeVisible()

  for (const turn of [1, 2]) {
    await expectTurn(page, turn)
    await expect(page.getByTestId('feedback')).toHaveCount(0)
    await page.keyboard.press(turn === 1 ? 'j' : 'ArrowLeft')
    await page.keyboard.press('Enter')
  }
  await expectTurn(page, 3)
  await page.keyboard.press('Escape')
  await expect(page.getByTestId('recap')).toContainText('Hand 1: stopped on turn 2')
  await expect(page.getByTestId('recap')).toContainText('step back')
})
