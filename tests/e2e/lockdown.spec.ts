import { createServer } from 'node:http'
import { expect, goTo, test as base } from './support/app'

/** A server of the test's own, which counts whoever reaches it. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async server({}, use) {
    const server = createServer((_request, response) => response.end('reached'))
    const seen = { url: '', connections: 0 }
    server.on('connection', () => seen.connections++)
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    seen.url = `http://127.0.0.1:${server.address().port}/`
    await use(seen)
    server.closeAllConnections()
    server.close()
  },
})

test('the renderer has no Node, and only the bridge', async ({ launch }) => {
  const { app, page } = await launch()
  const globals = await page.evaluate(() =>
    ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
  )
  expect(globals).toEqual([])
  expect(await page.evaluate(() => Object.keys(window.machi))).toEqual(
    expect.not.arrayContaining(['ipcRenderer', 'invoke', 'send']),
  )
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
})

test('the page cannot navigate away or open a window', async ({ launch, server }) => {
  const { app, page } = await launch()
  const refused = app.evaluate(
    ({ BrowserWindow }) =>
      new Promise((resolve) =>
        BrowserWindow.getAllWindows()[0].webContents.once('will-frame-navigate', (event) =>
          resolve(event.defaultPrevented),
        ),
      ),
  )
  expect(await page.evaluate((url) => window.open(url), server.url)).toBeNull()
  await page.evaluate((url) => void (location.href = url), server.url)
  expect(await refused).toBe(true)
  const urls = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((window) => window.webContents.getURL()),
  )
  expect([urls, server.connections]).toEqual([['app://machi/#/practice'], 0])
})

test('no request leaves the page or its session', async ({ launch, server }) => {
  const { app, page, errors } = await launch()
  const fromPage = await page.evaluate(
    (url) =>
      fetch(url, { mode: 'no-cors' }).then(
        () => 'sent',
        () => 'refused',
      ),
    server.url,
  )
  const fromSession = await app.evaluate(
    ({ net }, url) =>
      net.fetch(url).then(
        () => 'sent',
        () => 'refused',
      ),
    server.url,
  )
  expect([fromPage, fromSession, server.connections]).toEqual(['refused', 'refused', 0])
  expect(errors.splice(0).join()).toContain('Content Security Policy')

  // The server would have noticed.
  await fetch(server.url)
  expect(server.connections).toBe(1)
})

test('using the app asks for nothing but its own files', async ({ launch }) => {
  const { page } = await launch()
  const urls = []
  page.on('request', (request) => urls.push(request.url()))
  await page.reload()
  await page.getByRole('button', { name: 'Best discard', exact: true }).click()
  await page.locator('[data-tile]').first().click()
  await page.getByTestId('feedback').waitFor()
  for (const screen of ['Review', 'Analyse', 'Settings']) {
    await goTo(page, screen)
    await page.getByRole('heading', { name: screen, level: 1 }).waitFor()
  }
  expect(new Set(urls.map((url) => url.split('/', 3).join('/')))).toEqual(new Set(['app://machi']))
})
