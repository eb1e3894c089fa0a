import { DRILL_KINDS } from '../../shared/drills'
import { expect, goTo, test } from './support/app'
import { rowsOf } from './support/database'
import { chooseMenu, readClipboard, writeClipboard } from './support/desktop'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const PASTE = 'ControlOrMeta+V'

const textOf = (kind, body) => `A question\n${JSON.stringify({ machi: 1, kind, level: 2, body })}`

async function copyShown(app) {
  await writeClipboard(app, '')
  await chooseMenu(app, 'Copy this question')
  await expect.poll(() => readClipboard(app)).not.toBe('')
  return readClipboard(app)
}

test('a copied question is asked again, under its own rules', async ({ launch, dataDir }) => {
  const drill = seededDrill('discard', 5, 3)
  const { question, solution } = drill.question(0)
  const { app, page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await tile(page, solution.discards[0]).click()
  await expectVerdict(page, 'best')
  await page.keyboard.press('c')
  await expect(page.getByText('Copied', { exact: true })).toBeVisible()
  const [heading] = (await readClipboard(app)).split('\n')
  expect(heading).toBe(`Best discard, level 5: ${question.hand}; Seen: ${question.seen}`)

  await page.evaluate(() => window.machi.call('settings.change', { rules: { preset: 'ema-2016' } }))
  await page.reload()
  await page.getByRole('button', { name: 'Paste a question' }).waitFor()
  await page.keyboard.press(PASTE)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pasted question')
  await tile(page, solution.discards[0]).click()
  await expectVerdict(page, 'best')
  const asked = rowsOf(dataDir, 'SELECT question FROM attempts').map((row) => JSON.parse(row.question))
  expect(asked).toEqual([question, question])
})

test('every drill’s question goes from the menu to the clipboard and back', async ({ launch }) => {
  test.slow()
  const { app, page } = await launch()
  for (const kind of DRILL_KINDS) {
    const { question } = seededDrill(kind, 2, 1).question(0)
    await goTo(page, 'Practice')
    await writeClipboard(app, textOf(kind, question))
    await chooseMenu(app, 'Ask a copied question')
    await expectQuestion(page, 1)
    const [heading, exact, ...rest] = (await copyShown(app)).split('\n')
    expect(heading).toMatch(/^[A-Z].+, level 2: \S/)
    expect([JSON.parse(exact), rest]).toEqual([{ machi: 1, kind, level: 2, body: question }, []])
  }
})

test('a copy holds the hidden hand, which the page was not given', async ({ launch }) => {
  const drill = seededDrill('defence', 2, 1)
  const { app, page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  const { sealed } = JSON.parse((await copyShown(app)).split('\n')[1])
  expect(JSON.parse(atob(sealed))).toEqual({
    hand: drill.question(0).solution.opponent,
    hands: Array(4).fill(expect.any(String)),
  })
})

test('text that is no question, or an impossible one, gets a message', async ({ launch }) => {
  const { app, page } = await launch()
  await chooseMenu(app, 'Copy this question')
  await expect(page.getByText('no question on view')).toBeVisible()

  const { question } = seededDrill('discard', 1, 1).question(0)
  for (const [text, message] of [
    ['milk, eggs', 'holds no Machi question'],
    [textOf('discard', question).slice(0, -20), 'is missing or has been changed'],
    [textOf('discard', { ...question, hand: '11111m456p789s123z' }), 'cannot be asked in Best discard'],
  ]) {
    await writeClipboard(app, text)
    await page.getByRole('button', { name: 'Paste a question' }).click()
    await expect(page.getByRole('alert')).toContainText(message)
    await expect(page).toHaveURL(/practice/)
  }
})

test('a question pasted into Analyse fills in its position', async ({ launch }) => {
  const { question } = seededDrill('discard', 5, 3).question(0)
  const { app, page } = await launch()
  await goTo(page, 'Analyse')
  const hand = page.getByRole('textbox', { name: 'Hand' })
  async function paste(text) {
    await writeClipboard(app, text)
    await hand.selectText()
    await hand.press(PASTE)
  }

  await paste(textOf('discard', question))
  await expect(hand).toHaveValue(question.hand)
  await expect(page.getByRole('textbox', { name: 'Seen tiles' })).toHaveValue(question.seen)
  await paste('123m456p')
  await expect(hand).toHaveValue('123m456p')

  const payment = seededDrill('points', 1, 1).question(0).question
  await paste(textOf('points', { ...payment, honba: -5 }))
  await expect(page.getByRole('alert').filter({ hasText: 'cannot be -5' })).toBeVisible()
  await expect(hand).toHaveValue('123m456p')

  await paste(textOf('points', payment))
  await expect(page).toHaveURL(/analyse\/payments/)
})
