import { formatChance, formatExpected } from '../../shared/mahjong/outlook'
import { zoomTo } from './support/access/audit'
import { act } from './support/access/session'
import { expect, field, goTo, test, unfold } from './support/app'
import { ask, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const rows = (page) => page.getByTestId('outlook-table').locator('[data-discard]')
const row = (page, key) => page.getByTestId('outlook-table').locator(`[data-discard="${key}"]`)

async function openOutlook(page, hand) {
  await goTo(page, 'Analyse')
  await field(page, 'Hand').fill(hand)
  await page.getByRole('radio', { name: 'Outlook' }).click()
}

test('outlook, by mouse and by keyboard, and on into Analyse', async ({ launch }) => {
  const drill = seededDrill('outlook', 1, 1)
  const { page } = await launch(...drill.flags)

  await expectQuestion(page, 1)
  const { discards } = ask(drill.question(0).position)
  const [best, ...others] = Object.keys(discards)
  const wider = others.find(
    (key) => discards[key].shanten === discards[best].shanten && discards[key].left > discards[best].left,
  )
  await tile(page, wider.replace('0', '5')).click()
  await expectVerdict(page, 'mistake')
  await expect(page.getByTestId('feedback')).toContainText(
    /can be worth more than extra useful tiles.*fewer useful tiles? than .*, but it gives /,
  )
  await expect(page.getByTestId('trade').getByRole('row').last()).toContainText(
    formatExpected(discards[best].expectedPoints),
  )
  await unfold(page, /All \d+ discards/)
  await expect(rows(page)).toHaveCount(others.length + 1)
  await page.keyboard.press('Enter')

  await expectQuestion(page, 2)
  const { position, solution } = drill.question(1)
  await page.keyboard.type(solution.discards[0])
  await page.keyboard.press('Enter')
  await expectVerdict(page, 'best')

  await page.keyboard.press('a')
  await expect(field(page, 'Dora indicators')).toHaveValue(position.dora)
  const { expectedPoints } = ask(position).discards[solution.discards[0]]
  await expect(rows(page).first()).toContainText(formatExpected(expectedPoints))
})

test('a narrower discard with more points counts as right, and is told why', async ({ launch }) => {
  const { page } = await launch()
  const body = { ...seededDrill('discard', 3, 0).question(0).question, hand: '3577789m44p24456s' }
  await act(page, 'session', 'startList', 'Narrower', [{ kind: 'discard', level: 3, body }])
  await tile(page, '9m').click()
  await expectVerdict(page, 'best')
  await expect(page.getByTestId('feedback')).toContainText(
    /is right, because it earns more points.*your discard gives a better chance of all simples.*an estimate/,
  )
})

test('Analyse sorts the outlook, charts it and follows its inputs', async ({ launch }) => {
  const { page } = await launch()
  const hand = '123m12399p57s1122z'
  await openOutlook(page, hand)
  const { discards } = ask({ op: 'outlook', hand, draws: 12, exchanges: 1 })
  await expect(row(page, '9p').locator('[data-column="win"]')).toHaveText(formatChance(discards['9p'].win))
  await expect(row(page, '9p')).toContainText('raises the useful tiles to 12')
  const chart = page.getByTestId('outlook-chart')
  await expect(chart.locator('canvas')).toBeVisible()
  await expect(chart.getByRole('row').last()).toContainText(formatChance(Object.values(discards)[0].win))

  const tiles = async () => (await page.locator('[data-column="left"]').allTextContents()).map(Number)
  await page.getByRole('button', { name: 'Tiles', exact: true }).click()
  const sorted = await tiles()
  expect(sorted).toEqual(sorted.toSorted((a, b) => b - a))
  await page.getByRole('button', { name: 'Tiles', exact: true }).click()
  expect(await tiles()).toEqual(sorted.toReversed())

  await field(page, 'Your discards').fill('6s')
  await expect(row(page, '9p')).toContainText('Risks furiten')
  await field(page, 'Dora indicators').fill('111z')
  await expect(page.getByRole('alert')).toContainText('occurs 5 times')
  await field(page, 'Dora indicators').fill('')
  await field(page, 'Hand').fill('147m258p369s12345z')
  await expect(page.getByRole('alert')).toContainText('covers hands up to 3-shanten')
})

test("the Speed table counts the outlook's indicators and own discards as seen", async ({ launch }) => {
  const { page } = await launch()
  const hand = '123m12399p57s1122z'
  await openOutlook(page, hand)
  await field(page, 'Dora indicators').fill('6s')
  await field(page, 'Your discards').fill('66s')
  await page.getByRole('radio', { name: 'Speed' }).click()
  const { left } = ask({ op: 'analyze', hand, seen: '666s' }).discards['9p']
  const cells = page.getByTestId('study').locator('[data-discard="9p"] td')
  await expect(cells.nth(1)).toHaveText(`${left}`)

  await page.getByRole('button', { name: 'Clear' }).click()
  await field(page, 'Hand').fill(hand)
  await expect(cells.nth(1)).toHaveText(`${left + 3}`)
})

test('a long outlook shows its progress and can be cancelled', async ({ launch }) => {
  const { page } = await launch()
  await openOutlook(page, '245678m2367p3478s')
  const progress = page.getByRole('progressbar', { name: 'Outlook' })
  await expect.poll(() => progress.evaluate((bar) => bar.value), { timeout: 60_000 }).toBeGreaterThan(0)
  await page.getByRole('button', { name: 'Cancel' }).click()
  await expect(page.getByRole('button', { name: 'Start again' })).toBeVisible()

  await field(page, 'Hand').fill('123m1239p57s1122z{bamboo}')
  await expect(row(page, '9p').locator('[data-column="tenpai"]')).toHaveText('100.0%')
  await expect(page.getByText('Points are not worked out')).toBeVisible()
})

test('the outlook follows a gold tile, and discards a gold copy', async ({ launch }) => {
  const { page } = await launch()
  const hand = '123m12399p57s1123z'
  await openOutlook(page, hand)
  await expect(row(page, '3z')).toBeVisible()
  await page.getByRole('button', { name: 'Pick jokers' }).click()
  await page.getByLabel('Gold tile').selectOption('3z')

  const { discards } = ask({ op: 'outlook', hand, wild: '3z', draws: 12, exchanges: 1 })
  await expect(row(page, '2z').locator('[data-column="win"]')).toHaveText(formatChance(discards['2z'].win))
  await expect(page.getByText('Points are not worked out')).toBeVisible()
  await expect(page.getByTestId('outlook-chart').locator('canvas')).toBeVisible()
  await row(page, '{any}').getByRole('rowheader').getByRole('button').click()
  await expect(field(page, 'Hand')).toHaveValue('123m12399p57s112z')
  await expect(field(page, 'Your discards')).toHaveValue('3z')
})

test('where a discard cannot win the outlook says why, and with no win marks none as best', async ({
  launch,
}) => {
  const { page } = await launch()
  const outlook = page.getByTestId('outlook')
  await openOutlook(page, '123m456p23559s[789s]')
  await expect(outlook).toContainText('No discard can win in 12 draws: an open hand needs a yaku')
  await expect(page.getByTestId('outlook-table')).not.toContainText('best')

  await field(page, 'Hand').fill('123m456p55s77z9s[789s]')
  await expect(row(page, '9s')).toContainText('best')
  await expect(outlook).not.toContainText('No discard can win')
  await page.getByRole('slider').fill('1')
  await expect(row(page, '1m')).toContainText('Too few draws to win')
})

test('without the drawn tile the outlook asks for it, and follows once it is drawn', async ({ launch }) => {
  const { page } = await launch()
  await openOutlook(page, '234m456p2359s789s')
  const study = page.getByTestId('study')
  await expect(study.getByRole('status')).toContainText('needs the drawn tile')
  await study.getByRole('button', { name: /one of bamboo/ }).click()
  await expect(rows(page).first()).toContainText('best')
})

test('in the smallest window the best discard is in view without scrolling', async ({ launch }) => {
  const machi = await launch()
  const { page } = machi
  await zoomTo(machi, 1)
  await openOutlook(page, '123m12399p57s1122z')
  await field(page, 'Dora indicators').fill('4p')
  await field(page, 'Your discards').fill('19m19s567z')
  await expect(rows(page).first()).toBeInViewport({ ratio: 1 })
  await expect(page.getByRole('heading', { name: 'Analyse' })).toBeInViewport({ ratio: 1 })
})
