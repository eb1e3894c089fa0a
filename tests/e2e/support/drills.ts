import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect, ROOT } from './app'

/** Asks the `machi` command, which knows the answers that the renderer is never told. */
export function ask(request: object) {
  const input = JSON.stringify(request)
  return JSON.parse(
    execFileSync(process.execPath, [join(ROOT, 'out/main/machi.js'), 'batch'], { input, encoding: 'utf8' }),
  )
}

/** The flags that open a seeded drill, and its questions by index. */
export const seededDrill = (kind: string, level: number, seed: number) => ({
  flags: ['--drill', kind, '--level', `${level}`, '--seed', `${seed}`],
  question: (index: number) => ask({ op: 'drill', kind, level, seed: seed + index }),
})

export const tile = (page: Page, key: string) => page.locator(`[data-tile="${key}"]`).last()

export const expectVerdict = (page: Page, verdict: string | RegExp) =>
  expect(page.getByTestId('feedback')).toHaveAttribute('data-verdict', verdict)

/** Waits until the question of this number, counted from 1, takes an answer. */
export async function expectQuestion(page: Page, number: number) {
  await expect(page.getByTestId('session-details')).toContainText(
    new RegExp(`\\b${number} of|uestion ${number}$`),
  )
  await expect(page.getByTestId('question')).toBeVisible()
  await expect(page.getByTestId('feedback')).toHaveCount(0)
}

/** A discard that throws a step of shanten away. */
export function blunderIn(question): string {
  const { shanten, discards } = ask(question.position)
  return Object.keys(discards).find((key) => discards[key].shanten > shanten)!
}
