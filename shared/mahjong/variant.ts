/** The games that Machi knows, as data. Every one has the 34 kinds, and varies how many of each are in play. */
import { handSize, type Hand } from './hand'
import { COPIES, isHonour, isOrphan, KINDS, suitOf, type Counts, type Kind } from './tiles'

export const FORMS = ['standard', 'sevenPairs', 'thirteenOrphans'] as const
export type Form = (typeof FORMS)[number]

/** Stored questions hold these ids. */
export const VARIANT_IDS = ['riichi', 'three-player', 'fuzhou', 'taiwan'] as const
export type VariantId = (typeof VARIANT_IDS)[number]

export interface Variant {
  /** The sets of a complete hand, beside its pair. */
  sets: number
  seats: number
  /** How many tiles of each kind are in play. */
  copies: Counts
  /** The forms that a complete hand may take. */
  forms: readonly Form[]
  /** Machi scores its wins, by the rules of riichi. In the other games any complete hand wins. */
  isScored: boolean
  callsSequences: boolean
  /** A North may be set aside for one dora and a replacement tile. */
  setsNorthsAside: boolean
  /** One kind is wild in every hand, and is the game's only joker. */
  hasGold: boolean
}

const wallOf = (isInPlay: (kind: Kind) => boolean): Counts =>
  Uint8Array.from(KINDS, (kind) => (isInPlay(kind) ? COPIES : 0))

const RIICHI: Variant = {
  sets: 4,
  seats: 4,
  copies: wallOf(() => true),
  forms: FORMS,
  isScored: true,
  callsSequences: true,
  setsNorthsAside: false,
  hasGold: false,
}

const TAIWAN: Variant = { ...RIICHI, sets: 5, forms: ['standard'], isScored: false }

/** The engine sizes its tables for the largest hand here. */
export const VARIANTS: Record<VariantId, Variant> = {
  riichi: RIICHI,
  'three-player': {
    ...RIICHI,
    seats: 3,
    copies: wallOf((kind) => suitOf(kind) > 0 || isOrphan(kind)),
    callsSequences: false,
    setsNorthsAside: true,
  },
  // Fuzhou's honours are set aside as flowers.
  fuzhou: { ...TAIWAN, copies: wallOf((kind) => !isHonour(kind)), hasGold: true },
  taiwan: TAIWAN,
}

export const SCORED_VARIANTS = VARIANT_IDS.filter((id) => VARIANTS[id].isScored)

export const FOUR_PLAYER_VARIANTS = VARIANT_IDS.filter((id) => VARIANTS[id].seats === RIICHI.seats)

/** Rules name their variant unless it is four-player riichi. */
export interface InVariant {
  variant?: VariantId
}

export const variantIdOf = ({ variant = 'riichi' }: InVariant): VariantId => variant
export const variantOf = (rules: InVariant): Variant => VARIANTS[variantIdOf(rules)]

/** The tiles of a complete hand, each quad counted as three. */
export const completeSize = ({ sets }: Pick<Variant, 'sets'>): number => 3 * sets + 2

export const LARGEST_HAND = Math.max(...Object.values(VARIANTS).map(completeSize))

/** A hand too long for riichi is read as Taiwan's, which has every tile. */
export const variantForHand = (id: VariantId, hand: Hand): VariantId =>
  id === 'riichi' && handSize(hand) > completeSize(RIICHI) ? 'taiwan' : id

/** The numbered suits that have all nine ranks in play. */
export const fullSuitsOf = ({ copies }: Variant): number[] =>
  [0, 1, 2].filter((suit) => copies.subarray(9 * suit, 9 * suit + 9).every(Boolean))
