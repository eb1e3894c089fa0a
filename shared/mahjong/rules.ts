import { z } from 'zod'
import { VARIANT_IDS, variantOf, type InVariant } from './variant'

export const rulesSchema = z.strictObject({
  redFives: z.boolean(),
  openTanyao: z.boolean(),
  kiriage: z.boolean(),
  countedYakuman: z.boolean(),
  doubleYakuman: z.boolean(),
  stackYakuman: z.boolean(),
  doubleWindFu: z.literal([2, 4]),
  renhou: z.boolean(),
  jokerFifthCopy: z.boolean(),
  ippatsu: z.boolean().optional(),
  uraDora: z.boolean().optional(),
  /** Each quad turns another indicator. */
  quadDora: z.boolean().optional(),
  variant: z.enum(VARIANT_IDS).optional(),
  /** With three players, the two who pay for a self-draw also share what the missing one would have paid. */
  sharedSelfDraw: z.boolean().optional(),
})
/** Every option, decided. Stored questions hold these, so they stay as they were asked. */
export type Rules = z.infer<typeof rulesSchema>

/** All that decides who pays how much of a hand's basic points. */
export type PayingRules = Pick<Rules, 'variant' | 'sharedSelfDraw'>

/** A body names these options only where they differ from this, so that older bodies keep their ids. */
const IF_ABSENT = {
  ippatsu: true,
  uraDora: true,
  quadDora: true,
  variant: 'riichi',
  sharedSelfDraw: false,
} as const satisfies Partial<Rules>

export const everyOption = (rules: Rules): Required<Rules> => ({ ...IF_ABSENT, ...rules })

/** The options that two sets of rules decide differently. */
export function differingOptions(one: Rules, other: Rules): (keyof Rules)[] {
  const [a, b] = [everyOption(one), everyOption(other)]
  return rulesSchema.keyof().options.filter((option) => a[option] !== b[option])
}

export const PRESET_IDS = [
  'tenhou',
  'mahjong-soul',
  'm-league',
  'ema-2025',
  'ema-2016',
  'wrc-2025',
  'tenhou-three',
  'mahjong-soul-three',
] as const
export type PresetId = (typeof PRESET_IDS)[number]

export const ruleChoiceSchema = rulesSchema.partial().extend({ preset: z.enum(PRESET_IDS).optional() })
/** A preset and any options set over it, as a request or the settings give them. */
export type RuleChoice = z.infer<typeof ruleChoiceSchema>

const TENHOU: Rules = {
  redFives: true,
  openTanyao: true,
  kiriage: false,
  countedYakuman: true,
  doubleYakuman: false,
  stackYakuman: true,
  doubleWindFu: 4,
  renhou: false,
  jokerFifthCopy: true,
}
const MAHJONG_SOUL: Rules = { ...TENHOU, doubleYakuman: true }
const EMA_2016: Rules = {
  ...TENHOU,
  redFives: false,
  countedYakuman: false,
  stackYakuman: false,
  renhou: true,
}

export const PRESETS: Record<PresetId, Rules> = {
  tenhou: TENHOU,
  'mahjong-soul': MAHJONG_SOUL,
  'm-league': { ...TENHOU, kiriage: true, countedYakuman: false, doubleWindFu: 2 },
  'ema-2025': { ...EMA_2016, kiriage: true, doubleWindFu: 2 },
  'ema-2016': EMA_2016,
  'wrc-2025': { ...TENHOU, redFives: false, kiriage: true, doubleWindFu: 2, renhou: true },
  'tenhou-three': { ...TENHOU, variant: 'three-player' },
  'mahjong-soul-three': { ...MAHJONG_SOUL, variant: 'three-player' },
}

export const lacksASeat = (rules: InVariant): boolean => variantOf(rules).seats < 4

/** An option that the variant has no use for is dropped. */
export function resolveRules({ preset = 'tenhou', ...options }: RuleChoice = {}): Rules {
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined)
  const rules: Rules = { ...PRESETS[preset], ...Object.fromEntries(chosen) }
  if (!variantOf(rules).isScored) rules.redFives = false
  if (!lacksASeat(rules)) rules.sharedSelfDraw = false
  const named = Object.entries(rules).filter(
    ([option, value]) => value !== IF_ABSENT[option as keyof typeof IF_ABSENT],
  )
  return Object.fromEntries(named) as Rules
}

/** The chosen preset or, where the choice sets another number of seats over it, the nearest preset with those seats. */
export function presetFor(choice: RuleChoice = {}): PresetId {
  const { preset = 'tenhou' } = choice
  const isThree = lacksASeat(resolveRules(choice))
  if (isThree === lacksASeat(PRESETS[preset])) return preset
  const site = preset.startsWith('mahjong-soul') ? 'mahjong-soul' : 'tenhou'
  return isThree ? `${site}-three` : site
}
