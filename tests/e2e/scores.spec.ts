import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pinfuRound, scriptGame } from '../oracle/games/script'
import { toMjlog } from '../oracle/games/write'
import { solutionOf } from '../unit/support/questions'
import { audit } from './support/access/audit'
import { act } from './support/access/session'
import { expect, field, goTo, test } from './support/app'
import { dropFile } from './support/desktop'
import { expectQuestion, expectVerdict } from './support/drills'

/** A seeded session ignores the settings, so the question is read from the page's own store. */
const askedIn = (page) =>
  page.evaluate(() => {
    const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
    return JSON.parse(JSON.stringify($pinia._s.get('session').phase.asked))
  })

async function typeFields(page, values) {
  await expect(page.locator('main input:focus')).toHaveCount(1)
  for (const value of values) {
    await page.keyboard.type(value)
    await page.keyboard.press('Enter')
  }
}

for (const [preset, start, tie] of [
  ['tenhou', 25_000, 'A tie goes to the player who sat nearer'],
  ['ema-2025', 30_000, 'Players who tie share their places'],
])
  test(`both drills are played from the keyboard under ${preset}`, async ({ launch }) => {
    const { page } = await launch()
    await act(page, 'settings', 'choosePreset', preset)
    for (const [kind, level] of [
      ['needs', 1],
      ['needs', 5],
      ['settle', 3],
      ['settle', 5],
    ]) {
      await act(page, 'session', 'startDrill', kind, {
        level,
        theme: kind === 'needs' && level === 5 ? 'needs-riichi' : undefined,
      })
      await expectQuestion(page, 1)
      await expect.poll(async () => (await askedIn(page)).level).toBe(level)
      const { body } = await askedIn(page)
      expect(body.game.startingScore).toBe(start)
      if (level !== 3) await expect(page.getByTestId('game-rules')).toContainText(tie)
      await typeFields(page, Object.values(solutionOf(kind, body)).flat())
      await expectVerdict(page, 'best')
      await expect(page.getByTestId(body.asks?.hand ? 'cells' : 'sums')).toBeVisible()
    }
  })

test('the calculator gives the needs, the draws and the results, and refuses scores that do not add up', async ({
  launch,
}) => {
  const machi = await launch()
  const { page } = machi
  await goTo(page, 'Analyse')
  await page.getByRole('link', { name: 'Last round' }).click()
  await expect(page.getByTestId('needs')).toContainText('You hold first place already')

  await field(page, 'East, dealer').fill('25700')
  await expect(page.getByTestId('standing-fault')).toContainText('add up to 100,700')
  await expect(page.getByTestId('needs')).toBeHidden()
  for (const [wind, score] of [
    ['South', '23,800'],
    ['West', '23.4'],
    ['North', '27100'],
  ])
    await field(page, wind).fill(score)
  await page.getByRole('button', { name: 'Honba: more' }).click()
  const first = page.getByTestId('needs').getByRole('row', { name: /For 1st/ })
  await expect(first.getByRole('button')).toContainText(['600 / 1,200', '3,200', '3,200', '1,600'])
  await expect(page.getByTestId('draws')).toContainText('enough for 1st place only in some cases')

  await first.getByRole('button', { name: /^1,600/ }).click()
  await expect(page.getByTestId('results')).toContainText('Results after 1,600, from North')
  await expect(page.getByTestId('results')).toContainText('The game would go on')
  await audit(machi, 'last-round')
})

test('a club changes the rules of the game, and a game’s last round opens under its own', async ({
  launch,
  dataDir,
}) => {
  const { page } = await launch()
  await goTo(page, 'Settings')
  for (const [name, text] of [
    ['Starting score', '30000'],
    ['Uma', '12, 4'],
  ]) {
    await field(page, name).fill(text)
    await field(page, name).press('Enter')
  }
  await expect(field(page, 'Uma')).toHaveValue('12, 4, -4, -12')
  await field(page, 'Results are counted from').fill('25000')
  await field(page, 'Results are counted from').press('Enter')
  await expect(page.getByTestId('game-rules').getByRole('alert')).toContainText(
    'less than the starting score',
  )

  await page.evaluate(() => (location.hash = '/analyse/last-round'))
  await expect(field(page, 'South')).toHaveValue('30,000')
  await expect(page.getByTestId('results').getByRole('row', { name: /Uma/ })).toContainText('+12.0')

  const file = join(dataDir, 'game.mjlog')
  const round = { ...pinfuRound({ number: 7, paid: 2000 }), scores: [33_000, 21_000, 26_000, 20_000] }
  writeFileSync(file, toMjlog(scriptGame(round)))
  await dropFile(page, file)
  await page.getByRole('button', { name: 'Dee' }).click()
  await page.getByRole('link', { name: 'What you needed' }).click()
  await expect(field(page, 'East, dealer')).toHaveValue('20,000')
  await expect(field(page, 'South')).toHaveValue('33,000')
  await expect(page.getByTestId('needs')).toContainText('You are 4th')
  await expect(page.getByTestId('results').getByRole('row', { name: /Uma/ })).toContainText('+20.0')
})
