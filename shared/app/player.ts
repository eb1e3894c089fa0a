/** What the player plays, and so which drills are theirs. */
import { z } from 'zod'
import { specOf, type DrillKind } from '../drills'
import { GAMES, type Game, type Level, type Subject } from '../drills/spec'
import { PRESET_IDS } from '../mahjong/rules'
import { COMMON_JOKERS } from './joker-choice'

export const gamesSchema = z.array(z.enum(GAMES)).max(GAMES.length)

export const EXPERIENCES = ['new', 'some', 'long'] as const
export type Experience = (typeof EXPERIENCES)[number]

/** Null where the player has not said. */
export const experienceSchema = z.enum(EXPERIENCES).nullable()

export const startingLevel = (experience: Experience | null): Level =>
  (({ new: 1, some: 2, long: 3 }) as const)[experience ?? 'new']

export const firstRunSchema = z.strictObject({
  games: gamesSchema,
  preset: z.enum(PRESET_IDS),
  experience: experienceSchema,
})
export type FirstRun = z.infer<typeof firstRunSchema>

/** With no game, Today keeps to what every game of mahjong shares. */
export const SKIPPED_FIRST_RUN: FirstRun = { games: [], preset: 'tenhou', experience: null }

/** The answers become the player's defaults, so any setting that they choose or import comes before them. */
export const defaultsFrom = ({ games, preset, experience }: FirstRun) => ({
  games,
  experience,
  rules: games.includes('riichi') ? { preset } : { preset, redFives: false },
  jokers: COMMON_JOKERS,
})

/** Whether a drill belongs to these games. Give a question's themes too, since a hand of Play-out may hold jokers. */
export function belongsTo(games: readonly Game[], kind: DrillKind, themes: readonly string[] = []): boolean {
  const game = themes.includes('jokers') ? 'jokers' : specOf(kind).game
  return !game || games.includes(game)
}

interface SubjectChoices {
  subjects: Partial<Record<Subject, boolean>>
  skippedSubjects: Subject[]
}

/** They came after `skippedSubjects` was written, and follow what it says of Discards. */
const LATER_SUBJECTS: Subject[] = ['defence', 'decisions']

export const isChosen = ({ subjects, skippedSubjects }: SubjectChoices, subject: Subject): boolean =>
  subjects[subject] ?? !skippedSubjects.includes(LATER_SUBJECTS.includes(subject) ? 'discards' : subject)
