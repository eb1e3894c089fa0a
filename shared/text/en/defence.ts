/** How safe a tile is against a riichi, and the drill that asks it. */

export const safetyList = {
  /** Without the word "wait", to stand in a list. */
  waits: {
    'two-sided': '<twoSided>two-sided</twoSided>',
    closed: '<closedWait>closed</closedWait>',
    edge: '<edgeWait>edge</edgeWait>',
    'double-pair': '<doublePair>double pair</doublePair>',
    single: '<singleWait>single</singleWait>',
    'seven-pairs': '<sevenPairs>seven pairs</sevenPairs>',
    'thirteen-orphans': '<thirteenOrphans>thirteen orphans</thirteenOrphans>',
  },
  canLoseTo: 'Can lose to',
  safe: 'It is safe, because {reason}.',
  ruledOut: 'No {waits} wait{oneSide, select, true { on one side} other {}}, because {reason}.',
  /** Each follows "because". */
  reasons: {
    'own-discard': 'they discarded it',
    passed: 'they let it pass',
    suji: 'they {passed, select, true {let {tile} pass} other {discarded {tile}}} (<suji>suji</suji>)',
    wall: 'you can see all four {tile} (a wall)',
    count: '{hidden, plural, =0 {you can see all four copies} other {only one copy is hidden}}',
    'no-pair': 'no terminal or honour has two hidden copies',
    sets: 'their sets leave no room for it',
  },
} as const

export const defenceDrill = {
  prompt: '{wind} is in riichi. Which tile is safest?',
  note: 'Only safety counts here. Count the copies in your own hand too.{hasPassed, select, true { A tile with a blue corner was discarded after the riichi.} other {}}',
  promptForTwo:
    '{inRiichi, select, true {{wind} and {second} are in riichi.} other {{wind} is in riichi, and {second} has an open hand.}} Which tile is safest against both?',
  noteForTwo:
    'Only safety counts here. A tile with a blue corner is safe against {wind}, and one with an orange bar is safe against {second}, because they let it pass.',
  copiedPond: '{player}: {notation} ({sinceRiichi} since the riichi)',
  safest: {
    'own-discard': '{tile} is completely safe: they discarded it',
    passed: '{tile} is completely safe: they let it pass after their riichi',
    noWait: '{tile} is completely safe: no wait can win on it',
    orphans: '{tile} is safest: only <thirteenOrphans>thirteen orphans</thirteenOrphans> can win on it',
    single: '{tile} is safest: only a <singleWait>single wait</singleWait> can win on it',
    pairs:
      '{tile} is safest: only a <singleWait>single</singleWait> or <doublePair>double pair</doublePair> wait can win on it',
    noTwoSided: '{tile} is safest: no <twoSided>two-sided wait</twoSided> can win on it',
    fewest: '{tile} is safest: the fewest waits can win on it',
  },
  safeAgainstOne:
    '{tile} is safest: {safe} cannot win on it, and {other} {why, select, orphans {needs <thirteenOrphans>thirteen orphans</thirteenOrphans>} single {needs a <singleWait>single wait</singleWait>} pairs {needs a <singleWait>single</singleWait> or <doublePair>double pair</doublePair> wait} noTwoSided {cannot have a <twoSided>two-sided wait</twoSided> on it} other {has the fewest ways to win on it}}',
  risk: 'Estimated risk: {chance}',
  riskAgainst: 'Estimated risk against {wind}: {chance}',
  against: 'No risk against {wind}',
  estimates:
    'The figure over each of your tiles is its estimated chance of dealing in to {winds}. The hidden hands do not change the verdict.',
  riskierAgainst: 'Against {wind}, your {yours} can lose to {waits} waits, and {best} cannot.',
  riskier: 'Your {yours} can lose to {waits} waits, and {best} cannot.',
  andOthers: '{wait} and several other',
  everyTile: 'The risk of every tile',
  theirHand: 'Their hand',
  wasWaitingOn: '{wind} was waiting on {tiles}.',
  couldWinOn: '{wind} could have won on {tiles}.',
  couldNotWin: '{wind} could not have won on any discard.',
  result: {
    shownDealsIn: 'Even the safest tile deals in this time.',
    shownPasses: 'The safest tile passes.',
    bothDealIn: 'Your tile deals in, and so would the safest.',
    onlySafestDealsIn:
      'This time your tile passes and the safest would have dealt in. The verdict goes by what you could see.',
    safestDealsIn: 'Your tile deals in, though it was the safest that you had.',
    dealsIn: 'Your tile deals in.',
    passesThisTime: 'Your tile passes this time.',
    passes: 'Your tile passes.',
  },
} as const
