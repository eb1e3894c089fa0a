import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { z } from 'zod'
import { variantFor } from '@shared/app/player'
import { studiedWinSchema } from '@shared/app/study'
import { tableSchema } from '@shared/drills/table'
import { flowersRequestSchema } from '@shared/mahjong/flowers/score'
import type { Hand } from '@shared/mahjong/hand'
import { USUAL_TABLE } from '@shared/mahjong/position'
import { differingOptions, resolveRules, type Rules } from '@shared/mahjong/rules'
import { VARIANT_IDS, variantForHand, variantIdOf, VARIANTS, type VariantId } from '@shared/mahjong/variant'
import { parseHand } from '@shared/notation'
import { useSettings } from './settings'
import { isAtTable, positionAtTable } from './table-position'

const { flags: flowerFlags, ...flowerFields } = flowersRequestSchema.shape

/** The position, how it was won if it was, what Flowers asks besides, and the table that it was opened from. */
const analysedSchema = z.object({
  ...flowerFields,
  flowerFlags,
  ...studiedWinSchema.shape,
  openedFrom: tableSchema.optional(),
  /** Without it, the game is the one that the player practises. */
  variant: z.enum(VARIANT_IDS).optional(),
})
export type Analysed = z.infer<typeof analysedSchema>

const NO_HAND: Hand = { tiles: [], jokers: [], melds: [] }
const BLANK: Analysed = { hand: '', win: '', tsumo: false, seat: 'S', round: 'E' }
/** Without these, the settings apply. */
const OWN_RULES = { rules: undefined, table: undefined, centsPerFlower: undefined }

/** Undefined while the text cannot be read. */
export function typedHand(text: string): Hand | undefined {
  const parsed = parseHand(text)
  return parsed.ok ? parsed.value : text.trim() ? undefined : NO_HAND
}

/** The one position that every tab of Analyse reads. The typed text is the source of truth: clicks rewrite it. */
export const useAnalysed = defineStore('analysed', () => {
  const settings = useSettings()
  const position = shallowRef(BLANK)
  const earlier = shallowReactive<Analysed[]>([])
  /** The field that the last step was typed into. More typing there belongs to the same step. */
  let typingIn: keyof Analysed | undefined
  /** The rules as the player last switched them here. Unlike a question's, they outlast the hand. */
  let switched: Rules | undefined
  /** Likewise the game that they last chose here. */
  let picked: VariantId | undefined
  const hand = computed(() => typedHand(position.value.hand))
  const variant = computed(() =>
    variantForHand(position.value.variant ?? variantFor(settings.values, 'discard'), hand.value ?? NO_HAND),
  )
  /** For the Hand tab. */
  const handRules = computed(() =>
    resolveRules({ ...(position.value.rules ?? settings.values.rules), variant: variant.value }),
  )
  /** For the tabs that score, which keep to the player's riichi where the hand's game is not scored. */
  const rules = computed(() => (VARIANTS[variant.value].isScored ? handRules.value : settings.rules))

  /** One step for Undo. */
  function change(changes: Partial<Analysed>, from = position.value): void {
    earlier.push(position.value)
    position.value = { ...from, ...changes }
    typingIn = undefined
  }

  function type(field: keyof Analysed, changes: Partial<Analysed>): void {
    if (typingIn === field) position.value = { ...position.value, ...changes }
    else change(changes)
    typingIn = field
  }

  /** Text that replaces the whole hand is another hand, to which a question's rules and table do not belong. */
  function typeHand(changes: Pick<Analysed, 'hand'> & Partial<Analysed>, isNew: boolean): void {
    if (isNew) typingIn = undefined
    const kept = position.value.rules === switched ? switched : undefined
    type('hand', {
      ...changes,
      ...(isNew && { ...OWN_RULES, rules: kept, variant: picked, openedFrom: undefined }),
    })
  }

  function switchRule(option: Partial<Rules>): void {
    switched = { ...handRules.value, ...option }
    change({ rules: switched })
  }

  function chooseVariant(id: VariantId): void {
    picked = id
    change({ variant: id, rules: undefined })
  }

  /** A question that names no seat is asked from the usual one. If its rules are the player's, they go on following the settings. */
  function open(linked: object): void {
    const opened = analysedSchema.parse({ ...BLANK, seat: USUAL_TABLE.seat, ...linked })
    const given = resolveRules(opened.rules)
    const variant = variantIdOf(given)
    const areOwn = differingOptions(given, resolveRules({ ...settings.values.rules, variant })).length === 0
    change({ variant, ...(areOwn && { rules: undefined }) }, opened)
  }

  /** The table that the position was opened from, for as long as it is still that table's. */
  const table = computed(() => {
    const { openedFrom } = position.value
    return openedFrom && isAtTable({ ...position.value, rules: rules.value }, openedFrom)
      ? openedFrom
      : undefined
  })

  function restoreTable(): void {
    const { openedFrom } = position.value
    if (openedFrom) open({ ...positionAtTable(openedFrom), openedFrom })
  }

  function undo(): void {
    position.value = earlier.pop() ?? position.value
    typingIn = undefined
  }

  return {
    position,
    /** For `v-model`: each field of the position, which is set as a step for Undo. */
    fields: computed(
      () =>
        new Proxy(
          { ...position.value },
          { set: (_, field: keyof Analysed, value: unknown) => (type(field, { [field]: value }), true) },
        ),
    ),
    variant,
    rules,
    handRules,
    table,
    hand,
    isBlank: computed(() => !position.value.hand.trim()),
    canUndo: computed(() => earlier.length > 0),
    change,
    typeHand,
    undo,
    clear: () => change({ variant: picked }, BLANK),
    useOwnRules: () => change(OWN_RULES),
    switchRule,
    chooseVariant,
    open,
    restoreTable,
  }
})

/** Takes what a link into Analyse holds, each time that one is followed. */
export function useLinked(take: (linked: object) => void): void {
  const route = useRoute()
  watch(
    () => route.query.open,
    (text) => typeof text === 'string' && take(JSON.parse(text) as object),
    { immediate: true },
  )
}
