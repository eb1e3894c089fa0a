import { eitherOf, windName } from '@renderer/composables/words'
import type { YakulessWait } from '@shared/study'
import { shortTileName } from '@shared/tile-names'

/** Of a hand's waits, those that lack a yaku: "no yaku on 1 bamboo", "no yaku unless the round is South". */
export function noYakuText(yakuless: YakulessWait[], waits: number): string {
  const unless = ({ unlessRound }: YakulessWait): string =>
    unlessRound.length ? ` unless the round is ${eitherOf(unlessRound.map(windName))}` : ''
  return [...new Set(yakuless.map(unless))]
    .map((condition) => {
      const names = yakuless
        .filter((wait) => unless(wait) === condition)
        .map(({ kind }) => shortTileName(kind))
      return `no yaku${names.length < waits ? ` on ${eitherOf(names)}` : ''}${condition}`
    })
    .join('; ')
}
