import { randomInt } from 'node:crypto'
import { drillOperation } from '@main/requests/operations'
import { DRILL_KINDS } from '@shared/drills'
import { ok } from '@shared/result'
import { t, themeName } from '@shared/text'
import { numberFlag, ruleFlags } from '../flags'
import { requestCommand } from '../request-command'
import { paragraphs, table } from '../text'

/** Short enough to type again. */
const SEEDS = 1_000_000

function valueText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (Array.isArray(value)) return value.map(valueText).join(typeof value[0] === 'object' ? '; ' : ' ')
  if (typeof value !== 'object' || value === null) return String(value)
  return Object.entries(value)
    .map(([key, each]) => `${key} ${valueText(each)}`)
    .join(', ')
}

/** Goes by the names of the JSON fields, so that a new drill needs nothing here. */
const fieldsText = (heading: string, fields: object): string =>
  table('l', [[heading], ...Object.entries(fields).map(([name, value]) => [`  ${name}`, valueText(value)])])

export const drillCommand = requestCommand({
  name: 'drill',
  summary: 'print a question and its solution',
  examples: ['drill waits --level 4 --seed 7', 'drill discard --json', 'drill joker-waits --variant fuzhou'],
  mainField: { field: 'kind', help: DRILL_KINDS.join(', ') },
  flags: () => [
    numberFlag('--level', 'from 1 to 5').default(1),
    numberFlag('--seed', 'the same seed gives the same question (default: a random one)'),
    ...ruleFlags(),
  ],
  complete: (fields) => ok({ seed: randomInt(SEEDS), ...fields }),
  operation: drillOperation,
  render({ kind, level, seed, themes, question, solution }) {
    const { rules, ...shown }: { rules?: unknown } = question
    const labels = themes.map((theme) => themeName(kind, theme)).join(', ')
    return paragraphs(
      `${t(`drills.${kind}.title`)}, level ${level}, seed ${seed}. ${t(`drills.${kind}.blurb`)}`,
      fieldsText('Question', shown),
      fieldsText('Solution', solution),
      labels && `Themes: ${labels}`,
    )
  },
})
