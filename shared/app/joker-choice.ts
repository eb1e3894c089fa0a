/** The jokers that the player has chosen to practise. */
import { z } from 'zod'
import { findJoker, JOKERS } from '../mahjong/jokers'
import { issueText } from '../result'
import type { Catalogue } from '../text/message'

export const MAX_ID_LENGTH = 90

export const jokerIdSchema = z
  .string()
  .max(MAX_ID_LENGTH)
  .refine((id) => findJoker(id)?.id === id, issueText('jokerChoice.unknown'))

const MOST_CHOSEN = 200

export const jokerChoiceSchema = z
  .strictObject({
    ids: z.array(jokerIdSchema).max(MOST_CHOSEN),
    /** A gold tile, which is a kind whose every copy is an any-tile joker, in a game that does not always have one. */
    gold: z.boolean(),
  })
  .refine(({ ids, gold }) => ids.length > 0 || gold, issueText('jokerChoice.empty'))
export type JokerChoice = z.infer<typeof jokerChoiceSchema>

export const EVERY_JOKER: JokerChoice = { ids: JOKERS.map(({ id }) => id), gold: false }

/** What a new player starts with. */
export const COMMON_JOKERS: JokerChoice = { ids: ['any', 'characters', 'circles', 'bamboo'], gold: false }

export const READY_MADE_CHOICES: { id: keyof Catalogue['jokerChoice']['readyMade']; choice: JokerChoice }[] =
  [
    { id: 'common', choice: COMMON_JOKERS },
    { id: 'every', choice: EVERY_JOKER },
    {
      id: 'vietnamese',
      choice: { ids: ['any', 'characters', 'circles', 'bamboo', 'numbers', 'winds', 'dragons'], gold: false },
    },
  ]
