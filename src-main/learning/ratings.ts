/** Elo ratings: the player's in each drill against a fixed one for each level, and each theme's offset from it. */
import type { DrillKind } from '@shared/drills'
import { countsAsRight } from '@shared/drills/help'
import { variantAsked, type Question, type Rated } from '@shared/drills/question'
import { LEVELS, type Level } from '@shared/drills/spec'
import type { VariantId } from '@shared/mahjong/variant'
import type { AttemptRecord } from './history'

const FIRST_RATING = 1000
const LEVEL_ONE_RATING = 800
const LEVEL_STEP = 150
const AUTO_SHARE_RIGHT = 0.8
const HEAD_START_ANSWERS = 10

/** A longer answer is taken to be a break. */
export const LONGEST_ANSWER_MS = 120_000
const USUAL_TIME_ANSWERS = 20
const ANSWERS_TO_KNOW_THE_PACE = 10
const ANSWERS_TO_SETTLE = 20
const NEVER_SLOW_MS = 5000

interface AnswerCounts {
  answers: number
  right: number
}

interface ThemeSkill extends AnswerCounts {
  /** Added to the drill's rating, so that a theme that is seldom asked keeps pace with the player. */
  offset: number
}

export interface Skill extends AnswerCounts {
  rating: number
  /** A moving mean of the time of an answer. */
  usualMs: number
  themes: Record<string, ThemeSkill>
  /** From the settings, and never stored. It moves the level that Auto asks, and not the rating. */
  startingLevel?: Level
}

/** A drill in one game. Its levels differ from game to game, so each has its own rating and records. These names are stored. */
export type Track = DrillKind | `${DrillKind} ${VariantId}`

export const trackOf = (kind: DrillKind, variant: VariantId): Track =>
  variant === 'riichi' ? kind : `${kind} ${variant}`

export const trackAsked = (question: Pick<Question, 'kind' | 'body'>): Track =>
  trackOf(question.kind, variantAsked(question))

export const NEW_SKILL: Skill = { rating: FIRST_RATING, answers: 0, right: 0, usualMs: 0, themes: {} }
const NEW_THEME: ThemeSkill = { offset: 0, answers: 0, right: 0 }

const themeIn = ({ themes }: Skill, theme?: string): ThemeSkill =>
  theme !== undefined && Object.hasOwn(themes, theme) ? themes[theme]! : NEW_THEME

const chanceAt = (rating: number, level: Level): number =>
  1 / (1 + 10 ** ((LEVEL_ONE_RATING + LEVEL_STEP * (level - 1) - rating) / 400))

// Steps start large, to find a new player's level, and never vanish, to follow one who improves.
const drillStep = (answers: number): number => 14 + 1500 / (answers + 10)
const themeStep = (answers: number): number => 8 + 900 / (answers + 20)

/** Hundredths, so that a last-bit difference between two computers' `**` cannot grow. */
const rounded = (value: number): number => Math.round(value * 100) / 100

/** `aimedAt` is the theme that the session asked for: a run of hard questions must not sink the whole drill. */
export function skillAfter(skill: Skill, attempt: AttemptRecord, aimedAt?: string): Skill {
  const right = Number(countsAsRight(attempt))
  const base = skill.rating + themeIn(skill, aimedAt).offset
  const surprise = (offset: number): number => right - chanceAt(base + offset, attempt.level)
  const themes = { ...skill.themes }
  for (const id of attempt.themes) {
    const theme = themeIn(skill, id)
    themes[id] = {
      offset: rounded(theme.offset + themeStep(theme.answers) * surprise(id === aimedAt ? 0 : theme.offset)),
      answers: theme.answers + 1,
      right: theme.right + right,
    }
  }
  const ms = Math.min(attempt.durationMs, LONGEST_ANSWER_MS)
  return {
    rating: rounded(skill.rating + drillStep(skill.answers) * surprise(0)),
    answers: skill.answers + 1,
    right: skill.right + right,
    usualMs: Math.round(
      skill.usualMs + (ms - skill.usualMs) / Math.min(skill.answers + 1, USUAL_TIME_ANSWERS),
    ),
    themes,
  }
}

/** What puts a player at their starting level. It fades as their own answers come to say more. */
function headStart({ answers, startingLevel = 1 }: Skill): number {
  if (startingLevel === 1) return 0
  const margin = 400 * Math.log10(AUTO_SHARE_RIGHT / (1 - AUTO_SHARE_RIGHT))
  const needed = Math.ceil(LEVEL_ONE_RATING + LEVEL_STEP * (startingLevel - 1) + margin)
  return (needed - FIRST_RATING) * Math.max(0, 1 - answers / HEAD_START_ANSWERS)
}

/** The level, with a fraction, at which the player would meet the aim. */
export function exactLevel(skill: Skill, theme?: string): number {
  const rating = skill.rating + themeIn(skill, theme).offset + headStart(skill)
  const easier = LEVELS.findLast((level) => chanceAt(rating, level) >= AUTO_SHARE_RIGHT)
  const harder = LEVELS.find((level) => chanceAt(rating, level) < AUTO_SHARE_RIGHT)
  if (!easier || !harder) return (easier ?? harder)!
  const [high, low] = [chanceAt(rating, easier), chanceAt(rating, harder)]
  return easier + (high - AUTO_SHARE_RIGHT) / (high - low)
}

/** Mixes the two levels on either side of the aim, by a `roll` from 0 to 1, so that the mean meets it. */
export const autoLevel = (skill: Skill, roll: number, theme?: string): Level =>
  Math.ceil(exactLevel(skill, theme) - roll) as Level

export const ratedAt = (skill: Skill): Rated => ({
  rating: skill.rating,
  level: autoLevel(skill, 0.5),
  isNew: skill.answers < ANSWERS_TO_SETTLE,
})

export const isSlow = ({ answers, usualMs }: Skill, durationMs: number): boolean =>
  answers >= ANSWERS_TO_KNOW_THE_PACE && durationMs > Math.max(NEVER_SLOW_MS, 2 * usualMs)
