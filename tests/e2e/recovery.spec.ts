import { expect, test } from './support/app'
import { rowsOf } from './support/database'
import { logOf } from './support/desktop'
import { expectQuestion, expectVerdict, seededDrill, tile } from './support/drills'

const drill = seededDrill('discard', 1, 7)

/** Playwright gives up a page that has crashed, so the new one is read through the main process. */
const shownText = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    if (webContents.isCrashed() || webContents.isLoading()) return ''
    const noAnswer = new Promise((resolve) => setTimeout(resolve, 1000, ''))
    return Promise.race([webContents.executeJavaScript('document.body.innerText'), noAnswer])
  })

const crash = (app) =>
  app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const gone = new Promise((resolve) => webContents.once('render-process-gone', () => resolve()))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return gone
  })

const emit = (app, name) =>
  app.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0].webContents.emit(name), name)

/** Stands in for the system's message boxes, which Playwright cannot press. */
async function catchDialogs(app) {
  await app.evaluate(({ dialog }) => {
    globalThis.boxes = new Set()
    dialog.showMessageBox = (_window, { message, buttons, cancelId, signal }) =>
      new Promise((resolve) => {
        const press = (label) => globalThis.boxes.delete(box) && resolve({ response: buttons.indexOf(label) })
        const box = { message, press }
        globalThis.boxes.add(box)
        signal?.addEventListener('abort', () => press(buttons[cancelId]))
      })
  })
  return {
    open: () => app.evaluate(() => [...globalThis.boxes].map(({ message }) => message)),
    press: (label) => app.evaluate((_electron, label) => [...globalThis.boxes][0].press(label), label),
  }
}

test('a crashed page comes back with a message, and no answer is lost', async ({ launch, dataDir }) => {
  const { app, page } = await launch(...drill.flags)
  await expectQuestion(page, 1)
  await tile(page, drill.question(0).solution.discards[0]).click()
  await expectVerdict(page, 'best')
  await crash(app)
  await expect.poll(() => shownText(app)).toMatch(/Daily goal[^]*window crashed, and was started again/)
  expect(rowsOf(dataDir, 'SELECT verdict FROM attempts')).toEqual([{ verdict: 'best' }])
  expect(logOf(dataDir)).toContain('[page] The page’s process ended')
})

test('a page that keeps crashing waits for the player', async ({ launch }) => {
  const { app } = await launch()
  const dialogs = await catchDialogs(app)
  for (let time = 0; time < 2; time++) {
    await crash(app)
    await expect.poll(() => shownText(app)).toContain('was started again')
  }
  await crash(app)
  await expect.poll(dialogs.open).toEqual(['Machi’s window keeps crashing.'])
  expect(await shownText(app)).toBe('')
  await dialogs.press('Try again')
  await expect.poll(() => shownText(app)).toContain('was started again')
})

// Chromium reports no hang while a debugger is attached, so the test sends its events.
test('a hung page can be waited for, or started again', async ({ launch, dataDir }) => {
  const { app, page } = await launch()
  const dialogs = await catchDialogs(app)
  await emit(app, 'unresponsive')
  await emit(app, 'unresponsive')
  expect(await dialogs.open()).toEqual(['Machi’s window is not responding.'])
  await emit(app, 'responsive')
  expect(await dialogs.open()).toEqual([])

  await page.evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  )
  await expect.poll(() => shownText(app)).toBe('')
  await emit(app, 'unresponsive')
  await dialogs.press('Start it again')
  await expect.poll(() => shownText(app)).toContain('stopped responding, and was started again')
  expect(logOf(dataDir)).toContain('The page stopped responding')
})

test('errors of the main process, a worker and the page reach the log', async ({ launch, dataDir }) => {
  const { app, page, errors } = await launch(...drill.flags)
  await expectQuestion(page, 1)

  await app.evaluate(() => void setTimeout(() => JSON.parse('main')))
  await expect(page.getByRole('alert')).toContainText('went wrong inside Machi')
  await app.evaluate(() => void Promise.reject(new Error('Unheard')))
  await page.evaluate(() => void setTimeout(() => JSON.parse('page')))
  await app.evaluate(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function () {
      prototype.postMessage = postMessage
      this.postMessage({ name: 'no such job' })
    }
  })
  await tile(page, drill.question(0).solution.discards[0]).click()

  for (const entry of [
    /\[main\] Uncaught SyntaxError.*"main"/,
    /\[main\] Uncaught Error: Unheard/,
    /\[page\] Uncaught SyntaxError.*"page"/,
    /A worker threw TypeError.*\n +at runJob/,
  ])
    await expect.poll(() => logOf(dataDir)).toMatch(entry)
  expect(errors.splice(0)).toHaveLength(1)
})
