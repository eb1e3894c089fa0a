import type { KeyHint } from '@renderer/composables/keys'
import { pieceName, plural, shantenText } from '@renderer/composables/words'
import { findJoker } from '@shared/jokers'
import { parseTile } from '@shared/tiles'
import { handView } from '../hand-view'
import type { DrillView } from '../view'
import DiscardExplanation from './DiscardExplanation.vue'
import DiscardQuestion from './DiscardQuestion.vue'

function keyName(key: string): string {
  const tile = parseTile(key)
  return pieceName(tile === undefined ? { joker: findJoker(key.slice(1, -1))!.id } : { tile })
}

const KEYS: KeyHint[] = [
  [['Left', 'Right'], 'choose'],
  [['6p'], 'choose by name'],
  [['Enter'], 'discard'],
]
export const KEYS_WITH_JOKERS: KeyHint[] = KEYS.toSpliced(-1, 0, [['J'], 'choose a joker'])

export const discard: DrillView<'discard'> = {
  ...handView,
  Question: DiscardQuestion,
  Explanation: DiscardExplanation,
  headline({ explanation: { chosen, best } }) {
    if (chosen.best) return `${plural(chosen.left, 'tile')} at ${shantenText(chosen.shanten)}`
    if (chosen.shanten > best.shanten)
      return `A step back: ${shantenText(chosen.shanten)}, against ${shantenText(best.shanten)} for the best`
    return `${plural(chosen.left, 'tile')}, against ${best.left} for the best`
  },
  answerText: (answer) => keyName(answer.discard),
  keys: KEYS,
  cover: '3446p',
}
