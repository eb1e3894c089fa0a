/** What the player plays, and so which drills are theirs. */
import { z } from 'zod'
import { specOf, variantsOf, type DrillKind } from '../drills'
import { GAMES, type Game, type Level, type Subject } from '../drills/spec'
import { PRESET_IDS, PRESETS, type RuleChoice } from '../mahjong/rules'
import { variantIdOf, VARIANTS, type VariantId } from '../mahjong/variant'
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

const SIXTEEN_TILE_GAMES = ['fuzhou', 'taiwan'] as const satisfies (Game & VariantId)[]

/** The hands that a drill for every game can deal. The preset says whether 13 tiles are for three players or four. */
export const HANDS = [...SIXTEEN_TILE_GAMES, 'thirteen'] as const
export type Hands = (typeof HANDS)[number]

/** The settings that say what the player plays. */
export interface Plays {
  games: readonly Game[]
  rules: Pick<RuleChoice, 'preset'>
  hands: Hands | null
}

export const playsSixteenTiles = ({ games }: Pick<Plays, 'games'>): boolean =>
  SIXTEEN_TILE_GAMES.some((game) => games.includes(game))

export const riichiOf = ({ rules: { preset = 'tenhou' } }: Pick<Plays, 'rules'>): VariantId =>
  variantIdOf(PRESETS[preset])

/** Those of the player's games, and first the one that they have chosen to practise. */
export function ownHands({ games, hands }: Plays): Hands[] {
  const sixteen = SIXTEEN_TILE_GAMES.filter((game) => games.includes(game))
  const own: Hands[] =
    sixteen.length && games.every((game) => sixteen.some((each) => each === game))
      ? sixteen
      : [...sixteen, 'thirteen']
  return own.toSorted((a, b) => Number(b === hands) - Number(a === hands))
}

/** The games with jokers or flowers have four players, whatever the preset. */
function ownVariants(plays: Plays): VariantId[] {
  const hasFour = plays.games.some((game) => game === 'jokers' || game === 'flowers')
  return ownHands(plays).flatMap((hands): VariantId[] =>
    hands === 'thirteen' ? [riichiOf(plays), ...(hasFour ? ['riichi' as const] : [])] : [hands],
  )
}

/** Whether a drill, in this variant, is of a game that the player plays. Give a question's themes too, since a hand of Play-out may hold jokers. */
export function belongsTo(
  plays: Plays,
  kind: DrillKind,
  variant: VariantId,
  themes: readonly string[] = [],
): boolean {
  const spec = specOf(kind)
  const game = themes.includes('jokers') ? 'jokers' : spec.game
  if (!ownVariants(plays).includes(variant) || (game === 'riichi' && variant !== riichiOf(plays)))
    return false
  if (game === 'jokers' && VARIANTS[variant].hasGold && !spec.comparesJokers) return true
  return !game || plays.games.includes(game)
}

/** The variant that a drill deals to this player: one of their own if it can, and otherwise riichi. */
export function variantFor(plays: Plays, kind: DrillKind, among = variantsOf(kind)): VariantId {
  const dealt = [...ownVariants(plays), riichiOf(plays)].filter((variant) => among.includes(variant))
  return dealt.find((variant) => belongsTo(plays, kind, variant)) ?? dealt[0] ?? among[0]!
}

export const isOwnDrill = (plays: Plays, kind: DrillKind, among?: readonly VariantId[]): boolean =>
  belongsTo(plays, kind, variantFor(plays, kind, among))

interface SubjectChoices {
  subjects: Partial<Record<Subject, boolean>>
  skippedSubjects: Subject[]
}

/** They came after `skippedSubjects` was written, and follow what it says of Discards. */
const LATER_SUBJECTS: Subject[] = ['defence', 'decisions']

export const isChosen = ({ subjects, skippedSubjects }: SubjectChoices, subject: Subject): boolean =>
  subjects[subject] ?? !skippedSubjects.includes(LATER_SUBJECTS.includes(subject) ? 'discards' : subject)
