/** What the drills about one hand share, with jokers and without. */
import JokerOptions from '@renderer/components/jokers/JokerOptions.vue'
import { tableFact } from '@renderer/components/jokers/rule-facts'
import { handIn, wildIn } from '@renderer/composables/notation'
import type { HandQuestion } from '@shared/drills/hands'
import { jokerKey, type JokerId } from '@shared/mahjong/hand'
import { jokerById } from '@shared/mahjong/jokers'
import { say, t } from '@shared/text'
import { jokerName, variantName } from '@shared/text/names'
import { studyLink } from './analyse-link'
import JokerTerms from './JokerTerms.vue'

/** What every drill about one position has in common. */
export const handView = {
  preview: ({ hand }: HandQuestion) => ({ hand }),
  asText: ({ hand, seen, rules }: HandQuestion) =>
    [hand, rules.variant && say(variantName(rules)), seen && t('tableFacts.copied.seen', { notation: seen })]
      .filter(Boolean)
      .join('\n'),
  analyseLink: studyLink,
}

type JokerQuestion = HandQuestion & { jokers?: JokerId[] }

const byName = (ids: JokerId[]): string => say({ and: ids.map(jokerName) })
const byKey = (ids: JokerId[]): string => ids.map(jokerKey).join(' ')

function jokerFactsOf(question: JokerQuestion, listJokers: (ids: JokerId[]) => string): string[] {
  const wild = wildIn(question)
  const jokers = new Set([...handIn(question.hand).jokers, ...(question.jokers ?? [])])
  return [
    question.jokers && t('jokerStrengthDrill.offersAre', { jokers: listJokers(question.jokers) }),
    wild === undefined ? undefined : t('jokerFacts.goldIs', { tile: { tile: wild } }),
    ...[...jokers].map((id) => tableFact(jokerById(id), question)),
  ].filter((fact) => fact !== undefined)
}

/** What every drill with jokers has in common. */
export const jokerView = {
  Rules: JokerTerms,
  Options: JokerOptions,
  preview: (question: JokerQuestion) => ({
    hand: question.hand,
    text: jokerFactsOf(question, byName).join(' · '),
  }),
  asText: (question: JokerQuestion) =>
    [
      handView.asText(question),
      ...jokerFactsOf(question, byKey),
      t('jokerFacts.fifthCopy', { allowed: question.rules.jokerFifthCopy }),
    ].join('\n'),
}
