/** The sets that come with Machi. Its own generators dealt these hands, and Machi grades them. */
import type { SetProblem } from '@shared/app/sets'
import type { DrillKind } from '@shared/drills'
import { resolveRules } from '@shared/mahjong/rules'
import { t } from '@shared/text'
import type { Catalogue } from '@shared/text/message'
import type { ProblemSet } from './file'

type Starters = Catalogue['starterSets']

/** Move it on with any change here, so that a copy saved from an earlier version counts as older. */
const UPDATED_AT = Date.parse('2026-12-31T00:00:00Z')

const STARTERS: {
  [Id in keyof Starters]: {
    kind: DrillKind
    hands: Record<Exclude<keyof Starters[Id], 'title' | 'description'>, string>
  }
} = {
  shapes: {
    kind: 'discard',
    hands: {
      twoSided: '34456m566p4566s44z',
      looseTiles: '499m468p5677s1177z',
      tooFewBlocks: '123566m23469p136s',
      spareBlock: '45789m345p4589s66z',
      sameJob: '224m467p345678s11z',
      onePair: '356778m556p12357s',
      strongBlock: '344789m57p355s444z',
      wait: '234567m888p23345s',
      noPair: '68m456789p112338s',
    },
  },
  waits: {
    kind: 'waits',
    hands: {
      besideTriplet: '5666m222333p345s',
      runAndTriplet: '3457888m123p456s',
      twoPairs: '111m444p1144456s',
      oneAway: '222m1113345p678s',
      fourCopies: '567p2344445s666z',
      mixed: '5566667m677889s',
      bothWays: '123m567p5677778s',
      long: '567p1112334456s',
      threeTriplets: '5666777888p444z',
    },
  },
  jokers: {
    kind: 'joker-waits',
    hands: {
      twoBlocks: '56m1135p777s333z{any}',
      setAside: '45m67888p12345s{any}',
      noPair: '123678m1123p68s{any}',
      looseTile: '123456m6p11678s{any}',
      nearTheEnd: '66699m2567p333z{any}',
      twoPairs: '334599p122334s{any}',
      twoJokers: '444m67p23478s1z{any}{any}',
    },
  },
}

export function starterSets(): ProblemSet[] {
  const rules = resolveRules({ redFives: false })
  return Object.entries(STARTERS).map(([id, { kind, hands }]) => {
    const words = (name: string): string => t(`starterSets.${id}.${name}` as 'starterSets.shapes.title')
    const problems = Object.entries(hands).map(([name, hand]): SetProblem => ({
      kind,
      question: { hand, rules },
      comment: words(name),
    }))
    return {
      id: `machi-${id}`,
      updatedAt: UPDATED_AT,
      title: words('title'),
      description: words('description'),
      problems,
    }
  })
}
