import { LESSON_IDS, pathOf } from '../../shared/app/lessons'
import { GAMES } from '../../shared/drills/spec'
import { solutionOf } from '../unit/support/questions'
import { wrongAnswer } from '../unit/support/wrong-answers'
import { expect, goTo, test } from './support/app'
import { expectVerdict } from './support/drills'
import { passagesIn, unexplained } from './support/jargon'

/** A title may name what its lesson is about to explain. */
const TITLES = 'h1, .eyebrow, [data-lesson] h3, [data-testid=next-lesson] h2, footer a'

/** Runs in the page. Gives the props of the hand to try, or answers it, so that no drill's controls need be known. */
function reachExercise(answer) {
  const find = (node) =>
    node?.props?.onAnswer && node.props.kind
      ? node.props
      : [node?.component?.subTree, ...(Array.isArray(node?.children) ? node.children : [])].reduce(
          (found, child) => found ?? (child ? find(child) : undefined),
          undefined,
        )
  const { kind, question, onAnswer } = find(document.querySelector('#app')._vnode)
  return answer ? onAnswer(answer) : { kind, body: question }
}

/** The lesson as it opens, then its hand to try: as asked, answered wrongly, and answered rightly. */
async function readLesson(page, id) {
  await page.evaluate((id) => (location.hash = `/learn/${id}`), id)
  const article = page.locator(`article[data-lesson-page=${id}]`)
  await article.waitFor()
  await expect(page.locator('figure[aria-busy=true]')).toHaveCount(0)
  const passages = await article.evaluate(passagesIn, TITLES)

  async function readExercise() {
    const exercise = page.getByTestId('question')
    await exercise.waitFor()
    const folds = exercise.locator('details:not([open]) > summary, [aria-expanded=false]')
    while (await folds.count()) await folds.first().click()
    passages.push(...(await exercise.evaluate(passagesIn, TITLES)))
  }

  await page.getByRole('button', { name: 'Try a hand' }).click()
  await readExercise()
  const question = await page.evaluate(reachExercise)
  await page.evaluate(reachExercise, wrongAnswer(question))
  await expectVerdict(page, /close|mistake|blunder/)
  await readExercise()
  await page.getByRole('button', { name: 'Try again' }).click()
  await page.evaluate(reachExercise, solutionOf(question.kind, question.body))
  await expectVerdict(page, 'best')
  await readExercise()
  return passages
}

test('on every game’s path, a term has a tooltip until a lesson has explained it', async ({ launch }) => {
  test.slow()
  const { page } = await launch()
  await goTo(page, 'Learn')
  await page.locator('[data-lesson]').first().waitFor()
  const blurbs = await page
    .locator('[data-lesson]')
    .evaluateAll((links) =>
      Object.fromEntries(links.map((link) => [link.dataset.lesson, link.querySelector('p').textContent])),
    )
  const read = {}
  for (const id of LESSON_IDS) read[id] = [{ text: blurbs[id] }, ...(await readLesson(page, id))]

  const faults = GAMES.flatMap((game) =>
    unexplained(pathOf({ games: [game], rules: {} }).map((id) => [id, read[id]])),
  )
  expect([...new Set(faults)]).toEqual([])
})

test('the check finds jargon that is early, or tagged only elsewhere, or in no glossary', () => {
  const defined = { text: 'fu', tooltip: 'fu', defines: true }
  const wordsIn = (...passages) => unexplained([['page', passages]]).map((fault) => fault.split(',')[0])
  expect(wordsIn({ text: 'It earns no fu.' }, defined)).toEqual(['page: fu'])
  expect(wordsIn(defined, { text: 'It earns no fu.' })).toEqual([])
  expect(wordsIn({ text: 'yaku', tooltip: 'yaku' }, { text: 'Yaku add up.' })).toEqual(['page: yaku'])
  expect(wordsIn({ text: 'Riichi sticks lie by the dead wall, in damaten.' })).toEqual([
    'page: riichi stick',
    'page: dead wall',
    'page: damaten',
  ])
})
