/** Electron's entry for the rows that launch it: the built app or an empty window, watched in the same way. */
import { once } from 'node:events'
import { readFileSync, writeSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { app, BrowserWindow, type WebContents } from 'electron'
import { answer, drawn } from './page'

export interface Order {
  /** The app's main file. Without one, an empty window opens. */
  main?: string
  /** What the page shows once the launch is over. */
  selector: string
  /** Sessions to play before memory is read. */
  sessions?: { kind: string; level: number; seed: number; questions: number }[]
}

export interface Findings {
  /** The clock when the order's selector had been drawn. */
  drawnAt: number
  /** Milliseconds from each answer to its verdict, by session. */
  verdicts: number[][]
  /** Sizes are in kilobytes. Only Linux tells the proportional one, which splits shared pages among their users. */
  processes: { type: string; resident: number; proportional?: number }[]
}

const SETTLE_MS = 1000

const order: Order = JSON.parse(process.env.MACHI_BENCH_ORDER!)

const proportionalSize = (pid: number): number =>
  Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1])

async function play(page: WebContents): Promise<number[][]> {
  const verdicts: number[][] = []
  for (const { questions, ...launch } of order.sessions ?? []) {
    // The flags opened the first session. The others come as from a second launch.
    if (verdicts.length) app.emit('second-instance', {}, [], '', { ok: true, value: launch })
    const times: number[] = []
    while (times.length < questions) times.push(await page.executeJavaScript(`(${answer})(${drawn})`))
    verdicts.push(times)
  }
  return verdicts
}

async function watch(page: WebContents): Promise<Findings> {
  await once(page, 'dom-ready')
  // Unlike the page's own method, the frame's does not wait until loading has ended.
  await page.mainFrame.executeJavaScript(`(${drawn})('${order.selector}')`)
  const drawnAt = Date.now()
  const verdicts = await play(page)
  if (order.sessions) await sleep(SETTLE_MS)
  const processes = app.getAppMetrics().map(({ type, pid, memory }) => ({
    type,
    resident: memory.workingSetSize,
    proportional: process.platform === 'linux' ? proportionalSize(pid) : undefined,
  }))
  return { drawnAt, verdicts, processes }
}

app.once('web-contents-created', (_event, page) => {
  watch(page).then(
    (findings) => {
      writeSync(1, `${JSON.stringify(findings)}\n`)
      app.quit()
    },
    (error) => {
      console.error(error)
      app.exit(1)
    },
  )
})

if (order.main) await import(/* @vite-ignore */ pathToFileURL(order.main).href)
else {
  app.setPath('userData', process.env.MACHI_DATA_DIR!)
  void app.whenReady().then(() => new BrowserWindow().loadURL('about:blank'))
}
