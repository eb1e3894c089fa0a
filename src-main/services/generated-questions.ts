/** Makes a session's new questions: at the right level, on the right theme, and not twice. */
import { randomInt } from 'node:crypto'
import type { Order } from '@main/drills'
import { seededRandom } from '@main/engine/random'
import { autoLevel } from '@main/learning/ratings'
import type { LessonId } from '@shared/app/lessons'
import { belongsTo, variantFor } from '@shared/app/player'
import type { LevelChoice } from '@shared/app/session'
import { DEFAULT_SETTINGS, questionSettings, type Settings } from '@shared/app/settings'
import { specOf, variantsOf, type PracticeKind } from '@shared/drills'
import type { Question } from '@shared/drills/question'
import { LEVELS, type Level } from '@shared/drills/spec'
import type { VariantId } from '@shared/mahjong/variant'
import { fail, ok, type Result } from '@shared/result'
import { themeName } from '@shared/text'
import { learnerIn, type Context } from './context'

/** Some levels hold few questions, so a repeat is avoided only for so long. */
const TRIES_FOR_A_NEW_QUESTION = 5
const SEARCHES_FOR_A_THEME = 25
const ROLLS = 1000

type Generate = (
  kind: PracticeKind,
  level: LevelChoice,
  theme?: string,
  lesson?: LessonId,
) => Promise<Result<Question>>

export interface QuestionGenerator {
  generate: Generate
  /** The variant that a drill deals now, outside a lesson. */
  variantOf: (kind: PracticeKind) => VariantId
  /** The settings that a question would be made under now. */
  settings: () => string
}

/** `wished` is dealt by every drill that can. */
export function questionGenerator(
  { storage, questions }: Context,
  { seed: fixedSeed, variant: wished }: { seed?: number; variant?: VariantId } = {},
): QuestionGenerator {
  const settingsNow = (): Settings => (fixedSeed === undefined ? storage.settings.read() : DEFAULT_SETTINGS)
  const variantOf = (kind: PracticeKind): VariantId =>
    wished && variantsOf(kind).includes(wished) ? wished : variantFor(settingsNow(), kind)
  let seed = fixedSeed ?? randomInt(2 ** 47)
  const random = seededRandom(`levels ${seed}`)
  const asked = new Set<string>()
  /** Searches that failed, less those that did not, by level. A theme may live at only some levels. */
  const misses = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0 }

  async function make(wish: Omit<Order, 'settings' | 'seed'>): Promise<Result<Question>> {
    const variant = wish.lesson ? undefined : variantOf(wish.kind)
    const order = { ...wish, variant, settings: settingsNow(), seed: seed++ }
    for (;;) {
      const slice = await questions.run('question', order)
      if (!slice.ok) return slice
      if (slice.value) return ok(slice.value)
    }
  }

  async function onTheme(kind: PracticeKind, aim: Level, theme: string): Promise<Result<Question>> {
    for (let search = 0; search < SEARCHES_FOR_A_THEME; search++) {
      const doubt = (level: Level): number => Math.abs(level - aim) + 2 * Math.max(0, misses[level])
      const level = LEVELS.toSorted((a, b) => doubt(a) - doubt(b))[0]!
      const question = await make({ kind, level, theme })
      if (!question.ok) return question
      const found = question.value.themes.includes(theme)
      misses[level] = found ? -1 : misses[level] + 2
      if (found) return question
    }
    return fail('not-found', 'questionSource.noneOnTheme', { theme: themeName(kind, theme) })
  }

  /** Auto never leads to jokers that the player does not play with. */
  function levelFor(kind: PracticeKind, theme?: string): Level {
    const { settings, skillIn } = learnerIn(storage)
    const level = autoLevel(skillIn(kind, variantOf(kind)), random.int(0, ROLLS - 1) / ROLLS, theme)
    const { plainUpTo = level } = specOf(kind)
    return level > plainUpTo && !belongsTo(settings, kind, variantOf(kind), ['jokers']) ? plainUpTo : level
  }

  const generate: Generate = async (kind, choice, theme, lesson) => {
    const level = choice === 'auto' ? levelFor(kind, theme) : choice
    for (let tries = 1; ; tries++) {
      const question = await (theme && !lesson
        ? onTheme(kind, level, theme)
        : make({ kind, level, theme, lesson }))
      if (!question.ok) return question
      const text = JSON.stringify([kind, question.value.body])
      if (asked.has(text) && tries < TRIES_FOR_A_NEW_QUESTION) continue
      asked.add(text)
      return question
    }
  }
  return { generate, variantOf, settings: () => questionSettings(settingsNow()) }
}
