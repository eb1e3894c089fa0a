import type { Page } from '@playwright/test'
import { expect, test, unfold } from './support/app'
import { ask, expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const FAMILIES = ['any-tile', 'some-tile', 'completion', 'variable']
const SESSION = 10

/** A session in which each family comes up, with its questions as far as the last family. */
function sessionOfEveryFamily(kind: string, level: number, from: number) {
  for (let seed = from; ; seed += SESSION) {
    const drill = seededDrill(kind, level, seed)
    const questions = []
    while (questions.length < SESSION) {
      questions.push(drill.question(questions.length))
      const themes = questions.flatMap((question) => question.themes)
      if (FAMILIES.every((family) => themes.includes(family))) return { flags: drill.flags, questions }
    }
  }
}

const byMouse = {
  async 'joker-waits'(page: Page, { solution }) {
    for (const key of solution.waits) await tile(page, key).click()
    await page.getByRole('button', { name: 'Answer' }).click()
  },
  'joker-discard': (page: Page, { solution }) => tile(page, solution.discards[0]).click(),
  'joker-strength': (page: Page, { solution }) => tile(page, solution.jokers[0]).click(),
}

const keysFor = {
  'joker-waits': ({ solution }) => solution.waits.join(''),
  'joker-discard'({ solution, position }) {
    const place = position.hand.match(/\{.*?\}/g).indexOf(solution.discards[0])
    return place < 0 ? solution.discards[0] : 'j'.repeat(place + 1)
  },
  'joker-strength': ({ solution, question }) =>
    `${question.jokers.indexOf(solution.jokers[0].slice(1, -1)) + 1}`,
}

for (const [kind, level] of [
  ['joker-waits', 4],
  ['joker-discard', 4],
  ['joker-strength', 5],
] as const)
  for (const device of ['mouse', 'keyboard'])
    test(`${kind} is played by ${device}, with every family`, async ({ launch }) => {
      const { flags, questions } = sessionOfEveryFamily(kind, level, device === 'mouse' ? 0 : 100)
      const { page } = await launch(...flags)
      for (const [index, question] of questions.entries()) {
        await expectQuestion(page, index + 1)
        await expect(page.getByTestId('question')).toContainText(/(Stands for|Fills|Copies) .*\./)
        await expect(page.getByTestId('question')).toContainText('may be a fifth copy')
        if (device === 'mouse') await byMouse[kind](page, question)
        else await page.keyboard.type(`${keysFor[kind](question)}\n`)
        await expectVerdict(page, 'best')
        if (device === 'mouse') await page.getByRole('button', { name: /^(Next|Summary)/ }).click()
        else await page.keyboard.press('Enter')
      }
    })

test('a tile that only an any-tile joker would win on is refused by the joker’s rule', async ({ launch }) => {
  let seed = 0
  while (!seededDrill('joker-waits', 1, seed).question(0).themes.includes('own-rule')) seed++
  const drill = seededDrill('joker-waits', 1, seed)
  const { position, solution } = drill.question(0)
  const { accepts } = ask({ ...position, hand: position.hand.replace(/\{.*\}/, '{any}') })
  const tempting = Object.keys(accepts).find((key) => !solution.waits.includes(key))

  const { page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await page.keyboard.type(`${solution.waits.join('')}${tempting}\n`)
  await expectVerdict(page, 'close')
  await expect(page.getByTestId('false-wait')).toContainText('which its rule forbids')
  await expect(page.getByTestId('finished-hand')).toHaveCount(1)
  await expect(page.getByTestId('feedback')).not.toContainText('rule takes away')
  await unfold(page, 'How to find these waits')
  await expect(page.getByTestId('feedback')).toContainText('rule takes away')
})

test('one joker is chosen by keyboard, and is still the choice after a restart', async ({ launch }) => {
  const first = await launch()
  await first.page.getByRole('button', { name: 'Joker waits options' }).click()
  await first.page.getByRole('button', { name: 'Clear' }).click()
  await expect(first.page.getByRole('dialog')).toContainText('Choose at least one joker')
  await first.page.getByRole('checkbox', { name: 'Completion' }).click()
  await expect(first.page.getByRole('dialog')).toContainText('17 jokers')
  await first.page.getByRole('button', { name: 'Clear' }).click()
  await tile(first.page, '{divisors}').focus()
  await first.page.keyboard.press('ArrowRight')
  await first.page.keyboard.press('Space')
  await expect(tile(first.page, '{horse}')).toHaveAttribute('aria-pressed', 'true')
  await first.page.keyboard.press('Escape')
  await first.page.getByRole('button', { name: 'Joker waits', exact: true }).click()
  await expect(first.page.getByTestId('question')).toContainText('Seat:')
  await first.app.close()

  const { page } = await launch()
  await page.getByRole('button', { name: 'Joker discard', exact: true }).click()
  await expect(tile(page, '{horse}')).toBeVisible()
})

test('a gold tile is drawn as gold, and discarding it is a blunder', async ({ launch }) => {
  const { page } = await launch()
  await page.getByRole('button', { name: 'Joker discard options' }).click()
  await page.getByRole('button', { name: 'Clear' }).click()
  await page.getByRole('switch', { name: 'Gold tile' }).click()
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Joker discard', exact: true }).click()
  await expect(page.getByTestId('question')).toContainText('is gold')
  await page
    .getByRole('button', { name: /^gold / })
    .first()
    .click()
  await expectVerdict(page, 'blunder')
})
