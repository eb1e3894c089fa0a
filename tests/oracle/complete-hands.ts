/** Lists complete hands one by one and tries the jokers in every place. Slow, and plain enough to trust. */
import { countKinds, kindOf, KINDS, ORPHANS, startsSequence } from '@shared/mahjong/tiles'
import { FORMS } from '@shared/mahjong/variant'
import { jokerFits } from './joker-rules'

const groupOf = (shape, ...kinds) => ({ shape, kinds })
const PAIRS = KINDS.map((kind) => groupOf('pair', kind, kind))
const SETS = [
  ...KINDS.map((kind) => groupOf('triplet', kind, kind, kind)),
  ...KINDS.filter(startsSequence).map((kind) => groupOf('sequence', kind, kind + 1, kind + 2)),
]

/** Visits the concealed groups of each complete hand that the `held` counts lack at most `most` tiles of. */
function eachGoal(form, sets, inPlay, held, most, visit) {
  const spare = Int8Array.from(held)
  const groups = []
  let lacking = 0
  function add(group, next) {
    if (!group.kinds.every((kind) => inPlay[kind])) return
    for (const kind of group.kinds) if (--spare[kind] < 0) lacking++
    groups.push(group)
    if (lacking <= most) next()
    groups.pop()
    for (const kind of group.kinds) if (spare[kind]++ < 0) lacking--
  }
  function choose(list, count, from, stride) {
    if (count === 0) return visit(groups, lacking)
    for (let index = from; index < list.length; index++)
      add(list[index], () => choose(list, count - 1, index + stride, stride))
  }
  if (form === 'standard') for (const pair of PAIRS) add(pair, () => choose(SETS, sets, 0, 0))
  else if (form === 'sevenPairs') choose(PAIRS, 7, 0, 1)
  else
    for (const pair of ORPHANS)
      add(PAIRS[pair], () =>
        add(groupOf('single', ...ORPHANS.filter((kind) => kind !== pair)), () => visit(groups, lacking)),
      )
}

/**
 * Visits each legal finished hand that lacks at most `most` ordinary tiles, with its concealed `slots`
 * (`{ kind, group, joker }`) and the kinds that are `missing`.
 */
export function eachFinishedHand(position, form, most, visit) {
  const { hand, rules, variant } = position
  const sets = Math.floor((hand.tiles.length + hand.jokers.length) / 3)
  if (form !== 'standard' && (sets < 4 || !variant.forms.includes(form))) return
  const held = countKinds(hand.tiles)
  const called = hand.melds.map(({ shape, tiles }) => groupOf(shape, ...tiles.map(kindOf)))
  const calledKinds = called.flatMap(({ kinds }) => kinds)

  eachGoal(form, sets, variant.copies, held, most + hand.jokers.length, (concealed, lackingAtFirst) => {
    const slots = concealed.flatMap((group, at) =>
      group.kinds.map((kind) => ({ kind, group, at, joker: null })),
    )
    const wanted = countKinds(slots.map(({ kind }) => kind))
    const overFour = () => countKinds(calledKinds).some((count, kind) => count + wanted[kind] > 4)
    if (!rules.jokerFifthCopy && overFour()) return

    function judge() {
      const real = [...slots.filter(({ joker }) => !joker).map(({ kind }) => kind), ...calledKinds]
      const groups = [...concealed, ...called]
      const fits = ({ joker, kind, group }) =>
        !joker || jokerFits(joker, { kind, group, groups, real, position })
      if (slots.every(fits) && !overFour())
        visit({ groups: concealed, slots, missing: KINDS.filter((kind) => wanted[kind] > held[kind]) })
    }
    function place(index, lacking) {
      if (lacking - (hand.jokers.length - index) > most) return
      if (index === hand.jokers.length) return judge()
      place(index + 1, lacking)
      for (const slot of slots) {
        if (slot.joker) continue
        slot.joker = hand.jokers[index]
        place(index + 1, lacking - (wanted[slot.kind]-- > held[slot.kind] ? 1 : 0))
        wanted[slot.kind]++
        slot.joker = null
      }
    }
    place(0, lackingAtFirst)
  })
}

/** Shanten and accepted kinds, by looking for a finished hand one tile further away each time. */
export function plainProspect(position, forms = FORMS) {
  for (let missing = 0; ; missing++) {
    let accepts
    for (const form of forms)
      eachFinishedHand(position, form, missing, (finished) => {
        accepts ??= new Set()
        for (const kind of finished.missing) accepts.add(kind)
      })
    if (accepts) return { shanten: missing - 1, accepts: KINDS.filter((kind) => accepts.has(kind)) }
  }
}
